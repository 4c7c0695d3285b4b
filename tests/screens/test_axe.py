"""WCAG 2.2 AA, as far as axe-core can judge it."""

from contextlib import closing

import pytest

from screens.inspector import Auditor, representatives
from tools.sheets.preview import PHONE, TABLET, THEMES
from tools.sheets.scenes import GROUPS, OTHER_DEVICES, scenes


@pytest.mark.parametrize("group", GROUPS)
def test_axe_finds_nothing_in_either_theme(auditor, group):
    assert auditor.violations(representatives(scenes(group, "en")), "en", THEMES) == []


@pytest.mark.long
@pytest.mark.parametrize(("language", "size"), [("en", TABLET), ("ru", PHONE)], ids=["tablet", "phone"])
@pytest.mark.parametrize("group", GROUPS)
def test_axe_finds_nothing_in_any_scene(browser, group, language, size):
    with closing(Auditor(browser, size)) as auditor:
        assert auditor.violations(scenes(group, language), language, THEMES) == []


@pytest.mark.parametrize("group", OTHER_DEVICES)
@pytest.mark.long
def test_axe_finds_nothing_on_other_devices(browser, group):
    with closing(Auditor(browser, OTHER_DEVICES[group][0])) as auditor:
        assert auditor.violations(representatives(scenes(group, "en")), "en", THEMES) == []
