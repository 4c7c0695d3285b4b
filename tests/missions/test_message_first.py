"""The rules of a mission in which the message comes first."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, permutations, product
from random import Random

import pytest

from missions.playing import (
    MESSAGE_FIRST,
    answered,
    askable,
    dealt,
    play,
    question,
    refusal,
    replies,
    until,
    vote_for,
    votes,
)
from signaltable import deck
from signaltable.core.actions import EndEarly
from signaltable.core.card_pool import CardPool
from signaltable.deck.traits import PASSES, passes
from signaltable.games.first_contact.actions import Ask, EndLook, Pin, Vote
from signaltable.games.first_contact.missions.actions import StrikeMatch
from signaltable.games.first_contact.missions.game import GAME
from signaltable.games.first_contact.missions.terms import MISSIONS
from signaltable.simulate import new_match

DEALS = [(mission, seed) for mission in MESSAGE_FIRST for seed in (1, 2)]


def grade(card, trait):
    return deck.labels(card).get(trait, 0)


def fitting(cards, words, least=deck.CLEARLY):
    """`words` are pairs of a trait and whether it is barred."""

    def fit(card, trait, barred):
        return deck.CLEARLY - grade(card, trait) if barred else grade(card, trait)

    return [card for card in cards if all(fit(card, *word) >= least for word in words)]


def messages(state):
    """Each request with its words, the cards in play, and the traits that are not new."""
    known, gone = set(state.contact.deal.given), []
    for request in state.requests:
        field = state.cards[request.cell // 25 * 25 :][:25]
        words = [(word.trait, word.negated) for word in request.words]
        yield request, words, [card for card in field if card not in gone], set(known)
        known.update(request.new)
        gone.append(state.cards[request.cell])


def is_a_reading(words, request):
    """No trait comes twice, and any phrase book is right about just one."""
    right = [trait for (trait, _), entry in zip(words, request.entries, strict=False) if trait == entry]
    return len(dict(words)) == len(words) and len(right) == bool(request.entries)


def suspects(state, request, cards, known):
    """The cards that some reading singles out, each with its weight among all readings."""
    free = [trait for trait in state.contact.deal.language if trait not in known]
    options = [
        [
            (each, word.negated)
            for each in (free if picture else [word.trait])
            if not picture or grade(picture, each) == 2
        ]
        for word, picture in zip(request.words, request.pictures, strict=True)
    ]
    pointing = [fitting(cards, words) for words in product(*options) if is_a_reading(words, request)]
    singled_out = {some[0] for some in pointing if len(some) == 1}
    return {card: sum(1 / len(some) for some in pointing if card in some) for card in singled_out}


def test_it_does_in_every_mission_from_the_second_on_in_which_the_people_are_the_earthlings():
    assert (
        MESSAGE_FIRST
        == [n for n in range(2, 13) if not MISSIONS[n - 1].as_alien]
        == [2, 3, 4, 6, 7, 8, 9, 10, 12]
    )
    assert all(GAME.view(dealt(mission).state, None).on_show for mission in MESSAGE_FIRST)


@pytest.mark.parametrize(("mission", "seed"), DEALS)
def test_a_message_has_two_or_three_symbols_each_needed_and_one_or_two_of_them_new(mission, seed):
    state = dealt(mission, seed).state
    for request, words, cards, known in messages(state):
        assert len(words) in (2, 3)
        assert len(dict(words).keys() - known) in (1, 2)
        assert fitting(cards, words) == fitting(cards, words, deck.SOMEWHAT) == [state.cards[request.cell]]
        assert all(len(fitting(cards, set(words) - {word})) > 1 for word in words)


@pytest.mark.parametrize(("mission", "seed"), DEALS)
def test_a_new_symbol_comes_with_one_picture_from_outside_the_field_that_is_a_striking_case(mission, seed):
    state = dealt(mission, seed).state
    for request, words, _, known in messages(state):
        assert request.new.keys() == dict(words).keys() - known
        assert all(
            card not in state.cards and passes(card)[trait] == PASSES for trait, card in request.new.items()
        )


@pytest.mark.parametrize(("mission", "seed"), DEALS)
def test_the_readings_point_at_three_cards_or_more(mission, seed):
    state = dealt(mission, seed).state
    for request, _, cards, known in messages(state):
        found = suspects(state, request, cards, known)
        assert len(found) >= 3
        assert state.cards[request.cell] in found


@pytest.mark.parametrize(("mission", "seed"), DEALS)
def test_two_rival_cards_fit_a_message_and_its_pictures_as_surely_as_the_meant_one(mission, seed):
    state = dealt(mission, seed).state
    for request, _, cards, known in messages(state):
        free = set(state.contact.deal.language) - known
        options = [
            [(each, word.negated) for each in free if passes(picture).get(each) == PASSES]
            if picture
            else [(word.trait, word.negated)]
            for word, picture in zip(request.words, request.pictures, strict=True)
        ]
        sure = {
            some[0]
            for words in product(*options)
            if len(some := fitting(cards, words, deck.SOMEWHAT)) == 1
            and all(passes(some[0]).get(trait) == (None if barred else PASSES) for trait, barred in words)
        }
        assert state.cards[request.cell] in sure
        assert len(sure) >= 3


def test_the_meant_card_is_as_often_the_likeliest_as_the_second_or_the_third():
    ranks, rng = Counter(), Random(1)
    for seed in range(45):
        state = dealt(7, seed).state
        for request, _, cards, known in messages(state):
            weights = suspects(state, request, cards, known)
            order = sorted(sorted(weights), key=lambda card, w=weights: (-round(w[card], 6), rng.random()))
            ranks[order.index(state.cards[request.cell])] += 1
    assert all(0.22 < ranks[rank] / ranks.total() < 0.42 for rank in range(3))


@pytest.mark.parametrize(("mission", "shortest"), [(2, 2), (10, 3)])
def test_a_question_shows_up_to_five_cards_and_at_least_two_or_three(mission, shortest):
    allowed = [size for size in range(8) if not refusal(dealt(mission), Ask, tuple(range(size)))]
    assert allowed == list(range(shortest, 6))


@pytest.mark.parametrize("mission", [2, 3, 4, 7])
def test_the_guest_says_each_new_symbol_that_fits_them_all_or_shrugs_if_that_is_doubtful(mission):
    match, kinds = dealt(mission), set()
    state = match.state
    signs = {sign.trait: index for index, sign in enumerate(state.contact.signs)}
    for reply in replies(match):
        worst = {
            signs[each]: min(grade(state.cards[n], each) for n in reply.cells)
            for each in state.requests[0].new
        }
        assert reply.is_shrug == (deck.SOMEWHAT in worst.values())
        if not reply.is_shrug:
            assert reply.said == tuple(sign for sign in worst if worst[sign])
            assert reply.not_said == tuple(sign for sign in worst if not worst[sign])
            kinds.add(bool(reply.said))
    assert kinds == {False, True}


def test_a_shrug_is_free_and_is_no_evidence():
    match = next(m for m in map(dealt, MESSAGE_FIRST) if any(reply.is_shrug for reply in replies(m)))
    before = GAME.view(match.state, None)
    after = GAME.view(play(match, Ask, question(match, lambda reply: reply.is_shrug)).state, None)
    assert (after.questions_left, after.evidence) == (before.questions_left, before.evidence)


def test_when_it_shakes_its_head_it_may_add_a_symbol_not_yet_heard_that_a_later_message_uses():
    match = dealt(3)
    overheard = [reply for reply in replies(match) if reply.overheard is not None]
    assert overheard
    for reply in overheard:
        state = play(match, Ask, reply.cells).state
        trait = state.contact.signs[reply.overheard].trait
        assert (reply.said, reply.overheard) == ((), len(match.state.contact.signs))
        assert all(grade(state.cards[cell], trait) == deck.CLEARLY for cell in reply.cells)
        assert any(trait in later.new for later in state.requests[1:])


@pytest.mark.parametrize("mission", [2, 9])
def test_it_never_answers_with_a_symbol_that_was_given(mission):
    said = {sign for reply in replies(dealt(mission)) for sign in (*reply.said, reply.overheard)} - {None}
    assert min(said) >= MISSIONS[mission - 1].given


def test_the_notes_keep_the_cards_that_a_symbol_fits_and_each_set_that_it_was_not_said_of():
    match = dealt(2)
    yes, no = (question(match, kind) for kind in (lambda reply: reply.said, lambda reply: reply.not_said))
    view = GAME.view(play(play(match, Ask, yes), Ask, no).state, None)
    evidence = view.evidence[view.new[0]]
    assert (evidence.picture, evidence.fits, evidence.not_all) == (
        match.state.requests[0].pictures[-1],
        yes,
        (no,),
    )


def test_people_ask_as_many_questions_as_they_like_from_the_allowance():
    match = votes(dealt(3), "?" * MISSIONS[2].allowance)
    assert refusal(match, Ask, (0, 1)) == "not_now"
    assert votes(match, "yyyyy").state.won


def test_at_tea_both_symbols_of_every_message_are_new():
    assert {(len(each.words), len(each.new)) for each in dealt(3).state.requests} == {(2, 2)}


def test_a_wrong_card_is_struck_out_the_message_stays_and_nothing_more_is_told():
    before = GAME.view(dealt(3).state, None)
    match = votes(dealt(3), "n")
    after, wrong = GAME.view(match.state, None), vote_for(dealt(3).state, right=False)
    assert (after.refused, after.on_show, after.evidence, after.reactions) == (
        (wrong,),
        before.on_show,
        before.evidence,
        (),
    )
    assert refusal(match, Vote, wrong) == "bad_vote"
    assert GAME.view(until(votes(match, "y"), "question").state, None).refused == ()


@pytest.mark.parametrize("mission", [3, 9, 12])
def test_three_wrong_cards_lose(mission):
    match = votes(dealt(mission), "nyn")
    assert match.turn
    assert (votes(match, "n").turn, GAME.outcome(votes(match, "n").state).record) == (None, (str(mission), 0))


def test_a_delivered_card_leaves_play():
    match = until(votes(dealt(2), "y"), "question")
    (gone,) = match.state.contact.markers
    assert (refusal(match, Ask, (gone, (gone + 1) % 25)), refusal(match, Vote, gone)) == (
        "bad_question",
        "bad_vote",
    )


@pytest.mark.parametrize(
    ("pattern", "stars"),
    [("", 3), ("??????", 3), ("???????", 2), ("n", 2), ("???????n", 1), ("nn", 1)],
)
def test_stars_go_by_what_was_spent(pattern, stars):
    assert votes(dealt(9), pattern + "yyyyy").state.stars == stars


@pytest.mark.parametrize("mission", MESSAGE_FIRST)
def test_spending_wrong_cards_as_questions_never_earns_more_stars(mission):
    terms = MISSIONS[mission - 1]
    for wrong, asked, fewer in product(range(2), range(terms.allowance + 1), range(terms.allowance + 1)):
        assert terms.stars(wrong + 1, fewer) <= terms.stars(wrong, asked)
    assert terms.stars(1, 0) < terms.stars(0, 2)


@pytest.mark.parametrize("mission", [2, 3, 4, 7, 8, 10])
def test_every_deal_can_be_won_with_one_question_for_each_item_and_no_guess(mission):
    match = dealt(mission)
    for request, _, cards, known in messages(match.state):
        match = until(match, "question")
        asked = (answered(match, cells) for cells in askable(match))
        settled = (
            each
            for each in asked
            for reply in each.state.replies[len(match.state.replies) :]
            if reply.said
            if left_by(reply, match.state, request, cards, known) == {match.state.cards[request.cell]}
        )
        match = play(next(settled), Vote, request.cell)
    assert match.state.stars == 3


@pytest.mark.parametrize("seed", range(1, 4))
def test_a_chain_can_be_won_with_two_questions_for_each_item_and_no_guess(seed):
    match = dealt(9, seed)
    for request, _, cards, known in messages(match.state):
        match = until(match, "question")
        links = (
            play(match, Ask, cells)
            for cells in permutations(GAME.view(match.state, None).in_play, 2)
            if match.state.held in (None, cells[0])
        )
        told = (
            answered(linked, reply.cells)
            for linked in links
            for reply in replies(linked)
            if reply.said
            if left_by(reply, linked.state, request, cards, known) == {match.state.cards[request.cell]}
        )
        match = play(next(told), Vote, request.cell)
    assert (match.state.won, match.state.wrong_votes) == (True, 0)


def left_by(reply, state, request, cards, known):
    shown, signs = [state.cards[cell] for cell in reply.cells], [sign.trait for sign in state.contact.signs]

    def may_mean(word, picture):
        for trait in set(state.contact.deal.language) - known if picture else ():
            worst = min(grade(card, trait) for card in shown)
            if grade(picture, trait) == 2 and (
                worst > 0 if signs.index(word.trait) in reply.said else worst < 2
            ):
                yield trait, word.negated
        yield from [] if picture else [(word.trait, word.negated)]

    readings = product(*(list(may_mean(*each)) for each in zip(request.words, request.pictures, strict=True)))
    pointing = (fitting(cards, words) for words in readings if is_a_reading(words, request))
    return {some[0] for some in pointing if len(some) == 1}


@pytest.mark.parametrize("mission", range(1, 13))
def test_the_childrens_deck_deals_every_mission_and_its_pictures(mission):
    cards = deck.theme_cards("theme:children")
    state = new_match(GAME, 1, mission=mission).deal(CardPool(cards, cards[:190]), Random(1)).state
    pictures = [card for each in state.requests for card in each.new.values()]
    assert {*state.contact.deal.field, *state.cards, *pictures} <= set(cards)


@pytest.mark.parametrize(("mission", "seed"), DEALS)
def test_no_two_symbols_have_names_that_look_alike(mission, seed):
    state = dealt(mission, seed).state
    deal = state.contact.deal
    heard = [*deal.given, *(trait for each in state.requests for trait in each.new)]
    initials = Counter(deal.glyphs[deal.language.index(trait)].name[0] for trait in heard)
    assert len(initials) >= min(len(heard), 10)
    assert not {"alive", "animal"} <= set(deal.language)


def test_in_the_picture_book_one_symbol_is_new():
    assert {len(each.new) for each in dealt(2).state.requests} == {1}


def test_in_the_wrong_present_the_first_message_and_all_but_one_have_a_not():
    for seed in range(4):
        barred = [each.words[-1].negated for each in dealt(4, seed).state.requests]
        assert (barred[0], barred.count(False) <= 1) == (True, True)


def test_the_mystery_symbol_is_in_every_message_never_an_answer_and_varies():
    match = dealt(6)
    mystery = GAME.view(match.state, None).mystery
    assert all(each.words[0].trait == match.state.riddle for each in match.state.requests)
    assert not any(mystery in (*reply.said, *reply.not_said, reply.overheard) for reply in replies(match))
    assert len({dealt(6, seed).state.riddle for seed in range(25)}) > 4


def test_a_card_that_the_mystery_symbol_fits_brings_tears_in_place_of_an_answer():
    match, seen = dealt(6), set()
    before = GAME.view(match.state, None)
    for cells in combinations(range(0, 25, 2), 2):
        asked = play(match, Ask, cells).state
        (reply,), view = asked.replies, GAME.view(asked, None)
        mystery = view.evidence[view.mystery]
        assert reply.tears == any(grade(asked.cards[cell], asked.riddle) for cell in cells)
        assert mystery.some == (cells,) * reply.tears
        assert mystery.not_all == (() if reply.tears or reply.is_shrug else tuple(zip(cells)))
        if reply.tears:
            assert (view.spent, view.evidence[view.new[0]]) == (1, before.evidence[view.new[0]])
        seen.add(reply.tears)
    assert seen == {True, False}


def answered_with(match, size):
    """After the first question of so many cards that is not shrugged at."""
    questions = combinations(GAME.view(match.state, None).in_play, size)
    asked = (play(match, Ask, cells) for cells in questions)
    return next(each for each in asked if each.state.questions_left < match.state.questions_left)


def test_in_the_warehouse_three_cards_are_shown_and_each_pair_of_them_is_a_question():
    match = dealt(7)
    assert [size for size in range(7) if not refusal(match, Ask, tuple(range(size)))] == [3]
    for cells in (question(match, lambda reply: reply.is_shrug), (9, 4, 20)):
        state = play(match, Ask, cells).state
        assert [reply.cells for reply in state.replies] == list(combinations(cells, 2))
        assert state.spent == sum(not reply.is_shrug for reply in state.replies)


def test_in_the_warehouse_no_question_is_asked_with_fewer_than_three_left():
    match = play(dealt(7), Ask, question(dealt(7), lambda reply: reply.is_shrug))
    while match.state.questions_left > 2:
        match = answered_with(match, 3)
    assert (match.state.questions_left >= 0, refusal(match, Ask, (0, 1, 2))) == (True, "not_now")


def test_the_phrase_book_is_right_about_just_one_symbol_which_may_be_either_and_suits_both_pictures():
    requests = [each for seed in range(8) for each in dealt(8, seed).state.requests]
    right = Counter(
        tuple(word.trait == entry for word, entry in zip(each.words, each.entries, strict=True))
        for each in requests
    )
    assert (right.keys(), min(right.values()) > 10) == ({(True, False), (False, True)}, True)
    assert all(
        grade(*pair) == 2 for each in requests for pair in zip(each.pictures, each.entries, strict=True)
    )


def test_the_phrase_book_is_open_only_at_messages_that_have_come():
    match = play(dealt(8), Ask, question(dealt(8), lambda reply: reply.overheard is not None))
    entries = [each.entry for each in GAME.view(match.state, None).evidence]
    assert entries == [*match.state.requests[0].entries, ""]


@pytest.mark.parametrize("kind", ["none", "both right", "both wrong", "unknown"])
def test_a_deal_with_a_damaged_phrase_book_is_refused(kind):
    deal = dealt(8).log[0]
    one, other = (word.trait for word in deal.requests[0].words)
    entries = {"none": (), "both right": (one, other), "both wrong": (other, one), "unknown": (one, "?")}
    assert new_match(GAME, 1, mission=8).play(first_request(deal, entries=entries[kind])).cause == "bad_deal"


def test_the_cousins_message_waits_in_sight_and_one_question_tests_both():
    match = dealt(9)
    state = votes(match, "?").state
    told = {state.contact.signs[sign].trait for sign in (*state.replies[0].said, *state.replies[0].not_said)}
    assert told == {*state.requests[0].new, *state.requests[1].new}
    assert (
        GAME.view(until(votes(match, "y"), "question").state, None).on_show[0]
        == GAME.view(state, None).on_show[1]
    )
    assert votes(match, "yyyy").state.contact.scores == (4, 2, 2)


def test_the_cousin_holds_the_last_new_card_of_a_question_and_the_next_must_have_it():
    match = dealt(9)
    assert match.state.held is None
    last, first = question(match, lambda reply: not reply.is_shrug)
    match = play(match, Ask, (first, last))
    other = next(cell for cell in range(25) if cell not in (first, last))
    assert (match.state.held, refusal(match, Ask, (first, other))) == (last, "bad_question")
    _, partner = question(match, lambda reply: not reply.is_shrug)
    assert {play(match, Ask, cells).state.held for cells in ((last, partner), (partner, last))} == {partner}


def test_the_held_card_outlasts_a_shrug_and_other_cards_brought_but_not_its_own_delivery():
    match = dealt(9)
    meant = match.state.contact.meant[-1]
    asked = [
        play(match, Ask, (first, last))
        for first, last in permutations(range(25), 2)
        if meant in (first, last)
    ]
    holding = {each.state.held: each for each in asked if each.state.held is not None}
    assert until(votes(holding.pop(meant), "y"), "question").state.held is None
    held, match = next(each for each in holding.items() if any(it.is_shrug for it in replies(each[1])))
    shrugged = play(match, Ask, question(match, lambda reply: reply.is_shrug))
    assert until(votes(shrugged, "ny"), "question").state.held == held


def test_in_the_dark_no_answer_is_seen_until_a_match_shows_them_all():
    match = dealt(10)
    yes, no = (question(match, kind) for kind in (lambda reply: reply.said, lambda reply: reply.not_said))
    asked = play(play(match, Ask, yes), Ask, no)
    before, dark, lit = (GAME.view(each.state, None) for each in (match, asked, play(asked, StrikeMatch)))
    assert (dark.evidence, dark.contact.signs, dark.replies) == (before.evidence, before.contact.signs, ())
    assert (dark.unseen, dark.spent, dark.matches_left) == ((yes, no), 2, before.matches_left)
    assert (lit.unseen, lit.spent, lit.matches_left) == ((), 2, before.matches_left - 1)
    assert [(reply.cells, bool(reply.said)) for reply in lit.replies] == [(yes, True), (no, False)]


def test_in_the_dark_a_match_needs_a_question_and_a_question_needs_a_match():
    match = dealt(10)
    assert refusal(match, StrikeMatch) == "not_now"
    for _ in range(MISSIONS[9].matches):
        match = answered(match, (0, 1, 2))
    assert (match.state.questions_left > 0, refusal(match, Ask, (0, 1, 2))) == (True, "not_now")


def test_in_the_dark_questions_outlast_a_wrong_card_and_are_given_back_with_a_delivery():
    missed = votes(dealt(10), "?n")
    assert (len(missed.state.unseen), GAME.view(votes(missed, "y").state, None).spent) == (1, 0)


def test_the_last_mission_has_two_items_from_each_of_three_fields_and_ends_with_a_letter_in_learnt_symbols():
    match = votes(dealt(12), "y" * 6)
    view = GAME.view(match.state, None)
    assert [cell // 25 for cell in match.state.contact.markers] == [0, 0, 1, 1, 2, 2]
    assert len(set(view.letter)) == 5
    assert all(view.evidence[sign].fits and view.contact.signs[sign].meaning is None for sign in view.letter)
    noted = match.must_play(
        Pin(view.contact.notes_key, view.letter[0], match.state.contact.signs[view.letter[0]].trait)
    )
    for ending in (EndLook, EndEarly):
        assert GAME.outcome(play(noted, ending).state).record == ("12", 3)


@pytest.mark.parametrize("seed", range(4))
def test_in_the_last_mission_each_later_message_brings_back_another_symbol_from_an_earlier_field(seed):
    state = dealt(12, seed).state
    learnt_on = {trait: each.cell // 25 for each in state.requests for trait in each.new}
    back = {each.words[0].trait: each.cell // 25 for each in state.requests[2:]}
    assert [learnt_on[trait] < field for trait, field in back.items()] == [True] * 4
    assert len(set(state.cards)) == 75


def first_request(deal, **changes):
    return replace(deal, requests=(replace(deal.requests[0], **changes), *deal.requests[1:]))


@pytest.mark.parametrize(
    "change",
    [
        lambda deal: replace(deal, grades=deal.grades[1:]),
        lambda deal: replace(deal, grades=("0" * 25,) * 25),
        lambda deal: replace(deal, riddle="no such trait"),
        lambda deal: replace(deal, terms=replace(deal.terms, allowance=0)),
        lambda deal: replace(deal, terms=replace(deal.terms, aliens=2)),
        lambda deal: replace(deal, requests=deal.requests[1:]),
        lambda deal: replace(deal, requests=deal.requests[::-1]),
        lambda deal: first_request(deal, cell=25),
        lambda deal: first_request(deal, pictures=("", "")),
    ],
)
def test_a_damaged_deal_is_refused(change):
    assert new_match(GAME, 1, mission=6).play(change(dealt(6).log[0])).cause == "bad_deal"
