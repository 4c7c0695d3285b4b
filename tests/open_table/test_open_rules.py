"""Open table's rules, with facts only."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from open_table.playing import POOL, attempt, people, play, refusal, to_attempt
from signaltable.core.actions import ComeBack, DealAgain, EndEarly, Leave, Refusal
from signaltable.core.match import Match
from signaltable.core.players import Player, Strength
from signaltable.core.turns import Tap
from signaltable.games.pulse_trail.actions import Continue, Ready, TimeOut
from signaltable.games.pulse_trail.facts import hits
from signaltable.games.pulse_trail.open_table.actions import Call, LockIn
from signaltable.games.pulse_trail.open_table.game import GAME
from signaltable.games.pulse_trail.open_table.options import Options, rounds_of, teams_of
from signaltable.games.pulse_trail.open_table.ranks import mean, rank
from signaltable.games.pulse_trail.options import TEMPOS
from signaltable.games.pulse_trail.routes import counting, left_by
from signaltable.simulate import new_match, play_out, steps
from tools.benchmark.open_table_bots import awards
from tools.benchmark.pulse_bots import mean as mean_award


def begin(count=4, **options):
    return new_match(GAME, count, facts_only=True, **options).deal(POOL, Random(1))


@pytest.mark.parametrize(
    ("misses", "solves", "points"), [(0, True, 300), (1, True, 200), (2, True, 100), (2, False, 0)]
)
def test_a_round_scores_by_its_pulse_and_is_then_revealed(misses, solves, points):
    match = begin()
    for _ in range(misses):
        match = attempt(match)
    match = play(attempt(match, solves=solves), Continue)
    assert (match.state.phase, match.state.totals) == ("reveal", (points,))


@pytest.mark.parametrize(
    ("tempo", "limits"), [("classic", (20, 60)), ("brisk", (20, 30)), ("relaxed", (None, None))]
)
def test_only_the_choice_and_the_attempt_have_clocks(tempo, limits):
    turns = {each.state.phase: each.turn for each in steps(begin(form="teams", tempo=tempo), Random(1))}
    assert (turns.pop("choose").seconds, turns.pop("attempt").seconds) == limits
    assert {phase: turn and turn.seconds for phase, turn in turns.items()} == dict.fromkeys(
        ("clues", "call", "count", "reveal", "over")
    )


def test_time_outs_send_the_first_packet_and_make_a_miss_that_nobody_calls():
    match = begin(form="teams")
    first = match.state.offered[0]
    match = play(play(play(match, TimeOut), Ready), TimeOut)
    (missed,) = match.state.round.attempts
    assert (match.state.round.packets, match.state.phase) == ((first,), "count")
    assert (missed.route, missed.hits, missed.call) == (None, None, None)
    assert play(match, Continue).state.phase == "choose"


def test_the_count_stays_closed_until_the_call_and_a_right_call_scores_fifty():
    match = to_attempt(begin(form="teams"))
    locked = play(match, LockIn, match.state.round.route)
    assert (GAME.view(locked.state, None).attempts[0].hits, locked.state.totals) == (None, (0, 0))
    assert [play(locked, Call, call).state.totals for call in (3, 4)] == [(300, 0), (300, 50)]
    assert [refusal(locked, Call, call) for call in (-1, 5)] == ["bad_call"] * 2


def test_the_last_word_goes_round_the_analysts_in_seating_order():
    state = play_out(begin(5), Random(2)).state
    holders = [(each.seat, round_.operator) for round_ in state.past for each in round_.attempts]
    last = -1
    for seat, operator in holders:
        assert seat == next(each % 5 for each in range(last + 1, last + 3) if each % 5 != operator)
        last = seat


@pytest.mark.parametrize(("count", "form"), [(2, "together"), (5, "together"), (5, "teams"), (12, "teams")])
def test_teams_take_rounds_in_turn_and_nobody_is_operator_twice_before_all_have_been(count, form):
    state = play_out(begin(count, form=form, rounds=12), Random(1)).state
    assert [each.team for each in state.past] == [n % len(state.teams) for n in range(12)]
    had = Counter()
    for round_ in state.past:
        assert round_.operator in state.teams[round_.team]
        assert had[round_.operator] == min(had[seat] for seat in state.teams[round_.team])
        had[round_.operator] += 1


def test_one_person_has_no_private_turn_and_a_bot_that_allows_for_their_counts():
    played = list(steps(begin(1, rounds=12), Random(1)))
    assert {each.turn.seat for each in played[:-1]} == {None}
    for round_ in played[-1].state.past:
        assert round_.operator is None
        known = left_by(())
        for pulse, tried in zip(round_.pulses, round_.attempts, strict=True):
            left = [(known & left_by([packet])).bit_count() for packet in pulse.offered]
            assert left[pulse.chosen] == min(left)
            known &= left_by([pulse.packet]) & (counting(tried.route, tried.hits) if tried.route else known)


def test_together_has_a_record_and_no_winner_and_an_early_end_has_neither():
    match = play(attempt(begin(level="hard"), solves=True), Continue)
    early = GAME.outcome(play(match, EndEarly).state)
    assert (early.scores, early.winners, early.record) == ((300,) * 4, (), None)
    for _ in range(3):
        match = play(attempt(attempt(match), solves=True), Continue)
    whole = GAME.outcome(play(match, Continue).state)
    assert (whole.winners, whole.record) == ((), ("hard", 225))


@pytest.mark.parametrize(("last_call", "winners"), [(0, (0, 1, 2, 3)), (4, (0, 1))])
def test_the_higher_total_wins_for_the_whole_team_and_equal_teams_share(last_call, winners):
    match = begin(form="teams")
    for call in (0, 0, 0, last_call):
        match = attempt(match, solves=True, call=call)
    assert GAME.outcome(play(play(match, Continue), Continue).state).winners == winners


def test_an_early_end_counts_a_round_that_only_awaits_its_reveal_and_no_other():
    match = begin(form="teams")
    unfinished = play(attempt(match, call=2), EndEarly).state
    assert (unfinished.totals, unfinished.winners, GAME.outcome(unfinished).was_played) == ((0, 0), (), False)
    assert play(attempt(match, solves=True), EndEarly).state.winners == (0, 1)


def test_a_round_dealt_again_keeps_its_operator_and_loses_its_calls():
    match = attempt(begin(12, form="teams"), call=2)
    again = play(match, DealAgain).state
    assert (match.state.totals, again.totals, again.round.attempts) == ((0, 50), (0, 0), ())
    assert again.round.operator == match.state.round.operator
    assert not set(again.round.panel) & set(match.state.round.panel)
    assert refusal(attempt(match, solves=True), DealAgain) == "not_now"


def test_the_bot_finishes_the_round_of_an_operator_who_leaves():
    match = begin()
    left = play(match, Leave, match.state.operator).state
    assert (left.phase, left.round.route) == ("attempt", match.state.round.route)
    assert GAME.view(left, match.state.operator).route is None


def test_an_operator_who_is_left_alone_gets_a_new_deal_and_a_team_keeps_its_last_member():
    match = begin(form="teams")
    operator = match.state.operator
    alone = play(match, Leave, 1 - operator)
    assert (alone.state.deal, alone.state.round.operator, alone.state.last_word) == (2, None, operator)
    assert refusal(alone, Leave, operator) == "last_of_team"


def test_a_newcomer_changes_nothing_before_joining_the_smaller_team():
    match = play(attempt(begin(5, form="teams"), solves=True), Continue)
    players = (*match.players, Player("Late", away=True))
    late = Match.must_begin(GAME, players, match.options).replay(match.log)
    assert late.state == replace(match.state, players=players)
    assert play(late, ComeBack, 5).state.teams == ((0, 1, 2), (3, 4, 5))


@pytest.mark.parametrize(
    ("count", "options", "rounds"),
    [
        (1, {}, 4),
        (7, {}, 7),
        (12, {}, 12),
        (12, {"tempo": "relaxed"}, 10),
        (7, {"form": "teams"}, 8),
        (12, {"form": "teams"}, 12),
    ],
)
def test_the_default_rounds_let_everyone_be_operator_as_far_as_time_allows(count, options, rounds):
    assert rounds_of(Options(**options), people(count)) == rounds


@pytest.mark.parametrize("tempo", TEMPOS)
@pytest.mark.parametrize("form", ["together", "teams"])
def test_twelve_people_fit_thirty_five_minutes(form, tempo):
    assert GAME.seconds(Options(form=form, tempo=tempo), people(12)) <= 35 * 60


@pytest.mark.parametrize("options", [Options(rounds=3), Options(rounds=13), Options(form="teams", rounds=5)])
def test_rounds_are_four_to_twelve_and_even_with_teams(options):
    assert GAME.start(people(4), options) == Refusal("bad_options")
    assert not isinstance(GAME.start(people(4), GAME.fit(options, people(4))), Refusal)


def test_the_host_moves_people_and_a_team_of_two_gets_someone_in_exchange():
    def moved(count, seat):
        options = GAME.choose(Options(form="teams"), people(count), Tap("change-team", str(seat)))
        return teams_of(options, people(count))

    assert teams_of(Options(form="teams"), people(5)) == ((0, 1, 2), (3, 4))
    assert moved(5, 0) == ((1, 2), (0, 3, 4))
    assert moved(4, 1) == ((0, 2), (1, 3))
    assert GAME.fit(Options(form="teams"), people(3)).form == "together"


def test_the_mean_is_rounded_and_ranked_by_level():
    assert [mean(500, 8), mean(400, 6)] == [63, 67]
    assert [rank(170, level, False) for level in GAME.levels] == [1, 3, 3]
    assert [rank(points, "standard", False) for points in (0, 74, 75, 300)] == [0, 0, 1, 4]


def test_bots_have_the_last_word_and_the_call_only_with_no_person_to_have_them():
    players = tuple(
        replace(each, bot=None if seat == 0 else Strength.NOVICE) for seat, each in enumerate(people(4))
    )
    for match in steps(Match.must_begin(GAME, players, Options(form="teams", rounds=8)), Random(1)):
        state = match.state
        if state.phase in ("attempt", "call"):
            is_persons = 0 in state.analysts if state.phase == "attempt" else state.round.team == 1
            assert (match.bot_in(match.turn) is None) == is_persons


@pytest.mark.parametrize("form", ["together", "teams"])
def test_the_report_adds_up(form):
    report = GAME.report(play_out(begin(6, form=form), Random(3)).state)
    totals = [0] * len(report["teams"])
    for round_ in report["rounds"]:
        for number, pulse in enumerate(round_["pulses"]):
            assert pulse["hits"] == (pulse["attempt"] and hits(round_["route"], pulse["attempt"]))
            assert (pulse["call"] is None) == (form == "together" or pulse["attempt"] is None)
            totals[round_["team"]] += (300 - 100 * number) * (pulse["hits"] == 4)
            totals[round_["team"] - 1] += 50 * (pulse["call"] is not None and pulse["call"] == pulse["hits"])
    assert (report["game"], report["open_table"], report["totals"]) == ("pulse_trail", form, totals)
    assert report["teams"] == ([[0, 1, 2], [3, 4, 5]] if form == "teams" else [[0, 1, 2, 3, 4, 5]])


def test_careful_bots_score_what_the_rules_expect():
    assert abs(mean_award(awards(Strength.EXPERT, "standard", rounds=240)) - 168) <= 15
