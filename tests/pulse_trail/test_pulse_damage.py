"""Damaged saves, stray taps and a host who tries everything."""

from dataclasses import replace
from random import Random

import pytest

from pulse_trail.playing import POOL, RIGHT, Play
from pulse_trail.secrets_of_pulse_trail import redraw
from signaltable.core.actions import Action, ComeBack, DealAgain, HandToBot, Leave, Refusal
from signaltable.core.players import Player, Strength
from signaltable.core.turns import Tap
from signaltable.games.pulse_trail.actions import Deal, Enter, Offer, Order, Pause, Publish
from signaltable.games.pulse_trail.draft import Draft
from signaltable.games.pulse_trail.facts import Fact
from signaltable.games.pulse_trail.game import GAME
from signaltable.games.pulse_trail.options import TEMPOS, Options
from signaltable.simulate import new_match

PANEL = POOL.cards[:6]
TRUE = (Fact("has", 0),)
BAD_ROUTES = [(), (0, 1, 2), (0, 1, 2, 2), (0, 1, 2, 6), (-1, 0, 1, 2), (0, 1, 2, 3, 4)]
ANN = Player("Ann")


def dealing():
    return new_match(GAME, 4).must_play(Order((0, 1, 2, 3)))


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        ((ANN,) * 3, Options(), "head_count"),
        ((ANN,) * 13, Options(), "head_count"),
        ((replace(ANN, mates=("Bo", "Cy")),) * 5, Options(crews=5), "head_count"),
        ((ANN,) * 4, Options(level="absurd"), "bad_options"),
        ((ANN,) * 4, Options(crews=4), "bad_crews"),
        ((replace(ANN, mates=("Bo", "Cy", "Di")), ANN, ANN, ANN), Options(crews=4), "bad_crews"),
        ((replace(ANN, bot=Strength.SKILLED, mates=("Bo",)), ANN, ANN, ANN), Options(crews=4), "bad_crews"),
        ((replace(ANN, away=True), ANN, ANN, ANN), Options(), "seat_away"),
    ],
)
def test_a_bad_set_up_is_refused(players, options, cause):
    assert GAME.start(players, options) == Refusal(cause)


@pytest.mark.parametrize("seats", [(), (0, 1, 2), (0, 1, 2, 2), (1, 2, 3, 4), (0, 1, 2, 3, 4)])
def test_the_order_must_hold_each_seat_once(seats):
    assert new_match(GAME, 4).play(Order(seats)) == Refusal("bad_order")


@pytest.mark.parametrize("panel", [PANEL[:5], (*PANEL, "more"), (*PANEL[:5], PANEL[0]), (*PANEL[:5], "")])
def test_a_panel_must_be_six_different_cards(panel):
    match = dealing()
    assert match.play(Deal(match.turn.key, panel, RIGHT)) == Refusal("bad_panel")


@pytest.mark.parametrize("route", BAD_ROUTES)
def test_a_route_must_be_four_different_cards_of_the_panel(route):
    match, play = dealing(), Play().publish()
    assert match.play(Deal(match.turn.key, PANEL, route)) == Refusal("bad_route")
    assert play.refusal(Enter(play.key, 1, route)) == "bad_route"


@pytest.mark.parametrize(
    "packet",
    [
        (),
        TRUE * 3,
        (Fact("lacks", 0),),
        (Fact("lacks", 6),),
        (Fact("lacks", -1),),
        (Fact("has", 0, p=1),),
        (Fact("at", 0),),
        (Fact("not_at", 0, p=4),),
        (Fact("before", 0),),
        (Fact("before", 0, 0),),
        (Fact("before", 0, 1, 2),),
        (Fact("apart", 0, 9),),
    ],
)
def test_an_offer_must_be_three_packets_of_true_facts_but_in_no_band(packet):
    match = dealing()
    match = match.must_play(Deal(match.turn.key, PANEL, RIGHT))
    key = match.turn.key
    assert match.play(Offer(key, (TRUE, TRUE, packet))) == Refusal("bad_packet")
    assert match.play(Offer(key, (TRUE, TRUE))) == Refusal("bad_packet")
    assert match.play(Offer(key, (TRUE, TRUE, TRUE))).state.phase == "choose"


@pytest.mark.parametrize("number", [-1, 4, 2**50])
def test_numbers_out_of_range_are_refused(number):
    choosing, attempting = Play(), Play().publish()
    key = choosing.key
    for action in (Publish(key, number), Leave(key, number), ComeBack(key, number), Pause(key, number, 1)):
        assert choosing.refusal(action)
    assert choosing.refusal(HandToBot(key, number, Strength.SKILLED))
    assert attempting.refusal(Enter(f"1.1.attempt.{number}", number, RIGHT))


def test_the_operator_makes_no_attempt_and_a_strange_action_is_refused():
    play = Play().publish()
    assert play.refusal(Enter("1.1.attempt.0", 0, RIGHT)) == play.refusal(Action()) == "not_now"


@pytest.mark.parametrize(
    "places", [(), (0, 1, 2), (0, 0, 1, 2), (0, 1, 2, 6), (-1, None, None, None), (None,) * 5]
)
def test_a_damaged_draft_is_cleaned(places):
    view = Play().publish().view(1)
    damaged = Draft(packet=1, places=places, marks=(9, 2, 2, -1), turn=view.key, deal=view.deal)
    assert GAME.clean_draft(view, damaged) == Draft(marks=(2,), turn=view.key, deal=view.deal)


@pytest.mark.parametrize("arg", ["", "-1", "6", "x", "١", "9" * 5000])
def test_a_tap_with_a_bad_argument_changes_nothing(arg):
    for play in (Play(), Play().publish().tap("card", 0)):
        view, draft = play.view(play.turn.seat), play.draft(play.turn.seat)
        for action in ("packet", "card", "slot", "mark", "reveal", "nonsense"):
            assert GAME.tap(view, draft, Tap(action, arg)) == (draft, None)


@pytest.mark.parametrize("seed", range(30))
def test_a_match_ends_in_a_valid_state_whatever_the_host_does(seed):
    rng, seats = Random(seed), 4 + seed % 4
    match, keys = new_match(GAME, seats, tempo=TEMPOS[seed % 3]).deal(POOL, rng), []
    while turn := match.turn:
        if turn.key not in keys[-1:]:
            assert turn.key not in keys
            keys.append(turn.key)
        assert turn.actor is None or not match.state.players[turn.actor].away
        seat, action = rng.randrange(seats), GAME.random_move(match.state, rng)
        if rng.random() < 0.2:
            asked = [Leave(turn.key, seat), HandToBot(turn.key, seat, Strength.SKILLED), DealAgain(turn.key)]
            (action,) = rng.choices([*asked, ComeBack(turn.key, seat)], [6, 1, 1, 12])
            other = redraw(match.state, seat, rng)
            assert GAME.view(other, seat) == GAME.view(match.state, seat)
            refused = isinstance(match.play(action), Refusal)
            assert refused == isinstance(GAME.apply(other, action), Refusal)
            if refused:
                continue
        match = match.must_play(action)
        assert isinstance(match.play(action), Refusal)
        match = match.deal(POOL, rng)
    past = match.state.past
    assert match.state.totals == tuple(sum(round_.points[seat] for round_ in past) for seat in range(seats))
    assert len({round_.operator for round_ in past}) == len(past)
