"""The sheets leave nothing out."""

import re
from typing import get_args

import pytest

from signaltable import deck, games
from signaltable.shell.notices import AnyNotice
from signaltable.shell.places import Place
from signaltable.shell.questions import Question
from signaltable.ui import icons
from signaltable.ui.language import LANGUAGES
from signaltable.ui.screen import screens
from tools.sheets import output
from tools.sheets.scenes import GROUPS, OTHER_DEVICES, scenes

SHELL_SCREENS = {kind.__name__ for kind in get_args(Place | Question | AnyNotice)} - {"Confirm", "Notice"}


def found(pattern, group):
    return {each for scene in scenes(group, "en") for each in re.findall(pattern, scene.html)}


def every_scene():
    return [scene for group in GROUPS for scene in scenes(group, "en")]


def shell_screens_missing_from(drawn):
    return SHELL_SCREENS - {scene.shows for scene in drawn}


def game_screens_missing_from(drawn, game):
    return set(screens(game).names) - {re.search('data-screen="(.*?)"', scene.html)[1] for scene in drawn}


def test_every_place_question_and_notice_has_a_scene():
    assert shell_screens_missing_from(every_scene()) == set()


@pytest.mark.parametrize("game", games.playable())
def test_every_screen_of_a_game_has_a_scene(game):
    assert game_screens_missing_from(scenes(game, "en") + scenes("phone", "en"), game) == set()


@pytest.mark.parametrize(
    ("scene", "missed"),
    [("shell.lost", "SaveLost"), ("shell.forget", "DeleteList"), ("shell.displaced", "OpenInAnotherTab")],
)
def test_a_shell_screen_with_no_scene_is_found(scene, missed):
    assert shell_screens_missing_from(each for each in every_scene() if each.name != scene) == {missed}


def test_a_games_screen_with_no_scene_is_found():
    others = [scene for scene in scenes("pulse_trail", "en") if "past-round" not in scene.name]
    assert game_screens_missing_from([*others, *scenes("phone", "en")], "pulse_trail") == {"past-round"}


@pytest.mark.parametrize("group", GROUPS)
def test_scenes_have_names_of_their_own(group):
    names = [scene.name for scene in scenes(group, "en")]
    assert len(names) == len(set(names))


@pytest.mark.parametrize("group", [*GROUPS, *OTHER_DEVICES])
def test_every_picture_on_a_screen_is_in_the_site(group):
    assert found('href="#icon-(.*?)"', group) - set(icons.ICONS) == set()
    assert set() < found(' pic-(.*?)[ "]', group) <= {*icons.PICTURES, *deck.pictures()}


@pytest.mark.parametrize("game", ["pulse_trail", "open_table"])
def test_a_game_on_one_device_never_calls_it_a_tablet_since_it_may_be_a_phone(game):
    assert found(r"(?i)>([^<]*\btablet[^<]*)", game) == set()


def test_the_output_has_a_sheet_for_each_language_and_theme(browser, tmp_path):
    index = output.draw(browser, output.parse([r"shell\.home$", "--scale", "0.1", "--out", str(tmp_path)]))
    files = re.findall('<img src="(.*?)"', index.read_text(encoding="utf-8"))
    assert files == [f"shell.home.{code}.{theme}.png" for code in LANGUAGES for theme in ("dark", "light")]
    assert len({(tmp_path / file).read_bytes() for file in files}) == 4
