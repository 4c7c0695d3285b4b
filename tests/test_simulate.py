"""The `simulate` command, read as an outside tool would read it."""

import json
from contextlib import redirect_stdout
from functools import cache
from io import StringIO
from statistics import median

import pytest

from pulse_trail.playing import is_true
from signaltable import deck
from signaltable.simulate import main


def simulate(command):
    with redirect_stdout(StringIO()) as printed:
        assert main(command.split()) == 0
    return [json.loads(line) for line in printed.getvalue().splitlines()]


@cache
def reports():
    return simulate("pulse_trail --players 5 --games 200 --seed 1")


def rounds_of(reports):
    return [round_ for report in reports for round_ in report["rounds"]]


def attempts_of(reports):
    return [each for round_ in rounds_of(reports) for pulse in round_["pulses"] for each in pulse["attempts"]]


def test_a_report_names_the_game_the_players_their_totals_and_the_winners():
    assert len(reports()) == 200
    for report in reports():
        totals = [sum(round_["points"][seat] for round_ in report["rounds"]) for seat in range(5)]
        assert (report["game"], report["level"], report["totals"]) == ("pulse_trail", "standard", totals)
        assert report["players"] == [f"Player {seat}" for seat in range(1, 6)]
        assert report["winners"] == [seat for seat in range(5) if totals[seat] == max(totals)]


def test_a_reported_round_has_a_panel_from_the_deck_and_three_true_packets_a_pulse():
    cards = set(deck.card_ids())
    for round_ in rounds_of(reports()):
        assert len(cards.intersection(round_["panel"])) == 6
        for pulse in round_["pulses"]:
            assert len(pulse["offered"]) == 3
            assert all(is_true(fact, round_["route"]) for packet in pulse["offered"] for fact in packet)
            assert pulse["chosen"] in ([0] if pulse["timed_out"] else [0, 1, 2])


def test_a_reported_rounds_points_follow_from_one_attempt_a_pulse_by_each_unsolved_analyst():
    for round_ in rounds_of(reports()):
        points = dict.fromkeys(set(range(5)) - {round_["operator"]}, 0)
        for award, pulse in zip((300, 200, 100), round_["pulses"], strict=False):
            unsolved = [seat for seat in sorted(points) if not points[seat]]
            assert sorted(attempt["seat"] for attempt in pulse["attempts"]) == unsolved != []
            for attempt in pulse["attempts"]:
                entered = attempt["route"]
                hits = entered and sum(a == b for a, b in zip(entered, round_["route"], strict=True))
                assert attempt["hits"] == hits
                points[attempt["seat"]] = award if hits == 4 else 0
        assert len(round_["pulses"]) == 3 or all(points.values())
        points[round_["operator"]] = median(points.values())
        assert round_["points"] == [points[seat] for seat in range(5)]


def test_200_random_games_show_every_award_early_reveals_time_outs_and_a_shared_win():
    rounds = rounds_of(reports())
    assert {points for round_ in rounds for points in round_["points"]} == set(range(0, 301, 50))
    assert {len(round_["pulses"]) for round_ in rounds} == {1, 2, 3}
    assert {pulse["timed_out"] for round_ in rounds for pulse in round_["pulses"]} == {True, False}
    assert {attempt["hits"] for attempt in attempts_of(reports())} == {None, 0, 1, 2, 3, 4}
    assert any(len(report["winners"]) > 1 for report in reports())


def test_even_twelve_random_seats_have_early_reveals():
    rounds = rounds_of(simulate("pulse_trail --players 12 --games 10 --seed 1"))
    assert {len(round_["pulses"]) for round_ in rounds} == {1, 2, 3}


def test_the_bot_policy_never_misses_and_always_solves_the_easy_level():
    played = simulate("pulse_trail --players 4 --level easy --games 10 --seed 1 --policy bot")
    assert {report["level"] for report in played} == {"easy"}
    assert all(attempt["route"] for attempt in attempts_of(played))
    assert all(all(round_["points"]) for round_ in rounds_of(played))


def test_a_seed_repeats_its_games_and_no_seed_does_not():
    command = "pulse_trail --players 4"
    assert (
        simulate(f"{command} --seed 1") == simulate(f"{command} --seed 1") != simulate(f"{command} --seed 2")
    )
    assert simulate(command) != simulate(command)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("pulse_trail --players 3", "4 to 12 players, not 3"),
        ("pulse_trail --players 13", "4 to 12 players, not 13"),
        ("pulse_trail --players 4 --level absurd", "easy, standard, hard, not 'absurd'"),
        ("pulse_trail --players 4 --games 0", "at least 1, not 0"),
        ("first_contact --players 4 --open-table teams", "has no open table"),
        ("pulse_trail --players 3 --open-table teams", "at least 4 players"),
        ("pulse_trail --players 13 --open-table together", "1 to 12 players"),
        ("pulse_trail --players 1 --open-table together --opinions", "at least 2 players"),
        ("first_contact --players 4 --opinions", "has no opinions"),
        ("chess --players 4", "invalid choice"),
    ],
)
def test_a_bad_command_gets_a_message_naming_the_cause(command, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        simulate(command)
    assert cause in capsys.readouterr().err


def test_the_open_table_is_reported_as_pulse_trail_with_its_teams():
    (alone,) = simulate("pulse_trail --players 1 --open-table together --policy bot")
    (teams,) = simulate("pulse_trail --players 5 --open-table teams")
    assert (alone["game"], alone["open_table"], alone["teams"]) == ("pulse_trail", "together", [[0]])
    assert [round_["operator"] for round_ in alone["rounds"]] == [None] * 4
    assert (teams["open_table"], teams["teams"], len(teams["totals"])) == ("teams", [[0, 1, 2], [3, 4]], 2)


@pytest.mark.parametrize("policy", ["random", "bot"])
def test_opinions_seat_people_and_add_the_hand_and_the_opinions_to_each_round(policy):
    command = f"pulse_trail --players 4 --open-table teams --policy {policy} --seed 1"
    (report,), (plain,) = simulate(command + " --opinions"), simulate(command)
    assert report.keys() == plain.keys()
    for round_, plain_round in zip(report["rounds"], plain["rounds"], strict=True):
        assert round_.keys() ^ plain_round.keys() == {"hand", "opinions"}
        assert (len(set(round_["hand"])), len(round_["opinions"])) == (6, 4)
        assert set(round_["opinions"]) <= {*round_["hand"], None}
        assert [len(pulse["offered"]) for pulse in round_["pulses"]] == [0, 3, 3][: len(round_["pulses"])]
        assert len(plain_round["pulses"][0]["offered"]) == 3


def test_an_expedition_is_reported_field_by_field_and_an_ordinary_game_as_before():
    (report,), (ordinary,) = (
        simulate(f"first_contact --players 5 --seed 1{e}") for e in (" --expedition", "")
    )
    assert {"field", "needs", "turns"} <= set(ordinary).difference(report)
    assert (report["expedition"], len(report["fields"])) == (True, 3)
    for alien, items in report["items"].items():
        own = [
            (turn, field["needs"][alien])
            for field in report["fields"]
            for turn in field["turns"]
            if str(turn["seat"]) == alien
        ]
        assert sum(len(set(turn["delivered"]) & set(needs)) for turn, needs in own) == items
