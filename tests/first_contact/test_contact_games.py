"""Whole games by the random policy, and their reports."""

from random import Random

import pytest

from first_contact.playing import Play
from first_contact.secrets_of_first_contact import redraw
from signaltable import deck, simulate
from signaltable.core.card_pool import CardPool
from signaltable.games.first_contact.game import GAME


@pytest.fixture(scope="module")
def reports():
    rng, dealt = Random(1), simulate.new_match(GAME, 5).deal(CardPool(deck.card_ids()), Random(1))
    return [GAME.report(simulate.play_out(dealt, rng).state) for _ in range(200)]


def test_a_report_has_the_agreed_form():
    report = GAME.report(Play().send("alive", "big").votes(0).state)
    assert report["turns"] == [
        {"kind": "question", "seat": 1, "cells": [20, 21], "answer": "alive"},
        {
            "kind": "message",
            "seat": 0,
            "traits": ["alive", "big"],
            "meant": None,
            "votes": {"1": 0},
            "delivered": [0],
        },
    ]
    expected = {"game": "first_contact", "level": "standard", "players": ["A", "B"], "goal": 3, "given": []}
    expected |= {"aliens": [0], "earthlings": [1], "needs": {"0": [0, 1, 2, 3, 4]}, "tokens": {"1": 1}}
    assert report.items() >= expected.items()
    assert len(report["field"]) == len(report["language"]) == 25


def test_every_reports_winners_follow_from_its_turns_and_notes(reports):
    for report in reports:
        messages = [turn for turn in report["turns"] if turn["kind"] == "message"]
        ranks = {
            int(seat): (
                sum(message["votes"][seat] in message["delivered"] for message in messages),
                sum(pinned == meant for pinned, meant in notes.items()),
            )
            for seat, notes in report["notes"].items()
        }
        assert report["earthling_winners"] == [seat for seat in ranks if ranks[seat] == max(ranks.values())]
        assert report["alien_winners"] == [messages[-1]["seat"]]


def test_200_random_games_show_several_deliveries_at_once_wrong_notes_and_a_broken_tie(reports):
    def tied(report):
        return list(report["tokens"].values()).count(max(report["tokens"].values()))

    assert any(len(turn.get("delivered", ())) > 1 for report in reports for turn in report["turns"])
    assert any(pinned != meant for report in reports for pinned, meant in report["notes"]["2"].items())
    assert any(tied(report) > len(report["earthling_winners"]) for report in reports)
    assert any(len(report["earthling_winners"]) > 1 for report in reports)


@pytest.mark.parametrize("drawn", [False, True])
def test_a_redraw_changes_the_secrets_and_not_the_view(drawn):
    rng = Random(1)
    steps = list(simulate.steps(simulate.new_match(GAME, 5, level="easy", drawn=drawn), rng))
    for match in steps[:-1]:
        other = redraw(match.state, 2, rng)
        assert GAME.view(other, 2) == GAME.view(match.state, 2)
        assert GAME.view(other, 0).needs != GAME.view(match.state, 0).needs
        assert GAME.view(other, 0).language != GAME.view(match.state, 0).language
