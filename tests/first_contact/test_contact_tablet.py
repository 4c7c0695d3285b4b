from dataclasses import replace
from random import Random

import pytest

from first_contact.playing import LANGUAGE, NOBODYS, Play
from signaltable import deck
from signaltable.core.actions import ComeBack, DealAgain, EndEarly, HandToBot, Leave
from signaltable.core.card_pool import CardPool
from signaltable.core.players import Strength
from signaltable.games.first_contact.actions import Ask, EndLook, Look, Pin, Vote, Withdraw, Word
from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.game import GAME
from signaltable.games.first_contact.history import Ballot, LookEvent, Message, Question, most_misread
from signaltable.games.first_contact.signs import Use
from signaltable.games.first_contact.view import place


def test_the_table_names_places_and_keeps_the_whole_history():
    assert [place(cell) for cell in (0, 4, 5, 24)] == ["A1", "E1", "A2", "E5"]
    history = Play().do(Look, 1).do(EndLook).votes(0).view().history
    assert [type(event) for event in history] == [LookEvent, Question, Message]


def test_questions_are_public_and_the_rest_is_behind_the_curtain():
    game = Play()
    assert game.turn.seat is None
    assert game.tap("cell 1", "confirm").turn.seat == "aliens"
    assert game.tap("trait big", "confirm").turn.seat == "aliens"
    assert game.tap("trait big", "confirm").turn.seat == 1


def test_a_vote_is_two_taps_after_the_curtain_and_one_more_opens_them_all():
    game = Play(1, 2).send().tap("cell 0", "confirm", "cell 1", "confirm", "open")
    assert game.view().outcome.delivered == (0, 1)


def test_a_sole_earthlings_vote_opens_at_once():
    assert Play().send().tap("cell 0", "confirm").view().outcome.delivered == (0,)


def test_a_sign_comes_with_its_note_and_evidence():
    sign = Play().send().do(Pin, 0, "big").votes(3).view(1).signs[0]
    assert (sign.note, sign.answered, sign.uses) == ("big", ((20, 21),), (Use(1, False, (3,)),))


def test_two_taps_pin_a_sign_during_a_vote_and_nobody_else_can_tell():
    game = Play(1, 2).send().tap("cell 4")
    before = game.turn, game.view(), game.view(0), game.view(2)
    assert game.tap("sign 0", "pin 0:big").view(1).pinned("big") == 0
    assert (game.turn, game.view(), game.view(0), game.view(2)) == before
    assert game.tap("unpin 0").view(1).pinned("big") is None
    assert game.draft(1).cells == (4,)


def with_two_signs():
    return Play().questions().tap("trait big", "trait small", "confirm")


def notes_in(game):
    return [sign.note for sign in game.view(1).signs[:2]]


def test_looking_at_a_sign_never_changes_a_note():
    game = with_two_signs().tap("sign 0", "pin 0:alive", "sign 0", "pin 0:big")
    assert game.draft(1).sign is None
    assert notes_in(game.tap("sign 1", "sign 0", "sign 1")) == ["big", None]


def test_a_double_tap_on_a_trait_pins_once_and_can_be_undone():
    game = with_two_signs().tap("sign 0", "pin 0:big", "pin 0:big")
    assert notes_in(game) == ["big", None]
    assert notes_in(game.tap("undo")) == [None, None]


@pytest.mark.parametrize("second", [(), ("pin 1:hot",)])
@pytest.mark.parametrize("change", ["pin 1:small", "pin 1:big", "pin 0:small", "unpin 0"])
def test_the_last_change_of_the_notes_can_be_undone_once_even_if_it_took_anothers_trait(second, change):
    game = with_two_signs().tap("pin 0:big", *second)
    before = notes_in(game)
    assert notes_in(game.tap(change)) != before
    assert notes_in(game.tap("undo")) == before
    assert notes_in(game.tap("undo")) == before


def test_a_look_opens_at_once_shows_on_the_table_and_ends_when_covered():
    game = Play(2, 1).tap("look 1")
    assert (game.turn.seat, game.turn.follow_up.ends_when_covered, game.view().looker) == ("aliens", True, 1)
    game.match = game.match.must_play(game.turn.follow_up.end)
    assert (game.turn.seat, game.view().history) == (None, (LookEvent(1, 1),))


def test_nobody_looks_during_a_vote_or_for_a_bot_or_someone_away():
    game = Play(1, 3, bots=[2]).do(Leave, 3)
    assert [game.refusal(Look, seat) is None for seat in range(5)] == [True, True, False, False, False]
    assert game.send().refusal(Look, 1)


def test_a_half_made_question_or_message_survives_a_look():
    game = Play().tap("cell 3", "look 0", "done")
    assert game.draft(None).cells == (3,)
    game.questions().tap("trait big").tap("look 1", table=True).tap("done")
    game.tap("look 0", table=True).tap("trait hot", "done")
    assert game.draft("aliens").words == (Word("big"),)


def test_a_confirmed_vote_is_shown_nowhere():
    one, other = (Play(1, 2).send().tap(f"cell {cell}", "confirm") for cell in (0, 9))
    for seat in (None, "aliens", 1, 2):
        assert (one.view(seat), one.draft(seat)) == (other.view(seat), other.draft(seat))


def test_anything_can_be_changed_until_it_is_confirmed():
    game = Play(negation=True).tap(*(f"cell {cell}" for cell in (1, 2, 3, 4, 5, 6, 2)), "confirm")
    assert (game.view().question, game.turn.seconds) == ((1, 3, 4, 5), None)
    game.tap("trait hot", "trait big", "confirm")
    game.tap(*(f"trait {trait}" for trait in LANGUAGE[:9]), *["remove 1"] * 6, "negate 1", "confirm")
    game.tap("cell 9", "cell 0", "confirm")
    question, message = GAME.report(game.state)["turns"]
    assert (question["answer"], message["votes"]) == ("big", {"1": 0})
    assert message["traits"] == [LANGUAGE[0], "!" + LANGUAGE[7]]


def test_a_question_can_be_taken_back_until_the_aliens_have_seen_it():
    game = Play().tap("cell 3", "confirm").tap("withdraw", table=True)
    assert (game.state.phase, game.draft(None).cells) == ("question", (3,))
    turn = game.tap("confirm").turn
    assert game.lift().turn == turn
    assert game.refusal(Withdraw)


def test_the_aliens_look_counts_as_seeing_the_question_and_an_earthlings_does_not():
    game = Play().do(Ask, (3,)).do(Look, 1).lift().do(EndLook)
    assert game.view().may_withdraw
    assert game.do(Look, 0).do(EndLook).refusal(Withdraw)


def test_the_end_shows_everything_to_everyone():
    view = Play(1, 2).send().do(Pin, 0, "big").votes(0, 1).votes(2, NOBODYS).view()
    assert (len(view.language), view.needs) == (25, ((0, 1, 2, 3, 4),))
    assert (view.signs[0].meaning, view.signs[0].taken_for) == ("alive", ("big", None))
    assert view.result.race == ((0, 0, 0), (2, 1, 1), (3, 2, 1))


def test_someone_can_leave_while_their_side_has_another_and_is_then_skipped():
    game = Play(2, 2).do(Leave, 2).do(Leave, 0)
    assert game.refusal(Leave, 3) == game.refusal(Leave, 1) == "last_of_side"
    assert [event.seat for event in game.votes(5).view().history] == [3, 1]
    assert game.do(ComeBack, 2).send().turn.actor == 2


def test_whoever_has_left_cannot_win():
    game = Play(1, 2).votes(0, NOBODYS).votes(1, NOBODYS).do(Leave, 1).votes(2)
    assert GAME.outcome(game.state).winners == (0, 2)


def test_a_message_lapses_when_its_alien_leaves_and_so_does_a_vote_when_its_earthling_does():
    game = Play(2, 2).send().do(Vote, 0).do(Leave, 0)
    assert (game.state.phase, game.turn.actor, game.view().scores) == ("message", 1, (0, 0, 0, 0))
    assert game.send().do(Vote, 5).do(Leave, 2).votes(6).view().outcome.delivered == (6,)


def test_an_early_end_has_no_alien_winner_and_no_record():
    game = Play(1, 2).votes(0, NOBODYS).do(EndEarly)
    assert (game.turn, GAME.outcome(game.state).winners, GAME.outcome(game.state).record) == (
        None,
        (1,),
        None,
    )
    assert GAME.outcome(Play().votes(0).do(EndEarly).state).winners == ()


def test_ending_early_in_a_tie_offers_last_looks_and_ending_again_skips_them():
    game = Play(1, 2).votes(0, 0).do(EndEarly)
    assert game.state.phase == "last_look"
    assert GAME.outcome(game.do(EndEarly).state).winners == (1, 2)


def test_dealing_again_restarts_the_game_on_other_cards():
    game = Play().send().do(Pin, 0, "big").votes(0).tap("cell 1")
    old = game.view().field
    game.match = game.do(DealAgain).match.deal(CardPool(deck.card_ids()), Random(1))
    view = game.view(1)
    assert (view.round, view.history, view.signs, view.scores) == (1, (), (), (0, 0))
    assert not set(view.field) & set(old)
    assert game.draft(None).cells == ()


def test_a_bot_can_take_a_seat_over_except_with_own_words_or_drawings():
    game = Play(1, 2).do(Leave, 2).do(HandToBot, 2, Strength.SKILLED)
    assert (game.state.players[2].bot, game.state.players[2].away) == (Strength.SKILLED, False)
    words = tuple(deck.word_card(str(number)) for number in range(25))
    assert Play(field=words).refusal(HandToBot, 1, Strength.SKILLED) == "own_words"
    assert Play(drawn=True).refusal(HandToBot, 1, Strength.SKILLED) == "drawn"


@pytest.mark.parametrize("seat", [None, "aliens", 1])
@pytest.mark.parametrize(
    "damage",
    [
        {"stamp": "earlier"},
        {"cells": (25,)},
        {"cells": (1, 2, 3, 4, 5, 6)},
        {"trait": "nonsense"},
        {"sign": -1},
        {"drawing": "AAA"},
        {"words": (Word("big", negated=True),)},
        {"words": (Word("big"),) * 9},
    ],
)
def test_a_stale_or_damaged_draft_is_dropped(seat, damage):
    view = Play().send().view(seat)
    assert GAME.clean_draft(view, replace(Draft(view.stamp), **damage)) == Draft(view.stamp)


def test_the_most_misread_message_delivered_nothing_and_split_the_votes_most():
    def message(*cells, delivered=()):
        return Message(1, 0, (), tuple(map(Ballot, range(3), cells)), delivered)

    history = message(1, 2, 3, delivered=(1,)), message(4, 4, 4), message(4, 5, 5), message()
    assert (most_misread(history), most_misread(history[:1])) == (history[2], None)
