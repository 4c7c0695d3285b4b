"""Expedition: three fields with one language."""

from random import Random

import pytest

from first_contact.playing import NOBODYS, Play, party
from signaltable import deck, simulate
from signaltable.core.actions import DealAgain, EndEarly, Leave
from signaltable.core.card_pool import CardPool
from signaltable.games.first_contact.actions import (
    Ask,
    CheckNotes,
    DealField,
    EndLook,
    Pin,
    Unpin,
    Vote,
)
from signaltable.games.first_contact.dealing import describable
from signaltable.games.first_contact.game import GAME
from signaltable.games.first_contact.options import Options
from tools.benchmark import contact_bots

TRAITS = deck.trait_ids()[:4]


def field_won_by(game, winner, others=0):
    """Play a field in which every other alien gets this many items."""
    while game.state.phase not in ("check", "last_look", "over"):
        state = game.send(*TRAITS).state
        gets = state.mover == winner or 5 - len(state.wanted(state.mover)) < others
        cell = state.wanted(state.mover)[0] if gets else state.cells[NOBODYS]
        game.votes(*[cell] * len(state.present(state.earthlings)))
    return game


def next_field(game):
    while game.state.phase == "check":
        game.do(EndLook)
    game.match = game.match.deal(CardPool(deck.card_ids()), Random(1))
    return game


def between_fields(earthlings=2):
    """The first earthling has three right notes, on the signs 0–2, and a wrong one on sign 3."""
    game = field_won_by(Play(1, earthlings, expedition=True), 0)
    for sign, trait in enumerate((*TRAITS[:3], "big")):
        game.do(Pin, sign, trait)
    return game


def test_the_language_notes_and_evidence_carry_over_and_stay_secret():
    game = between_fields()
    before = game.view(1)
    after = next_field(game).view(1)
    assert (after.field_number, after.signs, after.language, after.needs) == (2, before.signs, (), ())
    assert [sign.meaning for sign in after.signs] == [None] * 4
    assert len(set(after.field)) == 50


def test_a_card_of_an_earlier_field_cannot_be_asked_about_or_voted_for():
    game = next_field(between_fields())
    assert game.refusal(Ask, (20, 30)) == "bad_question"
    assert game.send().refusal(Vote, 20) == "bad_vote"


def test_red_rotates_among_three_aliens():
    game, reds = Play(3, 1, expedition=True), []
    for _ in range(3):
        reds.append(game.state.aliens[0])
        next_field(field_won_by(game, 1))
    assert (reds, game.state.phase) == ([0, 1, 2], "over")


@pytest.mark.parametrize(("leader", "behind"), [(0, 1), (1, 0)])
def test_of_two_aliens_the_one_behind_is_red_on_the_third_field(leader, behind):
    game = next_field(field_won_by(Play(2, 1, expedition=True), leader))
    assert game.state.aliens == (1, 0)
    assert next_field(field_won_by(game, leader)).state.aliens[0] == behind


@pytest.mark.parametrize("misread", [0, 1])
def test_of_two_level_aliens_the_one_with_more_wrong_votes_is_behind(misread):
    game = Play(2, 2, expedition=True)
    for _ in range(2):
        while game.state.phase != "check":
            state = game.send().state
            cell = state.wanted(state.mover)[0]
            game.votes(cell, state.cells[NOBODYS] if state.mover == misread else cell)
        next_field(game)
    assert (game.state.scores[:2], game.state.aliens[0]) == ((5, 5), misread)


def test_items_and_tokens_add_up_and_level_aliens_share_the_win():
    game = Play(2, 1, expedition=True)
    for winner, others in ((0, 2), (1, 1), (1, 2)):
        next_field(field_won_by(game, winner, others))
    assert (game.state.scores, GAME.outcome(game.state).winners) == ((6, 8, 14), (1, 2))
    game = Play(2, 1, expedition=True)
    for winner, others in ((0, 0), (1, 1), (1, 2)):
        next_field(field_won_by(game, winner, others))
    assert (game.state.scores[:2], set(GAME.outcome(game.state).winners)) == ((6, 6), {0, 1, 2})


def test_three_right_notes_are_confirmed_and_cannot_be_moved():
    game = between_fields().do(CheckNotes, (0, 1, 2))
    assert [sign.confirmed for sign in game.view(1).signs] == [True, True, True, False]
    assert game.refusal(Unpin, 0) == game.refusal(Pin, 3, TRAITS[0]) == "bad_note"


def test_a_failed_test_does_not_say_which_note_is_wrong():
    view = between_fields().do(CheckNotes, (0, 1, 3)).view(1)
    assert (view.check.right, [sign.confirmed for sign in view.signs]) == (False, [False] * 4)


def test_there_is_one_test_of_three_notes_between_two_fields():
    game = between_fields()
    assert [game.refusal(CheckNotes, signs) for signs in ((0, 1), (0, 1, 1), (0, 1, 2, 3))] == [
        "bad_note"
    ] * 3
    assert game.do(CheckNotes, (0, 1, 3)).refusal(CheckNotes, (0, 1, 2)) == "not_now"
    assert next_field(game).refusal(CheckNotes, (0, 1, 2)) == "not_now"


def test_nobody_else_learns_of_a_test():
    game = between_fields()
    before = [game.view(seat) for seat in (None, 0, 2)]
    game.tap("check 0", "check 1", "check 2", "confirm")
    assert game.view(1).check.right
    assert [game.view(seat) for seat in (None, 0, 2)] == before


def test_an_earthling_who_leaves_between_fields_is_skipped():
    game = between_fields().do(Leave, 1)
    assert game.turn.seat == 2
    assert isinstance(next_field(game).match.log[-1], DealField)


def test_an_early_end_between_fields_has_no_alien_winner():
    assert GAME.outcome(between_fields().do(EndEarly).do(EndLook).do(EndLook).state).winners == (1,)


def test_dealing_again_starts_from_the_first_field():
    game = next_field(field_won_by(Play(2, 1, expedition=True), 0)).do(DealAgain)
    state = game.match.deal(CardPool(deck.card_ids()), Random(1)).state
    assert (state.field_number, state.aliens, state.scores) == (1, (0, 1), (0, 0, 0))


def test_equal_turns_play_each_fields_last_round_out():
    game = field_won_by(Play(2, 1, expedition=True, equal_turns=True), 0, others=3)
    assert (game.state.phase, game.state.scores[:2]) == ("check", (3, 3))


@pytest.mark.parametrize("level", GAME.levels)
def test_the_language_can_describe_every_later_need(level):
    match = simulate.new_match(GAME, 7, level=level, expedition=True, negation=True, drawn=True)
    match = simulate.play_out(match, Random(1))
    later = [action for action in match.log if isinstance(action, DealField)]
    assert len(later) == 2
    for deal in later:
        needed = {cell % 25 for cells in deal.needs for cell in cells}
        assert needed <= set(describable(deal.field, match.state.deal.language))


def test_the_estimate_is_between_two_and_three_single_games():
    single, three = (GAME.seconds(Options(expedition=each), party(5)) for each in (False, True))
    assert 2 * single < three < 3 * single


def test_bots_learn_the_language_as_the_fields_go():
    ends = contact_bots.play(3, expedition=True)
    assert contact_bots.symbols_seen(ends) >= 15
    assert contact_bots.right_votes(ends, 3) > contact_bots.right_votes(ends, 1)
    assert any(end.checks for end in ends)
