"""What Pulse Trail's and Open table's pieces must keep, on any shape."""

from contextlib import closing
from math import hypot

import pytest

from screens.inspector import Inspector
from signaltable.games.pulse_trail.facts import Fact
from signaltable.ui.pulse_trail.facts import diagram
from signaltable.ui.pulse_trail.rules import PANEL
from tools.sheets.preview import PHONE, PreviewPage, Size
from tools.sheets.scene_builder import Scene
from tools.sheets.scenes import matching


def named(*names):
    return [matching(f"{name}$", "ru")[0] for name in names]


def test_a_cards_cross_takes_no_tap_within_20_px_of_its_centre(inspector):
    third_pulses = named("pulse_trail.analyst-12", "open_table.attempt-12")
    cards, crosses = inspector.measure(third_pulses, "ru", ("spots", ".pick .card"), ("spots", ".cross"))
    assert len(cards) == 12 * len(inspector.sizes)
    for (_, size, (left, top, right, bottom)), (_, _, cross) in zip(cards, crosses, strict=True):
        across, down = cross[0] - (left + right) / 2, (top + bottom) / 2 - cross[3]
        assert hypot(max(0, across), max(0, down)) >= 20, size


def test_the_places_that_a_card_is_not_in_are_plain_digits_after_a_cross(inspector):
    inspector.show(named("pulse_trail.analyst-4"), "ru")
    marks = inspector.page.frames[1].evaluate("""[...document.querySelectorAll(".not-in")].map(mark =>
      [mark.firstChild.localName, mark.lastChild.data, getComputedStyle(mark).textDecorationLine])""")
    assert marks == [["svg", "1", "none"], ["svg", "1,3", "none"]]


def test_the_operators_text_is_at_least_14_px_on_a_tablet(browser):
    desks = named("pulse_trail.operator-12", "open_table.operator-12")
    with closing(Inspector(browser, [Size(1024, 690)])) as tablet:
        (found,) = tablet.measure(desks, "ru", ("typeSizes", ".board *"))
    assert min(each for *_, each in found)[0] >= 14


def test_zoom_of_125_percent_enlarges_the_clues_and_cards_of_a_tablet_by_as_much(browser):
    sizes = [Size(1024, 690), Size(819, 552), Size(768, 1024), Size(614, 819)]
    with closing(Inspector(browser, sizes)) as tablets:
        (found,) = tablets.measure(
            named("pulse_trail.analyst-4"), "ru", ("typeSizes", ".sentence, .pick .name")
        )
    assert {px for *_, (px, _text) in found} == {18}


@pytest.mark.parametrize("name", ["clues-12", "attempt-12", "call-12"])
def test_the_far_side_has_every_clue_so_far(name):
    strip = named(f"open_table.{name}")[0].html.partition('class="far-side"')[2].partition('class="board')[0]
    assert strip.count("<p>") == 6


@pytest.mark.parametrize("forced", ["none", "active"])
def test_a_clue_that_says_not_has_a_mark_that_leaves_the_middle_of_its_picture_clear(browser, forced):
    with closing(PreviewPage(browser, [PHONE], pictures=False)) as preview:
        preview.page.emulate_media(forced_colors=forced)
        preview.show([Scene("not", f"<main>{diagram(Fact('not_at', 0, p=1), PANEL)}</main>")], "en")
        sign, colour, left, side = preview.page.frames[1].evaluate("""() => {
          const card = document.querySelector(".ruled-out"), mark = getComputedStyle(card, "::after");
          return [mark.content, mark.backgroundColor, parseFloat(mark.left), card.offsetWidth];
        }""")
    assert (sign, colour) == ('"\N{MULTIPLICATION SIGN}"', "rgb(179, 32, 58)")
    assert left > 0.6 * side
