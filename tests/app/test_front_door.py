"""From Play to the first turn, and the menu in mid-game, as a host meets them."""

import re

import pytest

from app.tablets import go, text
from signaltable import games
from tools.headless import HeadlessApp

PULSE, CONTACT = "pulse_trail", "first_contact"


def party_of(size):
    app = go(HeadlessApp(), "setup", PULSE)
    for _ in range(4, size):
        app.tap("add", "")
    for _ in range(size, 4):
        app.send("remove", 0)
    return go(app, "back")


def chosen_way(app):
    (action,) = re.findall(r'class="way pressed" data-action="(.*?)"', app.html)
    return action


def is_warned(app):
    return 'class="fault"' in app.html or "banner advice" in app.html


@pytest.mark.parametrize("game", games.main_games())
@pytest.mark.parametrize("size", range(1, 13))
def test_any_party_first_meets_a_way_that_seats_it_within_35_minutes(game, size):
    app = go(party_of(size), "setup", game)
    assert app.shell.page_model().content.setup.minutes <= 35
    assert not is_warned(app)
    assert ("start", "") in app.controls()
    own_rules = {PULSE: (4, 5), CONTACT: range(2, 8)}
    assert (chosen_way(app) == "main-game") == (size in own_rules[game])


def test_the_way_follows_the_party_on_the_same_page():
    app = go(HeadlessApp(), "setup", PULSE)
    seen, scene = [chosen_way(app)], app.page.scene
    for action, arg in (("add", ""), ("add", ""), ("remove", 5), ("remove", 4), ("remove", 3)):
        app.send(action, arg)
        seen.append(chosen_way(app))
    assert seen == ["main-game", "main-game", "open-table", "main-game", "main-game", "open-table"]
    assert app.page.scene == scene
    assert go(app, "start").match.game.name == "open_table"


@pytest.mark.parametrize("choice", [("main-game",), ("level", "easy"), ("word-list", "")])
def test_a_way_stays_once_the_host_has_chosen_it_or_one_of_its_options(choice):
    app = go(go(HeadlessApp(), "setup", PULSE), *choice)
    for _ in range(5):
        app.tap("add", "")
    go(app, "person", 0).tap("later", 0)
    assert (chosen_way(app), is_warned(app)) == ("main-game", True)
    assert go(app, "start").match.game.name == PULSE


@pytest.mark.parametrize(
    ("game", "options", "size", "way"),
    [
        ("open_table", (), 4, "open-table"),
        (PULSE, (), 9, "main-game"),
        (CONTACT, (("expedition", None),), 4, "expedition"),
        ("missions", (), 4, "missions"),
    ],
)
def test_set_up_opens_on_the_way_last_played_even_after_a_reload(game, options, size, way):
    app = party_of(size).start(game, *options)
    go(app, "home").reload()
    assert chosen_way(go(app, "setup", games.base(game))) == way


def test_looking_at_a_way_the_other_game_and_play_with_bots_leave_the_last_way_as_it_is():
    app = go(HeadlessApp().start("open_table"), "home")
    for tap in (("setup", PULSE), ("main-game",), ("back",), ("play-alone", PULSE), ("home",)):
        app.tap(*tap)
    go(app.start(CONTACT), "home")
    assert chosen_way(go(app, "setup", PULSE)) == "open-table"


def test_the_way_last_played_gives_way_when_it_cannot_seat_the_party():
    app = go(go(HeadlessApp().start(PULSE), "home"), "setup", PULSE)
    app.send("rest", 0)
    assert (chosen_way(app), is_warned(app)) == ("open-table", False)


def test_missions_is_a_way_in_set_up_that_shows_the_party_and_leads_on_to_the_map():
    app = go(go(HeadlessApp(), "setup", CONTACT), "missions")
    assert (app.screen, chosen_way(app), "4 players" in text(app.html)) == ("setup", "missions", True)
    assert [arg for action, arg in app.controls() if action in ("word-list", "words")] == [
        "",
        "theme:children",
    ]
    assert go(app, "start").screen == "missions"
    assert chosen_way(go(go(app, "back"), "expedition", CONTACT)) == "expedition"
    assert go(go(app, "back"), "missions").screen == "missions"


@pytest.mark.parametrize("game", games.main_games())
@pytest.mark.parametrize("other", [1, -1])
def test_main_game_is_one_button_that_chooses_the_games_own_rules(game, other):
    app = go(HeadlessApp(), "setup", game)
    ways = re.findall(r'class="way[^"]*" data-action="(.*?)"', app.html)
    assert ways.count("main-game") == 1
    for action in (ways[other], "main-game", "start"):
        app.tap(action)
    assert app.match.game.name == game
    assert not getattr(app.match.options, "expedition", False)


@pytest.mark.parametrize(("game", "count"), [(PULSE, 2), (CONTACT, 3)])
def test_each_way_says_who_it_is_for_from_what_age_and_how_long_it_takes(game, count):
    ways = re.findall(r'<button[^>]* class="way.*?</button>', go(HeadlessApp(), "setup", game).html)
    assert [bool(re.search(r" For .+ \d+\+ ≈ \d+ min", text(way))) for way in ways] == [True] * count


def test_the_menu_opens_on_what_a_table_needs_and_lists_each_person_once_under_their_team():
    app = go(HeadlessApp().start("open_table", ("form", "teams")), "menu")
    shown = text(app.html)
    assert re.search("Rules Someone saw the secret End the game early.*Resume Settings", shown)
    assert re.findall("Team \\w+|Fox|Owl|Panda|Frog", shown) == [
        "Team Sun",
        "Fox",
        "Owl",
        "Team Moon",
        "Panda",
        "Frog",
    ]
    settings = {"language", "theme", "sound", "hints", "files"}
    assert not settings & dict(app.controls()).keys()
    app.tap("settings")
    assert settings <= dict(app.controls()).keys()
    assert [go(app, "back").screen for _ in range(2)] == ["menu", "open-curtain"]


def test_with_no_match_to_manage_the_menu_is_the_settings():
    assert go(HeadlessApp(), "menu").screen == "settings"
    assert go(HeadlessApp().start(PULSE).play(), "menu").screen == "settings"


def test_one_button_takes_a_person_through_the_three_times():
    app, seen = go(HeadlessApp().start(PULSE), "menu"), []
    for _ in range(3):
        app.tap("own-time")
        seen.append(app.match.players_now[0].time)
    assert seen == ["double", "unlimited", "usual"]


@pytest.mark.parametrize(("form", "told"), [("teams", "Team Moon"), ("together", "the game")])
def test_a_newcomer_is_told_their_team(form, told):
    app = go(HeadlessApp().start("open_table", ("form", form), player_count=5), "menu")
    app.tap("newcomer", content="Ann")
    app.tap("seat-newcomer")
    assert app.page.spoken == f"Ann, you are in {told}."
    assert app.page.spoken in text(app.html)
    assert app.page.part  # so the page goes to its top, where that is
    assert 5 in go(app, "back").match.state.teams[-1]


@pytest.mark.parametrize("game", games.playable())
def test_a_replay_opens_on_its_first_step(game):
    app = go(go(HeadlessApp().start(game).play(), "home"), "archive")
    app.tap("watch")
    shown = app.shell.page_model().content
    assert (shown.step, shown.last_step > 0) == (0, True)
