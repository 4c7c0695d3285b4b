"""A good question wins and a careless one loses, for simulated people with disturbed labels."""

from itertools import pairwise
from statistics import mean

import pytest

from missions.playing import MESSAGE_FIRST
from signaltable.games.first_contact.missions.solver import by_the_deck
from signaltable.games.first_contact.missions.terms import MISSIONS, NUMBERS
from tools.benchmark import missions as calibration


def share(missions, plays, player):
    return mean(calibration.wins(calibration.play(mission, plays, player)) for mission in missions)


def test_good_questions_win_far_more_often_than_careless_ones_or_none():
    kinds = calibration.informed, calibration.careless(0), calibration.guessing(0)
    informed, *idle = (share((4, 7, 9), 12, player) for player in kinds)
    assert max(idle) < 0.15
    assert informed > 0.35


def test_random_questions_seldom_win_even_for_one_who_has_the_guests_own_labels():
    assert share((3, 6, 7, 10), 12, calibration.careless(0, by_the_deck)) < 0.35


def test_guessing_by_resemblance_is_right_at_once_about_a_third_of_the_time():
    ends = [end for mission in (4, 7, 8) for end in calibration.play(mission, 25, calibration.by_resemblance)]
    assert 0.2 < calibration.right_at_once(ends) <= 0.45
    assert calibration.wins(ends) < 0.25


def test_as_the_alien_true_symbols_at_random_lose():
    at_random, informed = (
        share((5, 11), 30, each) for each in (calibration.true_at_random, calibration.informed)
    )
    assert at_random < 0.25
    assert informed > 2 * at_random


@pytest.mark.parametrize("mission", [5, 11])
def test_as_the_alien_sending_whatever_was_taught_loses_even_with_the_earthlings_own_labels(mission):
    assert share((mission,), 30, calibration.careless_alien) < 0.25


@pytest.mark.parametrize("mission", NUMBERS[1:])
def test_each_twist_has_a_bot_that_ignores_it_and_plays_to_the_end(mission):
    (end,) = calibration.play(mission, 1, calibration.IGNORING_THE_TWIST[mission][1])
    assert end.won or end.lost


@pytest.mark.long
def test_what_a_choice_is_worth_keeps_to_its_targets():
    rows = {mission: calibration.measure(mission, calibration.PLAYS) for mission in NUMBERS}
    assert rows[1].informed >= 0.9
    assert rows[2].informed >= 0.85
    assert 0.35 <= rows[12].informed <= 0.6
    assert max(rows[later].informed - rows[earlier].informed for earlier, later in pairwise(NUMBERS)) <= 0.1
    assert max(rows[b].informed - rows[a].informed for a, b in pairwise(MESSAGE_FIRST)) <= 0.1
    for mission, row in rows.items():
        assert mission == 1 or row.ignoring <= row.informed - 0.05, mission
        assert mission not in MESSAGE_FIRST or row.its_first_cards <= 0.45, mission
        assert mission < 3 or row.careless_exact < 0.35, mission
        if MISSIONS[mission - 1].as_alien:
            assert max(row.at_random, row.careless_exact) < 0.25, mission
        elif mission >= 4:
            assert max(row.guessing, row.careless, row.resemblance) < 0.25, mission
            assert row.pairing <= row.informed - 0.15, mission
