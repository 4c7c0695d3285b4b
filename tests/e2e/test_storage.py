"""Storage that is full, blocked, shared or damaged, and files that carry a game elsewhere."""

import json

import pytest

from e2e.hand_clock import HandClockTablet
from e2e.matches import download, go_home, moves, play_turn, start, uncover
from e2e.tablet import Tablet
from signaltable import games
from signaltable.storage import saves
from tools import chromium
from tools.headless import HeadlessApp

GAME = "pulse_trail"

FILL = """() => {
  for (let size = 1 << 22, key = 0; size; )
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
}"""

COOKIES_OFF = {"profile": {"default_content_setting_values": {"cookies": 2}}}


def second_tab(tablet):
    tab = Tablet(tablet.page.context.new_page(), tablet.url)
    tab.errors = tablet.errors
    return tab.open()


def publish(tablet):
    for action in ("lift", "packet", "confirm"):
        tablet.tap(action)


def export(tablet):
    tablet.tap("files")
    tablet.tap("export")
    assert "This file holds secrets" in tablet.text
    return download(tablet, "export")


def choose(tablet, file, content, then):
    file.write_bytes(content)
    with tablet.page.expect_file_chooser() as chooser:
        tablet.page.click("label.file")
    chooser.value.set_files(file)
    tablet.page.get_by_text(then).first.wait_for()


@pytest.fixture
def full(new_tablet):
    tablet = new_tablet()
    tablet.page.add_init_script(f"({FILL})()")
    return tablet


@pytest.fixture
def blocked(playwright, site, tmp_path):
    """Cookies are off in the browser's own settings, so localStorage and IndexedDB throw."""
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(COOKIES_OFF))
    program = chromium.find(playwright)
    with playwright.chromium.launch_persistent_context(tmp_path, **program, locale="en") as context:
        yield HandClockTablet(context.new_page(), site)


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_with_no_storage_the_app_starts_plays_says_so_and_exports(request, trouble):
    tablet = request.getfixturevalue(trouble)
    publish(start(tablet.open(), GAME))
    assert "Not being saved" in tablet.text
    (game,) = json.loads(export(tablet))["games"]
    assert saves.restore(game["save"]).match.state.phase == "attempt"
    assert tablet.errors == []


def test_in_full_storage_a_new_game_takes_the_place_of_a_replay_and_the_result_stays(tablet):
    played = HeadlessApp().start(GAME).play()
    played.tap("home")
    tablet.page.evaluate("texts => Object.assign(localStorage, texts)", played.storage.texts)
    tablet.page.evaluate(FILL)
    (result,) = played.stores.past.results
    publish(start(tablet.reload(), GAME))
    assert (tablet.match(GAME).state.phase, "Not being saved" in tablet.text) == ("attempt", False)
    assert (bool(tablet.stored(f"result.{result.id}")), tablet.stored(f"replay.{result.id}")) == (True, None)


def test_moves_that_did_not_fit_outlive_a_second_tab_and_are_saved_once_there_is_room(tablet):
    start(tablet, GAME)
    tablet.page.evaluate(FILL)
    publish(tablet)
    assert (tablet.match(GAME).state.phase, "Not being saved" in tablet.text) == ("choose", True)
    second_tab(tablet).page.close()
    tablet.tap("take-over")
    tablet.page.evaluate("localStorage.removeItem(0)")
    tablet.wait(2000)
    assert (tablet.match(GAME).state.phase, "Not being saved" in tablet.text) == ("attempt", False)


def test_the_tab_left_behind_covers_itself_never_writes_and_can_take_over(tablet):
    first = uncover(start(tablet, GAME), GAME)
    second = second_tab(first)
    first.page.wait_for_selector("[data-screen=displaced]")
    assert first.seat is None
    publish(second)
    second.page.close()
    stored = first.page.evaluate("({ ...localStorage })")
    first.wait(60_000)
    first.hide()
    first.page.keyboard.press("Escape")
    assert first.page.evaluate("({ ...localStorage })") == stored
    first.tap("take-over")
    first.tap("lift")
    assert first.screen == "analyst"


def test_a_page_that_back_restores_is_covered_and_reads_the_save_again(tablet):
    start(tablet, GAME)
    earlier = tablet.stored(f"save.{GAME}")
    publish(tablet)
    tablet.tap("lift")
    transition = "type => dispatchEvent(new PageTransitionEvent(type, { persisted: true }))"
    tablet.page.evaluate(transition, "pagehide")
    assert tablet.seat is None
    tablet.store(f"save.{GAME}", earlier)
    tablet.page.evaluate(transition, "pageshow")
    assert tablet.seat is None
    tablet.tap("lift")
    assert tablet.screen == "operator"


def test_both_games_move_to_another_tablet_which_first_refuses_bad_files_by_cause(
    tablet, new_tablet, tmp_path
):
    old, new, renamed = tablet, new_tablet(seed=2).open(), tmp_path / "renamed.txt"
    for game in games.main_games():
        play_turn(start(old, game), game)
        old.tap("home")
    file = export(old)

    new.tap("files")
    for content, cause in (
        (b"[" * 1_000_000, "nested too deeply"),
        (b'{"format":"signal-table","games":' + b'{"a":' * 500_000, "nested too deeply"),
        (file + b" " * 32 * 2**20, "the limit is 32 MB"),
        (b"\x89PNG\r\n\x1a\n\xff", "not a Signal Table file"),
        (file[:-40], "damaged or incomplete"),
        (file.replace(b'"packet":1', b'"packet":7'), "breaks the rules"),
    ):
        choose(new, renamed, content, cause)
        new.tap("back")
    assert new.stored(f"save.{GAME}") is None

    edited = json.dumps(json.loads(file), indent=2).replace("\n", "\r\n")
    choose(new, renamed, edited.encode("utf-8-sig"), "Games to continue: 2.")
    choose(new, renamed, edited.encode("utf-16"), "is here already")
    for game in games.main_games():
        assert moves(new, game) == moves(old, game)
        go_home(new)
        new.tap("resume-game", game)
        assert "This game’s secrets were saved to a file." in new.text
        play_turn(new, game)
        assert len(moves(new, game)) > len(moves(old, game))


def test_a_damaged_save_is_set_aside_for_download_and_its_valid_part_plays_on(tablet):
    start(tablet, GAME)
    publish(tablet)
    damaged = tablet.stored(f"save.{GAME}")[:-12]
    tablet.store(f"save.{GAME}", damaged)
    assert "The saved game was damaged" in tablet.reload().text
    tablet.tap("files")
    tablet.tap("export", "aside.1")
    assert json.loads(download(tablet, "export"))["aside"] == [damaged]
    tablet.tap("back")
    tablet.tap("resume-game")
    tablet.tap("lift")
    assert tablet.screen == "operator"
