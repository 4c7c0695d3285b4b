import pytest

from first_contact.playing import GIVEN, LANGUAGE, NOBODYS, Play
from signaltable.games.first_contact.actions import Answer, Ask, EndLook, Look, Pin, Send, Unpin, Vote, Word
from signaltable.games.first_contact.game import GAME
from signaltable.games.first_contact.history import Mark
from signaltable.games.first_contact.result import RANKS, rank


def test_only_aliens_see_the_language_and_all_of_them_see_all_needs():
    game = Play(2, 2)
    assert game.view(0) == game.view(1) == game.view("aliens")
    assert tuple(symbol.trait for symbol in game.view(1).language) == LANGUAGE
    assert game.view(1).needs == ((0, 1, 2, 3, 4), (5, 6, 7, 8, 9))
    assert game.view(2).language == game.view(2).needs == game.view().language == game.view().needs == ()


def test_the_chosen_earthling_starts_and_the_phases_alternate_with_red_first():
    game, movers = Play(2, 3, first="D"), []
    for _ in range(6):
        movers.append((game.state.phase, game.turn.actor))
        if game.state.phase == "question":
            game.do(Ask, (1,)).do(Answer, "big")
        else:
            game.votes(NOBODYS, NOBODYS, NOBODYS)
    questions = [("question", seat) for seat in (3, 4, 2)]
    assert movers == [*questions, ("message", 0), ("message", 1), ("question", 3)]


@pytest.mark.parametrize("cells", [(), (0, 1, 2, 3, 4, 5), (1, 1), (25,), (-1,)])
def test_a_question_is_one_to_five_different_cards(cells):
    assert Play().refusal(Ask, cells) == "bad_question"


def test_everyone_sees_the_answer_and_the_aliens_board_marks_it_shown():
    game = Play().do(Ask, (0, 1, 2, 3, 4)).do(Answer, "big")
    (shown,) = [symbol for symbol in game.view(0).language if symbol.signs]
    assert (shown.trait, shown.cells) == ("big", (0, 1, 2, 3, 4))
    assert game.view().signs[game.view().outcome.sign].glyph == shown.glyph


def test_votes_are_private_and_open_together():
    game = Play(1, 2).send()
    assert (game.turn.seat, game.do(Vote, 0).turn.seat) == (1, 2)
    game.do(Vote, 7)
    assert (game.turn.seat, game.view().message.votes, game.view().scores) == (None, (), (0, 0, 0))
    assert [vote.cell for vote in game.tap("open").view().outcome.votes] == [0, 7]


def test_two_votes_for_one_needed_card_give_two_tokens_and_one_item():
    view = Play(1, 3).votes(2, 2, NOBODYS).view()
    assert view.scores == (1, 1, 1, 0)
    assert (view.markers[2], view.markers[NOBODYS]) == (0, None)


def test_three_needed_cards_at_once_end_the_game_in_mid_phase():
    game = Play(2, 3).votes(0, 1, 2)
    for _ in range(3):
        game.do(EndLook)
    assert game.turn is None
    assert (game.view().alien_winners, game.view().outcome.delivered) == ((0,), (0, 1, 2))
    assert [message.seat for message in game.state.messages] == [0]


@pytest.mark.parametrize("seat", [None, 2])
def test_a_vote_for_another_aliens_card_looks_like_one_for_a_card_nobody_needs(seat):
    needed, spare = Play(2, 1), Play(2, 1, needs=((0, 1, 2, 3, 4), (15, 16, 17, 18, 19)))
    assert needed.votes(5).view(seat) == spare.votes(5).view(seat)
    assert needed.view().scores == (0, 0, 0)


def test_tokens_from_the_last_vote_count_towards_the_earthlings_win():
    game = Play(1, 2).votes(0, 0).votes(1, 1).votes(NOBODYS, 2)
    assert (game.turn, GAME.outcome(game.state).winners) == (None, (0, 2))


def test_notes_break_a_tie_but_cannot_lift_an_earthling_with_fewer_tokens():
    game = Play(1, 3).send("alive", "big").do(Vote, 0).do(Pin, 0, "alive").do(Vote, 1)
    game.do(Pin, 0, "alive").do(Pin, 1, "big").votes(NOBODYS).votes(2, 2, NOBODYS)
    assert game.view().tied == (1, 2)
    result = game.do(EndLook).do(EndLook).view().result
    assert (result.decoded, result.earthling_winners) == ((0, 0, 1, 2), (2,))


@pytest.mark.parametrize(
    ("options", "goal"), [({"level": "easy"}, 3), ({}, 3), ({"level": "hard"}, 5), ({"goal": 4}, 4)]
)
def test_the_level_or_the_host_sets_the_items_to_win(options, goal):
    game = Play(**options)
    assert [game.votes(cell).turn is None for cell in range(goal)] == [False] * (goal - 1) + [True]


def test_a_delivered_card_can_be_asked_about_but_not_voted_for():
    game = Play().votes(0).do(Ask, (0,)).do(Answer, "big").send()
    assert game.refusal(Vote, 0) == "bad_vote"


def test_a_message_holds_one_to_eight_symbols_shown_or_new():
    game = Play().questions()
    refusals = [game.refusal(Send, tuple(map(Word, LANGUAGE[:count]))) for count in (0, 1, 8, 9)]
    assert refusals == ["bad_message", None, None, "bad_message"]


def test_the_easy_levels_three_symbols_cannot_be_unpinned_and_score_nothing():
    game = Play(level="easy").send()
    assert [sign.meaning for sign in game.view(1).signs] == [*GIVEN, None]
    assert [sign.note for sign in game.view(1).signs] == [*GIVEN, None]
    assert all([game.refusal(Unpin, 0), game.refusal(Pin, 0, "big"), game.refusal(Pin, 3, GIVEN[0])])
    assert game.votes(0).votes(1).votes(2).view().result.decoded == (0, 0)


def test_a_pin_displaces_both_the_signs_old_trait_and_the_traits_old_sign():
    game = Play().send("alive", "big").do(Pin, 0, "food").do(Pin, 1, "hot").do(Pin, 0, "hot")
    assert [sign.note for sign in game.view(1).signs] == ["hot", None]
    assert game.refusal(Pin, 2, "food") == game.refusal(Pin, 1, "nonsense") == "bad_note"


def test_each_tied_earthling_has_a_last_private_look_and_then_notes_freeze():
    game = Play(1, 2).votes(0, 0).votes(1, 2)
    assert (game.turn.seat, game.turn.follow_up, game.view(1).language) == (1, None, ())
    game.do(EndLook)
    assert game.refusal(Look, 1)
    game.do(Pin, 0, "alive").do(EndLook)
    assert GAME.outcome(game.state).winners == (0, 2)
    assert game.refusal(Pin, 0, "big") == "match_over"


def test_earthlings_still_tied_after_comparing_notes_share_the_win():
    assert GAME.outcome(Play(1, 2).votes(0, 0).votes(1, 2).do(EndLook).do(EndLook).state).winners == (0, 1, 2)


def test_a_sole_alien_plays_for_the_record_of_its_level_split_and_house_rules():
    game = Play(negation=True).votes(0).votes(NOBODYS).votes(1)
    assert GAME.outcome(game.state).record is None
    result = game.votes(2).view().result
    assert GAME.outcome(game.state).record == ("standard/1+1/3/negation", 4)
    assert (result.joint, result.rank, GAME.outcome(game.state).winners) == (True, "interpreter", (0, 1))
    assert GAME.outcome(Play(2, 3).votes(0, 1, 2).do(EndLook).do(EndLook).do(EndLook).state).record is None


def test_the_rank_falls_with_the_rounds_used():
    assert tuple(rank(rounds, 3, 1) for rounds in (3, 5, 7, 30)) == RANKS


def test_a_negated_symbol_needs_the_negation_rule():
    barred = (Word("big", negated=True),)
    assert Play().questions().refusal(Send, barred) == "bad_message"
    game = Play(negation=True).questions().do(Send, barred)
    assert game.view().message.marks == (Mark(1, negated=True),)
    assert GAME.report(game.state)["turns"][-1]["traits"] == ["!big"]


@pytest.mark.parametrize(("blues", "winners"), [((5, 5, 5), (0,)), ((5, 6, 6), (0, 1)), ((5, 6, 7), (1,))])
def test_with_equal_turns_the_phase_is_played_out_and_the_most_items_win(blues, winners):
    game = Play(2, 3, equal_turns=True).votes(0, 0, 0).votes(9, 9, 9).votes(1, 2, 2)
    assert game.state.phase == "message"
    view = game.votes(*blues).view()
    assert (view.alien_winners, view.round) == (winners, 2)


def test_the_lead_alien_changes_each_round():
    game, leads = Play(2, 1), []
    for _ in range(3):
        leads.append(game.do(Ask, (1,)).turn.actor)
        game.do(Answer, "big").votes(NOBODYS).votes(NOBODYS)
    assert leads == [0, 1, 0]


def test_people_answer_when_they_share_the_aliens_side_with_bots():
    game = Play(2, 1, bots=[0]).do(Ask, (1,))
    assert (game.turn.seat, game.turn.actor) == ("aliens", 1)
