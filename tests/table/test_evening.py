"""The party, and what is remembered between games."""

import re
from random import Random

import pytest

from signaltable import deck, games
from signaltable.core.shoe import Shoe
from signaltable.table import archive
from signaltable.ui.screen import cover
from table.bench import Bench

GAME = "pulse_trail"


def setting_up(**options):
    bench = Bench(**options)
    bench.tap("setup", GAME)
    return bench


def names(bench):
    return [person.name for person in bench.table.party.people]


def dealt(bench):
    return [card for action in bench.match.log for card in bench.match.game.cards(action)]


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
    bench = setting_up()
    bench.tap("rename", 0, text)
    assert message in bench.html
    bench.send("start")
    assert (bench.screen, names(bench)[0]) == ("setup", "Fox")


def test_names_are_trimmed_and_one_that_is_freed_goes_to_the_field_that_waited():
    bench = setting_up()
    bench.tap("rename", 0, " owl ")
    bench.tap("rename", 1, f"  {'я' * 24} ")
    assert names(bench)[:2] == ["owl", "я" * 24]


def test_default_names_follow_the_language_and_stay_unique():
    bench = setting_up()
    bench.tap("rename", 0, "Сова")
    bench.tap("rename", 3, "Тигр")
    bench.tap("language", "ru")
    bench.tap("add", "")
    assert names(bench) == ["Сова", "Owl", "Панда", "Тигр", "Коала"]


def test_the_party_is_reordered_remembered_and_shared_by_the_games():
    bench = setting_up()
    bench.tap("later", 0)
    bench.tap("earlier", 3)
    bench.reload()
    for game in games.NAMES:
        bench.start(game).tap("menu")
        assert [player.name for player in bench.match.players] == ["Owl", "Fox", "Frog", "Panda"]
        bench.send("home")


def test_the_home_screen_says_which_games_fit():
    bench = setting_up()
    for _ in range(5):
        bench.tap("add", "")
    bench.tap("back")
    assert "Fits your party of 9" in bench.html
    assert "2 sit out" in bench.html


@pytest.mark.parametrize("game", games.NAMES)
def test_a_cover_tells_the_truth_about_its_game(game):
    assert cover(game).heads == games.load(game).heads


def test_wins_count_once_and_someone_can_join_between_games():
    bench = Bench().start(GAME).play()
    winners = bench.match.state.winners
    bench.reload()
    bench.reload()
    assert bench.screen == "final"
    assert [person.wins for person in bench.table.party.people] == [seat in winners for seat in range(4)]
    bench.start(GAME, heads=5)
    assert len(bench.match.players) == 5


def test_resetting_the_wins_asks_first():
    bench = Bench().start(GAME).play()
    bench.tap("setup")
    bench.tap("new-evening")
    assert any(person.wins for person in bench.table.party.people)
    bench.tap("agree")
    assert (bench.screen, {person.wins for person in bench.table.party.people}) == ("setup", {0})


def test_a_rematch_does_not_seat_someone_who_left():
    bench = Bench().start(GAME, heads=5)
    for tap in (("menu",), ("ask", "leave:1"), ("agree",)):
        bench.tap(*tap)
    bench.play().tap("rematch")
    bench.tap("start")
    assert [player.name for player in bench.match.players] == ["Fox", "Panda", "Frog", "Tiger"]


def test_no_card_repeats_until_the_deck_runs_out_and_never_within_a_match():
    bench, matches = Bench().start(GAME, heads=12), []
    for _ in range(6):
        matches.append(dealt(bench.play()))
        bench.reload()
        bench.tap("rematch")
    whole_deck = [card for match in matches for card in match][: len(deck.card_ids())]
    assert len(set(whole_deck)) == len(whole_deck)
    assert all(len(set(match)) == 72 for match in matches)


def test_a_short_list_repeats_the_cards_seen_longest_ago():
    shoe = Shoe(tuple("abcdef"), tuple("fedc"))
    assert sorted(shoe.fresh(Random(1), 3, dealt="a")) == ["b", "e", "f"]


def test_the_estimate_learns_from_whole_games_only():
    bench = Bench().start(GAME)
    bench.tap("menu")
    bench.tap("ask", "end:")
    bench.tap("agree")
    assert bench.table.lobby(GAME).minutes == 18
    bench.tap("rematch")
    bench.wait(30 * 60_000)
    bench.play()
    assert bench.table.memory.archive.entries[0].seconds == 1800
    assert bench.table.lobby(GAME).minutes == 24


@pytest.mark.parametrize("heads", range(4, 13))
def test_set_up_offers_every_party_a_match_of_35_minutes_or_less(heads):
    bench = setting_up()
    for _ in range(4, heads):
        bench.tap("add", "")
    if bench.table.lobby(GAME).minutes > 35:
        bench.tap("quicken")
    assert bench.table.lobby(GAME).minutes <= 35


def test_hints_retire_after_a_first_game_and_can_be_switched():
    bench = Bench().start(GAME)
    assert "banner hint" in bench.html
    bench.play().tap("rematch")
    assert "banner hint" not in bench.html
    bench.tap("menu")
    bench.tap("hints", "on")
    bench.tap("back")
    bench.tap("hints", "off")
    assert "banner hint" not in bench.html


def test_the_archive_keeps_the_newest_matches_and_no_more():
    bench, ids = Bench().start(GAME), []
    for _ in range(archive.MOST_MATCHES + 2):
        ids.append(bench.play().table.keeper.save.head.id)
        bench.tap("rematch")
    assert [entry.id for entry in bench.table.memory.archive.entries] == ids[:1:-1]
    assert sum(key.startswith("signaltable.archive.") for key in bench.storage.texts) == archive.MOST_MATCHES


@pytest.mark.parametrize("game", games.NAMES)
def test_a_past_game_steps_through_every_turn_from_every_seat(game):
    bench = Bench().start(game).play()
    for tap in ("home", "archive", "watch"):
        bench.tap(tap)
    pages = set()
    for step in range(bench.table.replay.last + 1):
        bench.send("step", step)
        for seat in ("None", "0", "3"):
            bench.tap("viewpoint", content=seat)
            pages.add(bench.html)
            assert (bench.screen, bench.seat) == ("replay", None)
    assert len(pages) == 3 * (bench.table.replay.last + 1)


@pytest.mark.parametrize("seed", range(6))
def test_first_contacts_first_hint_names_a_trait_of_this_language(seed):
    bench = Bench(seed=seed).start("first_contact")
    named = re.search("their word for “(.*?)”", bench.html)[1]
    assert named in [deck.trait_name(trait, "en") for trait in bench.table.stage().view.traits]
