"""Every window has one of the five shapes, and what all shapes share."""

from contextlib import closing
from itertools import product

import pytest

from screens.inspector import Inspector
from signaltable.ui import frame
from signaltable.ui import tags as h
from signaltable.ui.controls import scroller
from signaltable.ui.screen import Screen
from tools.build.styles import expand_shapes
from tools.project import ASSETS
from tools.sheets.preview import PHONE, SHAPES, SIZES, PreviewPage, Size
from tools.sheets.scene_builder import Scene

AT_EACH_SIZE = """([sizes, conditions]) => sizes.map(([width, height]) => {
  const frame = Object.assign(document.querySelector("iframe"), { width, height });
  frame.offsetWidth;
  const view = frame.contentWindow;
  const shapes = Object.keys(conditions).filter(name => view.matchMedia(conditions[name]).matches);
  return [shapes, view.getComputedStyle(view.document.documentElement).fontSize];
})"""


@pytest.fixture(scope="module")
def window(browser):
    with closing(Inspector(browser, [PHONE])) as inspector:
        yield inspector


def shapes_and_rems(window, sizes, text=100):
    named = (ASSETS / "styles/shapes.css").read_text(encoding="utf-8")
    conditions = {
        name: expand_shapes(f"{named}@media (--{name})").rpartition("@media ")[2] for name in SHAPES
    }
    window.set_text(text)
    return window.page.evaluate(AT_EACH_SIZE, [[list(size) for size in sizes], conditions])


@pytest.mark.parametrize("shape", SHAPES)
def test_each_tested_size_has_its_shape(window, shape):
    assert [shapes for shapes, _rem in shapes_and_rems(window, SHAPES[shape])] == [[shape]] * len(
        SHAPES[shape]
    )


def test_any_window_has_exactly_one_shape(window):
    sides = (300, 511, 512, 591, 592, 639, 640, 832, 863, 864, 927, 928, 1535, 1536, 2500)
    assert {len(shapes) for shapes, _rem in shapes_and_rems(window, product(sides, sides))} == {1}


def test_zoom_of_125_percent_leaves_the_rem_alone_and_so_enlarges_text_by_as_much(window):
    zoomed = [Size(round(width / 1.25), round(height / 1.25)) for width, height in SIZES]
    before, after = ([rem for _shapes, rem in shapes_and_rems(window, each)] for each in (SIZES, zoomed))
    assert before == after


def test_twice_the_text_gives_a_tablet_a_phones_layout(window):
    assert shapes_and_rems(window, [Size(768, 1024)], text=200) == [[["upright-phone"], "32px"]]


@pytest.mark.parametrize("part", ["html", ".scroller"])
def test_the_sign_of_more_shows_only_while_there_is_more(browser, part):
    def is_drawn(height, scrolled):
        tall = h.p(style=f"height:{height}px")
        body = tall if part == "html" else scroller("List", tall)
        preview.show([Scene("list", frame.page(Screen("list", "List", body), None))], "en")
        view = preview.page.frames[1]
        view.evaluate(f"document.querySelector('{part}').scrollTop = {scrolled}")
        with_sign = preview.frame_png()
        view.evaluate("document.querySelectorAll('.more-below').forEach(each => each.remove())")
        return with_sign != preview.frame_png()

    with closing(PreviewPage(browser, [PHONE], pictures=False)) as preview:
        assert [is_drawn(100, 0), is_drawn(2000, 0), is_drawn(2000, 2000)] == [False, True, False]
