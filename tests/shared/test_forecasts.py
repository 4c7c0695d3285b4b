"""The question before a host's action tells what then happens, and no secret, in any state of any game."""

from functools import cache
from random import Random

import pytest

from shared.test_secrecy import redraw
from signaltable import deck, games
from signaltable.core.actions import ComeBack, DealAgain, EndEarly, Leave
from signaltable.core.card_pool import CardPool
from signaltable.session.forecast import forecast
from signaltable.session.host_offers import host_offers
from signaltable.shell.questions import HostQuestion
from signaltable.simulate import new_match, play_out
from signaltable.ui.context import rendering
from signaltable.ui.screen import guide
from signaltable.ui.shell.host_question import texts

POOL = CardPool(deck.card_ids())
OPTIONS = {
    "first_contact": [{}, {"equal_turns": True}, {"expedition": True}],
    "open_table": [{"form": "together"}, {"form": "teams"}],
    "missions": [{"mission": 1}, {"mission": 9}],
}
WAYS = [(name, index) for name in games.playable() for index in range(len(OPTIONS.get(name, [{}])))]
QUESTIONS = 250


@cache
def questions(name, index):
    """Offers of the menu at random moments of matches in which people come and go."""
    game, rng, found = games.load(name), Random(index), []
    while len(found) < QUESTIONS:
        match = new_match(game, rng.choice((4, 5)), **OPTIONS.get(name, [{}])[index])
        while (match := match.deal(POOL, rng)).turn:
            offers = host_offers(match, own_words=False) if rng.random() < 0.3 else ()
            found += [(match, action) for action in rng.sample(offers, min(3, len(offers)))]
            seat_changes = [action for action in offers if isinstance(action, Leave | ComeBack)]
            if seat_changes and rng.random() < 0.2:
                match = match.play_host(rng.choice(seat_changes))
            else:
                match = match.must_play(game.random_move(match.state, rng))
    return found


def said(match, action, language="en"):
    game, state = match.game, match.state
    question = HostQuestion(
        game.name, action, forecast(match, action), game.players(state), game.view(state, None)
    )
    with rendering(language=language):
        return texts(question)[2]


def is_over(match, action):
    return match.turn is None or isinstance(action, EndEarly)


@pytest.mark.parametrize(("name", "index"), WAYS)
def test_an_ending_is_told_with_its_rounds_and_winners(name, index):
    rng, endings = Random(1), 0
    for match, action in questions(name, index):
        text, after, game = said(match, action), match.play_host(action), match.game
        assert ("cannot be undone" in text) == is_over(after, action)
        if not is_over(after, action):
            continue
        endings += 1
        end, told = play_out(after, rng).state, forecast(match, action).ending
        outcome = game.outcome(end)
        assert set(told.winners) <= set(outcome.winners)
        if told.has_secret_winner:
            assert guide(name).secret_winner() in text
        else:
            assert told.winners == outcome.winners
            assert ("Nobody wins" in text) == (outcome.is_contest and not outcome.winners)
        sides = guide(name).sides(game.view(end, None))
        for seat in told.winners:
            winner = next((side for side in sides if seat in sides[side]), match.players[seat].title)
            assert winner in text.partition("The winner")[2]
        if games.base(name) == "pulse_trail" and "counts only if" not in text:
            scored = len(game.report(end)["rounds"])
            assert (f"{scored} round" if scored else "No round will be scored") in text
    assert endings > 10


@pytest.mark.parametrize(("name", "index"), WAYS)
def test_points_and_rounds_that_go_are_told_and_so_is_the_way_back(name, index):
    rng = Random(1)
    for match, action in questions(name, index):
        text, after, game = said(match, action), match.play_host(action), match.game
        scores = zip(game.outcome(match.state).scores, game.outcome(after.state).scores, strict=True)
        lost = {old - new for old, new in scores if new < old}
        assert ("Points that will be lost" in text) == bool(lost)
        assert all(f"−{points}" in text for points in lost)
        if is_over(after, action):
            assert "can come back" not in text
            continue
        after = after.deal(POOL, rng)
        if games.base(name) == "pulse_trail":
            old, new = (game.view(each.state, None) for each in (match, after))
            assert (f"{new.rounds} round" in text and f"instead of {old.rounds}" in text) == (
                new.rounds != old.rounds
            )
            assert ("starts again" in text or "so it is dropped" in text) == (new.deal != old.deal)
        if isinstance(action, DealAgain):
            assert "starts again" in text
        if isinstance(action, Leave):
            offers = host_offers(after, own_words=False)
            assert ("can come back" in text) == (ComeBack(after.turn.key, action.seat) in offers)
        if isinstance(action, ComeBack):
            assert ("at once" in text) != game.players(after.state)[action.seat].away
        if not game.outcome(after.state).is_contest:
            assert " win" not in text


@pytest.mark.parametrize(("name", "index"), WAYS)
def test_a_question_holds_no_secret(name, index):
    rng = Random(1)
    for match, action in questions(name, index)[::2]:
        assert forecast(redraw(match, None, rng), action) == forecast(match, action)


@pytest.mark.parametrize(("name", "index"), WAYS)
def test_every_change_has_its_words(name, index):
    for match, action in questions(name, index):
        assert forecast(match, action).changes <= guide(name).changes().keys()
