"""Each checker can fail: it is given a small page with just the fault that it looks for."""

import pytest

from tools.sheets.preview import PHONES, THEMES, TIGHTEST
from tools.sheets.scene_builder import Scene

BAD_PAGES = {
    "cut off": ("clipped", '<p style="width:30px;overflow:hidden;white-space:nowrap">A long line</p>'),
    "spilt": ("clipped", '<p style="height:20px;width:60px;background:#333">One two three four</p>'),
    "on text": ("overlap", '<p>One</p><p style="margin-top:-1.7rem">Two</p>'),
    "on an icon": ("overlap", '<p><svg class="icon" style="margin-right:-1em"></svg>Two</p>'),
    "on a card": (
        "broken",
        '<p class="card" style="width:60px"><span class="name">helicopter</span></p>',
    ),
    "tiled": ("tiled", '<span class="picture pic-key" style="background:white"></span>'),
    "too wide": ("sideways", '<p style="width:2400px">Wide</p>'),
    "too low": ("small", '<button style="min-height:47px">Tap</button>'),
    "cut short": ("no sign of more", '<p style="height:30px;overflow-y:auto">One<br>Two<br>Three</p>'),
    "too tall": ("scroll", '<p style="height:1400px">Tall</p>'),
}


def page(body, **more):
    return Scene("bad", f"<main>{body}</main>", **more)


def kinds(faults):
    return {kind for kind, _scene, _what in faults}


@pytest.mark.parametrize("name", BAD_PAGES)
def test_a_bad_page_shows_its_fault_and_no_other(inspector, name):
    kind, body = BAD_PAGES[name]
    faults = inspector.faults([page(body, still=True)], "en")
    assert kinds(faults) == {kind}
    assert {size for sizes in faults.values() for size in sizes} == set(map(str, TIGHTEST))


def test_a_main_button_below_the_fold_is_found_on_a_page_that_may_scroll(inspector):
    tall = page('<p style="height:1400px">Tall</p><button class="button primary" data-action="go"></button>')
    larger = [str(size) for size in TIGHTEST if size not in PHONES]
    assert inspector.faults([tall], "en") == {("below", "bad", "go"): larger}


def test_a_fault_that_only_large_text_brings_is_found(inspector):
    fixed = [page('<p style="height:30px;overflow:hidden">Fits</p>')]
    assert inspector.faults(fixed, "en") == {}
    assert kinds(inspector.faults(fixed, "en", text=200)) == {"clipped"}


def test_axe_finds_a_nameless_button_and_text_that_fades_in_one_theme(auditor):
    found = auditor.violations([page('<button></button><p style="color:#ddd">Pale</p>')], "en", THEMES)
    assert [(theme, what.partition(":")[0]) for _scene, theme, what in found] == [
        ("dark", "button-name"),
        ("light", "color-contrast"),
    ]
