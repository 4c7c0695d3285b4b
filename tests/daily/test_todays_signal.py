"""Today's signal: the same puzzle for everyone, a save of its own, and a run of days."""

import json
import os
import subprocess
import sys
from datetime import date, timedelta
from random import Random

import pytest

from app.tablets import export, go, host, take
from app.test_missions import at, text, votes
from signaltable import deck
from signaltable.core.card_pool import CardPool
from signaltable.games.first_contact.daily.game import GAME
from signaltable.games.first_contact.missions.campaign import run_of_days
from signaltable.games.first_contact.missions.terms import MISSIONS, of_the_day
from signaltable.simulate import main, new_match
from signaltable.storage.results import all_records
from signaltable.ui.first_contact.missions.terms import new_twists
from signaltable.ui.result_picture import result_picture
from tools.headless import HeadlessApp
from tools.project import ROOT

DAYS = [(date(2027, 1, 1) + timedelta(n)).isoformat() for n in range(3 * 366)]


def dealt(day, pool=None, seed=0):
    return new_match(GAME, 1, day=day).deal(pool or CardPool(deck.card_ids()), Random(seed))


def on(app, day):
    app.today = lambda: day
    return app


def played(app, day, pattern):
    """A star in the pattern delivers every item."""
    go(on(app, day), "daily").tap("start")
    return votes(app, pattern.replace("*", "y" * of_the_day(day).goal))


def run(app):
    return run_of_days(all_records("daily", app.stores.past.results), app.today())


@pytest.fixture
def app():
    opened = HeadlessApp()
    opened.pass_mission(2)
    return opened


def test_it_opens_once_the_second_mission_is_won():
    app = go(at(2), "daily")
    assert (app.screen, ("daily", "") in app.controls()) == ("missions", False)
    app.tap("resume-game")
    go(votes(app, "yy"), "missions").tap("daily")
    app.tap("start")
    assert (app.match.game.name, app.match.state.day) == ("daily", app.today())


def test_its_deal_follows_from_the_date_alone_whatever_the_deck_or_the_cards_seen():
    children = deck.theme_cards("theme:children")
    assert dealt(DAYS[0]).log == dealt(DAYS[0], CardPool(children, children[:100]), seed=5).log
    assert dealt(DAYS[0]).state.cards != dealt(DAYS[1]).state.cards


def test_simulate_plays_that_days_deal_in_any_process():
    command = [
        sys.executable,
        "-m",
        "signaltable",
        "simulate",
        "first_contact",
        "--players",
        "1",
        "--daily",
        DAYS[2],
    ]
    state = dealt(DAYS[2]).state
    for seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": str(ROOT / "py")}
        report = json.loads(subprocess.check_output(command, env=environment))
        assert (report["daily"], report["field"]) == (DAYS[2], list(state.cards))
        assert report["pictures"] == {
            trait: card for each in state.requests for trait, card in each.new.items()
        }


@pytest.mark.parametrize("day", ["2027-02-30", "20270101", "today"])
def test_simulate_says_what_is_wrong_with_a_date(day, capsys):
    with pytest.raises(SystemExit):
        main(["first_contact", "--players", "1", "--daily", day])
    assert f"--daily must be a date such as 2027-01-31, not {day}" in capsys.readouterr().err


def test_every_mix_is_valid_and_allows_a_question_about_each_item():
    mixes = set(map(of_the_day, DAYS[:90]))
    assert all(terms.is_valid() and terms.allowance >= terms.goal * terms.price for terms in mixes)


def test_its_two_twists_are_mixed_from_those_of_the_missions():
    known = {new_twists(terms, is_daily=False)[0].name for terms in MISSIONS}
    mixes = {tuple(each.name for each in new_twists(of_the_day(day), is_daily=True)) for day in DAYS[:90]}
    assert len(mixes) == 7
    assert all(len(mix) == 2 and set(mix) <= known for mix in mixes)


@pytest.mark.parametrize("count", [20, pytest.param(len(DAYS), marks=pytest.mark.long)])
def test_every_day_has_a_deal(count):
    assert all(len(dealt(day).state.requests) == of_the_day(day).goal for day in DAYS[:count])


def test_it_has_its_own_save_and_belongs_to_the_date_of_its_deal(app):
    app.start("missions")
    played(app, DAYS[0], "yy")
    assert set(app.stores.running.waiting()) == {"missions", "daily"}
    votes(go(on(app, DAYS[1]), "resume-game", "daily"), "y" * (of_the_day(DAYS[0]).goal - 2))
    assert app.stores.past.results[-1].record == (DAYS[0], 3)


def test_the_first_try_counts(app):
    played(app, DAYS[0], "nnn").tap("rematch")
    votes(app, "y" * app.match.state.terms.goal)
    assert (run(app), "not the first try" in app.page.result.line) == (0, True)
    played(played(app, DAYS[1], "*"), DAYS[1], "nnn")
    assert run(app) == 1


@pytest.mark.parametrize("how", ["from the menu", "by starting over"])
def test_giving_it_up_is_a_loss_even_before_any_question(app, how):
    played(app, DAYS[0], "")
    if how == "from the menu":
        host(app, "end:").tap("rematch")
    else:
        go(app, "daily").tap("start")
        assert "Giving it up is a loss" in text(app)
        app.tap("start")
    votes(app, "y" * app.match.state.terms.goal)
    assert ([each.record[1] for each in app.stores.past.results[1:]], run(app)) == ([0, 3], 0)


def test_the_map_shows_the_run_of_days_won_worked_out_from_results(app):
    for day, pattern in zip(DAYS, ("*", "nnn", "*", "n*"), strict=False):
        played(app, day, pattern)
    assert "2 days in a row" in text(go(app, "daily"))
    assert [run(on(app, day)) for day in DAYS[3:6]] == [2, 2, 0]
    assert run(on(take(HeadlessApp(seed=2), export(app)), DAYS[3])) == 2


def test_changing_the_date_or_the_time_zone_loses_no_result(app):
    played(played(app, DAYS[0], "*"), DAYS[2], "*")
    assert run(played(app, DAYS[1], "*")) == 3
    assert [run(on(app, day)) for day in (DAYS[0], DAYS[400], DAYS[3])] == [3, 0, 3]


def test_share_gives_a_line_of_text_and_a_picture_that_spoil_nothing(app):
    played(app, DAYS[0], "n*")
    shared, picture = app.page.result, result_picture(app.page.result)
    assert shared.line == "Today’s signal ★★☆ · 2027-01-01 · ✗✓✓✓✓✓"
    assert [each.name for each in picture.pictures] == ["satellite-antenna"]
    assert [each.text for each in picture.texts] == [
        "Today’s signal",
        "2027-01-01 · ✗✓✓✓✓✓",
        "Signal Table",
    ]
