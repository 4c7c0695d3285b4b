"""A mission holds First Contact to its terms."""

from dataclasses import replace

import pytest

from missions.playing import dealt, play, refusal, until, votes
from signaltable import deck
from signaltable.core.actions import DealAgain, EndEarly, Leave
from signaltable.core.turns import Tap
from signaltable.games.first_contact.actions import Answer, Ask, Look, Send, Word
from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.missions.game import GAME
from signaltable.games.first_contact.missions.terms import MISSIONS
from signaltable.simulate import new_match


def test_there_are_twelve_and_each_has_valid_terms():
    assert [terms.is_valid() for terms in MISSIONS] == [True] * 12


def test_seven_people_share_one_seat_and_nothing_is_behind_a_curtain():
    match = new_match(GAME, 7, mission=9)
    assert [(len(player.names), bool(player.bot)) for player in match.players] == [
        (7, False),
        (1, True),
        (1, True),
    ]
    assert {turn.seat for state in votes(dealt(9), "ynyyyy").history() for turn in GAME.turns(state)} == {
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


def test_two_questions_come_before_each_message():
    report = GAME.report(votes(dealt(3), "yy").state)
    assert [turn["kind"] for turn in report["turns"]] == ["question", "question", "message"] * 2


def test_a_question_and_a_message_keep_to_their_lengths():
    assert [refusal(dealt(8), Ask, cells) for cells in ((0, 1), (0, 1, 2))] == [None, "bad_question"]
    match = until(dealt(11), "message")
    contact = match.state.contact
    words, meant = tuple(map(Word, contact.deal.language[:3])), contact.wanted(0)[0]
    assert refusal(match, Send, words[:2], meant) is None
    assert refusal(match, Send, words, meant) == refusal(match, Send, words[:2]) == "bad_message"


def test_items_add_up_over_two_aliens_and_over_three_fields():
    assert votes(dealt(9), "yyyyy").state.contact.scores == (5, 3, 2)
    state = votes(dealt(12), "yyyyyy").state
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
    state = votes(dealt(4), "n").state
    view, contact = GAME.view(state, None), state.contact
    (message,) = contact.messages
    labels = deck.labels(contact.deal.field[message.votes[0].cell])
    told = [view.reaction(message, mark).grade for mark in message.marks]
    assert told == [labels.get(contact.signs[mark.sign].trait, 0) for mark in message.marks]
    assert view.refused == (message.votes[0].cell,)


def test_one_tap_pins_a_symbol_moves_it_or_takes_it_off():
    match = until(dealt(2), "message")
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
    assert new_match(GAME, 1, mission=6).play(change(dealt(6).log[0])).cause == "bad_deal"
