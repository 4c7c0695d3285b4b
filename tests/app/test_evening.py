"""The party, and what is remembered between games."""

import re
from random import Random

import pytest

from app.tablets import go, host, until, wins, wins_in_order
from signaltable import deck, games
from signaltable.core.card_pool import CardPool
from signaltable.ui.screen import tile
from tools.headless import HeadlessApp, with_setup

GAME = "pulse_trail"


def setting_up(**options):
    app = HeadlessApp(**options)
    app.set_up(GAME)
    return app


def names(app):
    return [person.name for person in app.party.people]


def dealt(app):
    return [card for action in app.match.log for card in app.match.game.cards(action)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("   ", "Type a name."),
        ("\u200b", "Type a name."),
        ("x" * 25, "at most 24 characters"),
        (" oWL ", "This name is taken."),
        ("a\x00b", "cannot be shown"),
    ],
)
def test_a_bad_name_gets_a_message_and_stops_the_start(text, message):
    app = setting_up()
    app.tap("rename", 0, text)
    assert message in app.html
    app.send("start")
    assert (app.screen, names(app)[0]) == ("setup", "Fox")


def test_names_are_trimmed_and_one_that_is_freed_goes_to_the_field_that_waited():
    app = setting_up()
    app.tap("rename", 0, " owl ")
    app.tap("rename", 1, f"  {'я' * 24} ")
    assert names(app)[:2] == ["owl", "я" * 24]


def test_default_names_follow_the_language_and_stay_unique():
    app = setting_up()
    app.tap("rename", 0, "Сова")
    app.tap("rename", 3, "Тигр")
    app.tap("language", "ru")
    app.tap("add", "")
    assert names(app) == ["Сова", "Owl", "Панда", "Тигр", "Коала"]


def test_the_party_is_reordered_remembered_and_shared_by_the_games():
    app = setting_up()
    app.tap("later", 0)
    app.tap("earlier", 3)
    app.reload()
    for game in games.main_games():
        app.start(game).tap("menu")
        assert [player.name for player in app.match.players] == ["Owl", "Fox", "Frog", "Panda"]
        app.send("home")


def test_the_home_screen_says_which_games_fit():
    app = setting_up()
    for _ in range(5):
        app.tap("add", "")
    app.tap("back")
    assert "Fits your party of 9" in app.html
    assert "All together in Missions" in app.html


@pytest.mark.parametrize("game", games.main_games())
def test_a_cover_tells_the_truth_about_its_game(game):
    ways = [games.load(name) for name in games.ways_to_play(game)]
    assert set(tile(game).player_counts) == {count for way in ways for count in way.player_counts}


def test_wins_count_once_and_someone_can_join_between_games():
    app = HeadlessApp().start(GAME).play()
    winners = app.match.state.winners
    app.reload()
    app.reload()
    assert app.screen == "final"
    assert wins_in_order(app) == [seat in winners for seat in range(4)]
    app.start(GAME, player_count=5)
    assert len(app.match.players) == 5


def test_resetting_the_wins_asks_first():
    app = HeadlessApp().start(GAME).play()
    app.tap("setup")
    app.tap("new-evening")
    assert wins(app)
    app.tap("agree")
    assert (app.screen, wins(app)) == ("setup", {})


def test_a_rematch_does_not_seat_someone_who_left():
    app = HeadlessApp().start(GAME, player_count=5)
    for tap in (("menu",), ("ask", "leave:1"), ("agree",)):
        app.tap(*tap)
    app.play().tap("rematch")
    app.tap("start")
    assert [player.name for player in app.match.players] == ["Fox", "Panda", "Frog", "Tiger"]


def test_no_card_repeats_until_the_deck_runs_out_and_never_within_a_match():
    app, matches = HeadlessApp().start(GAME, player_count=12), []
    for _ in range(6):
        matches.append(dealt(app.play()))
        app.reload()
        app.tap("rematch")
    dealable = set(deck.card_ids()) - {player.avatar for player in app.match.players_now}
    whole_deck = [card for match in matches for card in match][: len(dealable) // 6 * 6]  # in whole panels
    assert len(set(whole_deck) & dealable) == len(whole_deck)
    assert all(len(set(match)) == 72 for match in matches)


def test_a_short_list_repeats_the_cards_seen_longest_ago():
    pool = CardPool(tuple("abcdef"), tuple("fedc"))
    assert sorted(pool.fresh(Random(1), 3, dealt="a")) == ["b", "e", "f"]


@pytest.mark.parametrize("cut_short", ["end:", "leave:0"])
def test_the_estimate_learns_from_whole_games_only(cut_short):
    app = host(until(HeadlessApp().start(GAME), lambda state: state.past), cut_short).play()
    assert app.setup(GAME).minutes == 18
    go(app, "home").start(GAME)
    app.wait(30 * 60_000)
    app.play()
    assert app.stores.past.results[-1].seconds == 1800
    assert app.setup(GAME).minutes == 24


@pytest.mark.parametrize("player_count", range(4, 13))
def test_set_up_offers_every_party_a_match_of_35_minutes_or_less(player_count):
    app = setting_up()
    for _ in range(4, player_count):
        app.tap("add", "")
    if app.setup(GAME).minutes > 35:
        app.tap("quicken")
    assert app.setup(GAME).minutes <= 35


def test_hints_retire_after_a_first_game_and_can_be_switched():
    app = HeadlessApp().start(GAME)
    assert "banner hint" in app.html
    app.play().tap("rematch")
    assert "banner hint" not in app.html
    for tap in (("menu",), ("settings",), ("hints", "on"), ("back",), ("back",)):
        app.tap(*tap)
    app.tap("hints", "off")
    assert "banner hint" not in app.html


@pytest.mark.parametrize("game", with_setup())
def test_a_past_game_steps_through_every_turn_from_every_seat(game):
    app = HeadlessApp().start(game).play()
    for tap in ("home", "archive", "watch"):
        app.tap(tap)
    pages = set()
    for step in range(app.shell.place.replay.last_step + 1):
        app.send("step", step)
        for seat in ("None", "0", "3"):
            app.tap("viewpoint", content=seat)
            pages.add(app.html)
            assert (app.screen, app.seat) == ("replay", None)
    assert len(pages) == 3 * (app.shell.place.replay.last_step + 1)


@pytest.mark.parametrize("seed", range(6))
def test_first_contacts_first_hint_names_a_trait_of_this_language(seed):
    app = HeadlessApp(seed=seed).start("first_contact")
    named = re.search("their word for “(.*?)”", app.html)[1]
    assert named in [deck.trait_name(trait, "en") for trait in app.model().view.traits]
