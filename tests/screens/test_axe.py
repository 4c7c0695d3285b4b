"""WCAG 2.2 AA, as far as axe-core can judge it."""

import re
from contextlib import closing

import pytest

from screens.inspector import Auditor
from tools.sheets.easel import LANDSCAPE, PHONE, THEMES
from tools.sheets.scenes import GROUPS, scenes


def unlike(all_scenes):
    """The scenes that bring a screen, a class, a role or a control that no earlier one had."""
    known = set()
    for scene in all_scenes:
        values = re.findall(r' (?:class|role|data-screen|data-action)="(.*?)"', scene.html)
        parts = set(re.sub(r"hue-\d", "", " ".join(values)).split())
        if parts - known:
            known |= parts
            yield scene


@pytest.mark.parametrize("group", GROUPS)
def test_axe_finds_nothing_in_either_theme(auditor, group):
    assert auditor.violations(unlike(scenes(group, "en")), "en", THEMES) == []


@pytest.mark.long
@pytest.mark.parametrize(("language", "size"), [("en", LANDSCAPE[0]), ("ru", PHONE)], ids=["tablet", "phone"])
@pytest.mark.parametrize("group", GROUPS)
def test_axe_finds_nothing_in_any_scene(browser, group, language, size):
    with closing(Auditor(browser, size)) as auditor:
        assert auditor.violations(scenes(group, language), language, THEMES) == []
