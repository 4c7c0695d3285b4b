"""A mission holds First Contact to its terms."""

from dataclasses import replace
from random import Random

import pytest

from missions.playing import dealt, dealt_by_version_3, old_saves, play, refusal, until, votes
from signaltable import deck
from signaltable.core.actions import DealAgain, EndEarly, Leave
from signaltable.core.turns import Tap
from signaltable.games.first_contact.actions import Answer, Ask, Look, Send, Vote, Word
from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.missions.actions import HoldUp, Shrug
from signaltable.games.first_contact.missions.game import GAME
from signaltable.games.first_contact.missions.terms import MISSIONS
from signaltable.simulate import new_match, play_out


def test_there_are_twelve_and_each_has_valid_terms():
    assert [terms.is_valid() for terms in MISSIONS] == [True] * 12


def test_seven_people_share_one_seat_and_nothing_is_behind_a_curtain():
    match = new_match(GAME, 7, mission=9)
    assert [(len(player.names), bool(player.bot)) for player in match.players] == [
        (7, False),
        (1, True),
        (1, True),
    ]
    assert {turn.seat for state in votes(dealt(9), "yn?yyy").history() for turn in GAME.turns(state)} == {
        None
    }


@pytest.mark.parametrize(("pattern", "stars"), [("yyy", 3), ("ynyy", 2), ("nnyyy", 1), ("nnnnnyyy", 1)])
def test_a_win_earns_stars_by_wrong_votes_and_is_nobodys_win(pattern, stars):
    match = votes(dealt(1), pattern)
    outcome = GAME.outcome(match.state)
    assert (match.turn, match.state.stars, match.state.contact.round) == (None, stars, len(pattern))
    assert (outcome.winners, outcome.record) == ((), ("1", stars))


def test_it_is_lost_as_soon_as_too_few_rounds_are_left():
    match = votes(dealt(1), "ynnnnn")
    assert match.turn
    match = votes(match, "n")
    assert (match.turn, match.state.stars, GAME.outcome(match.state).record) == (None, 0, ("1", 0))


def test_the_host_can_only_end_it():
    match = until(dealt(1), "vote")
    assert [refusal(match, DealAgain), refusal(match, Leave, 0), refusal(match, Look, 0)] == ["not_now"] * 3
    ended = play(match, EndEarly)
    assert (ended.turn, ended.state.won) == (None, False)


def test_under_old_terms_two_questions_come_before_each_message():
    report = GAME.report(votes(dealt_by_version_3(3), "yy").state)
    assert [turn["kind"] for turn in report["turns"]] == ["question", "question", "message"] * 2


def test_a_question_and_a_message_keep_to_their_lengths():
    assert [refusal(dealt_by_version_3(8), Ask, cells) for cells in ((0, 1), (0, 1, 2))] == [
        None,
        "bad_question",
    ]
    match = until(dealt(11), "message")
    contact = match.state.contact
    words, meant = tuple(map(Word, contact.deal.language[:4])), contact.wanted(0)[0]
    assert refusal(match, Send, words[:3], meant) is None
    assert refusal(match, Send, words, meant) == refusal(match, Send, words[:3]) == "bad_message"


@pytest.mark.parametrize(("mission", "cause"), [(5, None), (11, "bad_message")])
def test_in_the_telegram_no_symbol_is_sent_twice(mission, cause):
    match = until(votes(dealt(mission), "y"), "message")
    contact = match.state.contact
    sent = Word(contact.signs[contact.messages[0].marks[0].sign].trait)
    assert refusal(match, Send, (sent,), contact.wanted(0)[0]) == cause


def test_the_telegram_has_no_questions():
    report = GAME.report(votes(dealt(11), "ynyy").state)
    assert ([turn["kind"] for turn in report["turns"]], report["round"]) == (["message"] * 4, 5)


def test_a_telegram_that_is_given_up_after_its_first_message_is_a_loss():
    match = dealt(11)
    deal = match.state.contact.deal
    sent = play(match, Send, (Word(deal.given[0]),), deal.needs[0][0])
    assert [play(each, EndEarly).state.was_played for each in (match, sent)] == [False, True]


def test_under_old_terms_items_add_up_over_two_aliens_and_over_three_fields():
    assert votes(dealt_by_version_3(9), "yyyyy").state.contact.scores == (5, 3, 2)
    state = votes(dealt_by_version_3(12), "yyyyyy").state
    assert (state.stars, [cell // 25 for cell in state.contact.markers]) == (3, [0, 0, 1, 1, 2, 2])


def test_the_alien_points_only_at_the_cards_that_its_answer_clearly_fits():
    match = dealt(1)
    field, trait = match.state.contact.deal.field, match.state.contact.deal.given[0]
    fitting = next(cell for cell in range(25) if deck.labels(field[cell]).get(trait) == deck.CLEARLY)
    other = next(cell for cell in range(25) if trait not in deck.labels(field[cell]))
    state = play(play(match, Ask, (fitting, other)), Answer, trait).state
    assert GAME.view(state, None).contact.signs[0].cells == (fitting,)
    turn = GAME.report(state)["turns"][0]
    assert (turn["cells"], turn["pointed_at"]) == ([fitting, other], [fitting])


def test_a_wrong_vote_tells_how_well_each_symbol_fits_the_card():
    state = votes(dealt(1), "n").state
    view, contact = GAME.view(state, None), state.contact
    (message,) = contact.messages
    labels = deck.labels(contact.deal.field[message.votes[0].cell])
    told = [view.reaction(message, mark).grade for mark in message.marks]
    assert told == [labels.get(contact.signs[mark.sign].trait, 0) for mark in message.marks]
    assert view.refused == (message.votes[0].cell,)


def test_one_tap_pins_a_symbol_moves_it_or_takes_it_off():
    match = until(dealt_by_version_3(2), "message")
    free = [
        trait for trait in match.state.contact.deal.language if trait not in match.state.contact.deal.given
    ]
    notes = []
    for tap in (Tap("pin", f"2:{free[0]}"), Tap("pin", f"2:{free[1]}"), Tap("unpin", "2")):
        view = GAME.view(match.state, None)
        match = match.must_play(GAME.tap(view, Draft(view.contact.stamp), tap)[1])
        notes.append(GAME.view(match.state, None).contact.signs[2].note)
    assert notes == [free[0], free[1], None]


@pytest.mark.parametrize(
    "change",
    [
        lambda deal: replace(deal, grades=deal.grades[1:]),
        lambda deal: replace(deal, grades=("x" * 25,) * 25),
        lambda deal: replace(deal, riddle="no such trait"),
        lambda deal: replace(deal, terms=replace(deal.terms, questions=0)),
        lambda deal: replace(deal, terms=replace(deal.terms, aliens=2)),
        lambda deal: replace(deal, examples=(replace(deal.examples[0], cells=(25,)), *deal.examples[1:])),
        lambda deal: replace(deal, examples=deal.examples[:1] * len(deal.examples)),
    ],
)
def test_a_damaged_deal_is_refused(change):
    assert new_match(GAME, 1, mission=6).play(change(dealt_by_version_3(6).log[0])).cause == "bad_deal"


@pytest.mark.parametrize("mission", range(1, 13))
def test_a_mission_saved_under_the_old_terms_plays_to_its_end_by_the_terms_in_its_deal(mission):
    terms = old_saves()[mission].match.log[0].terms
    state = play_out(dealt_by_version_3(mission), Random(mission)).state
    assert (state.terms, terms.message_first) == (terms, False)
    assert state.won or state.wrong_votes == terms.rounds * terms.aliens - terms.goal + 1
    for message in state.contact.messages if not terms.as_alien else ():
        traits = [state.contact.signs[mark.sign].trait for mark in message.marks]
        assert not state.riddle or state.riddle in traits


@pytest.mark.parametrize(("pattern", "is_filed"), [("", False), ("?", True), ("n", True)])
def test_the_result_is_filed_once_a_question_was_asked_or_a_card_brought(pattern, is_filed):
    assert GAME.outcome(play(votes(dealt(2), pattern), EndEarly).state).was_played == is_filed


def with_cards(match, cards, given=None):
    """The same deal, with these as its first cards."""
    action = match.log[0]
    field = (*cards, *[card for card in action.deal.field if card not in cards])[:25]
    wanted = {trait for card in cards for trait in deck.labels(card)} | set(given or action.deal.given)
    language = tuple(sorted(deck.trait_ids(), key=lambda trait: trait not in wanted)[:25])
    grades = tuple("".join(str(deck.labels(card).get(trait, 0)) for trait in language) for card in field)
    deal = replace(action.deal, field=field, language=language, given=given or action.deal.given)
    begun = new_match(GAME, 1, mission=match.state.mission)
    return begun.must_play(replace(action, deal=deal, grades=grades))


def test_the_guest_shrugs_when_it_has_no_word_that_is_clearly_true_and_that_question_is_free():
    asked = play(with_cards(dealt(1), ["drum"]), Ask, (0,))
    view = GAME.view(asked.state, 1)
    unfit = tuple(trait for trait in view.contact.traits if deck.labels("drum").get(trait) != deck.CLEARLY)
    move = GAME.bots.move(replace(view, contact=replace(view.contact, traits=unfit)), 1, Random(1))
    state = asked.must_play(move).state
    assert (type(move), state.contact.phase, state.asked, state.contact.history) == (
        Shrug,
        "question",
        (),
        (),
    )
    assert [(turn["answer"], turn["answers"]) for turn in GAME.report(state)["turns"]] == [(None, [])]


def sent_to_the_earthling(taught_with):
    """ "Animal" and "small" fit the mouse and the chick alike. `taught_with` answers "animal"."""
    others = [
        "hammer",
        "house",
        "tree",
        "ship",
        "sun",
        "bed",
        "door",
        "car",
        "bus",
        "truck",
        "train",
        "tower",
    ]
    others += ["castle", "bridge", "mountain", "volcano", "fir", "airplane", "rocket", "hut", "tent"]
    match = with_cards(
        dealt(5), ["mouse", "chick", "cow", "horse", *others], ("small", "metal", "big", "wood")
    )
    while match.state.contact.phase != "message":
        match = play(play(match, Ask, taught_with), Answer, "animal")
    return play(match, Send, (Word("animal"), Word("small")), match.state.contact.wanted(0)[0])


@pytest.mark.parametrize("cell", [0, 1])
def test_a_bot_earthling_prefers_a_card_that_it_was_taught_a_symbol_with(cell):
    move = sent_to_the_earthling((cell, 2, 3)).bot_move(1, Random(1))
    assert (type(move), move.cell) == (Vote, cell)


def test_when_two_fit_equally_it_holds_up_both_and_asks_for_one_more_symbol():
    sent = sent_to_the_earthling((0, 1, 2, 3))
    move, first = sent.bot_move(1, Random(1)), sent.log[-1]
    assert move == HoldUp(sent.turn.key, (0, 1))
    held = sent.must_play(move)
    more = [Word(trait) for trait in held.state.contact.deal.language if Word(trait) not in first.words]
    wordings = (first.words, (*first.words, more[0]), (*first.words, *more[:2]), tuple(more[:2]))
    causes = [refusal(held, Send, words, first.meant) for words in wordings]
    assert causes == [None, None, "bad_message", "bad_message"]
    again = play(held, Send, first.words, first.meant)
    assert (type(again.bot_move(1, Random(1))), refusal(again, HoldUp, (0, 1))) == (Vote, "not_now")
    assert len(again.state.contact.messages) == 1
