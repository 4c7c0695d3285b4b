"""The sheets leave nothing out."""

import ast
import re

import pytest

from signaltable import deck, games
from signaltable.ui import icons
from signaltable.ui.language import LANGUAGES
from tools.project import SOURCES
from tools.sheets import output
from tools.sheets.scenes import GROUPS, scenes

UI = SOURCES / "signaltable" / "ui"
MAKERS = ("Screen", "_notice", "_question")


def screen_names(files):
    """The first argument of whatever makes a screen, where it is spelt out."""
    calls = (
        node
        for file in files
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MAKERS
    )
    return {
        name.value
        for call in calls
        for first in call.args[:1]
        for name in ([first.body, first.orelse] if isinstance(first, ast.IfExp) else [first])
        if isinstance(name, ast.Constant)
    }


def found(pattern, group):
    return {each for scene in scenes(group, "en") for each in re.findall(pattern, scene.html)}


@pytest.mark.parametrize("group", GROUPS)
def test_every_screen_has_a_scene(group):
    named = screen_names([*(UI / group).glob("*.py"), *(UI.glob("*.py") if group == "shell" else ())])
    drawn = found('data-screen="(.*?)"', group)
    if group == "shell":
        drawn = drawn.union(*(found('data-screen="(rules|replay)"', game) for game in games.NAMES))
    assert len(named) > 3
    assert named - drawn == set()


@pytest.mark.parametrize("group", GROUPS)
def test_scenes_have_names_of_their_own(group):
    names = [scene.name for scene in scenes(group, "en")]
    assert len(names) == len(set(names))


@pytest.mark.parametrize("group", GROUPS)
def test_every_picture_on_a_screen_is_in_the_sprite(group):
    assert found('href="#icon-(.*?)"', group) - set(icons.ICONS) == set()
    assert found('href="#pic-(.*?)"', group) - {*icons.PICTURES, *deck.pictures()} == set()


def test_the_album_has_a_sheet_for_each_language_and_theme(browser, tmp_path):
    index = output.draw(browser, output.parse([r"shell\.home$", "--scale", "0.1", "--out", str(tmp_path)]))
    files = re.findall('<img src="(.*?)"', index.read_text(encoding="utf-8"))
    assert files == [f"shell.home.{code}.{theme}.png" for code in LANGUAGES for theme in ("dark", "light")]
    assert len({(tmp_path / file).read_bytes() for file in files}) == 4
