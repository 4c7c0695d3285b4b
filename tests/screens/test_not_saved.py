"""The sign that saving fails is in sight on every screen, however far it is scrolled."""

import re
from contextlib import closing
from importlib import import_module

import pytest

from screens.inspector import Inspector
from signaltable.shell.shell import Shell
from tools.sheets.preview import TIGHTEST, TV
from tools.sheets.scene_builder import Scene
from tools.sheets.scenes import GROUPS

HIDDEN_SIGN = ("hiddenSign",)
IN_THE_SHORT_RUN = ("shell", "missions")  # every game has the same frame


@pytest.fixture(scope="module")
def smallest(browser):
    with closing(Inspector(browser, [size for size in TIGHTEST if size != TV])) as inspector:
        yield inspector


@pytest.mark.parametrize(
    "group",
    [each if each in IN_THE_SHORT_RUN else pytest.param(each, marks=pytest.mark.long) for each in GROUPS],
)
def test_every_screen_keeps_the_sign_in_sight_and_clear_of_its_controls(smallest, monkeypatch, group):
    page_model = Shell.page_model
    monkeypatch.setattr(
        Shell, "page_model", lambda *given: page_model(*given)._replace(not_saving="unavailable")
    )
    made = import_module(f"tools.sheets.scenes.{group}").scenes("ru")
    # The fullest scene of each screen, of those that the shell drew.
    in_order = sorted((scene for scene in made if scene.shows), key=lambda scene: len(scene.html))
    fullest = {re.search('data-screen="(.*?)"', scene.html)[1]: scene for scene in in_order}
    (found,) = smallest.measure(fullest.values(), "ru", HIDDEN_SIGN)
    assert fullest
    assert [(scene.name, str(size), fault) for scene, size, fault in found] == []


@pytest.mark.parametrize(
    ("fault", "body"),
    [
        ("missing", ""),
        ("out of sight", '<p class="not-saved">Not saved</p><p style="height:2000px"></p>'),
        ("covered", '<p class="not-saved">Not saved</p><p style="position:fixed;inset:0"></p>'),
        (
            "over go",
            '<p class="not-saved" style="position:fixed">Not saved</p><button data-action="go"></button>',
        ),
    ],
)
def test_a_bad_page_shows_its_fault(smallest, fault, body):
    (found,) = smallest.measure([Scene("bad", f"<main>{body}</main>")], "en", HIDDEN_SIGN)
    assert [each for _scene, _size, each in found] == [fault] * len(smallest.sizes)
