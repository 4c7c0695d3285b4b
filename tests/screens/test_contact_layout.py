"""What First Contact's screens keep in sight, at the tightest size of every shape."""

from contextlib import closing

import pytest

from screens.inspector import Inspector
from tools.sheets.preview import TABLET
from tools.sheets.scene_builder import SceneBuilder
from tools.sheets.scenes import scenes

# Those that match and can be seen whole, with nothing over them and no scrolling.
IN_SIGHT = """selector => [...document.querySelectorAll(selector)].filter(each => {
  const { left, right, top, bottom } = each.getBoundingClientRect();
  const isOnTop = y => each.contains(document.elementFromPoint((left + right) / 2, y));
  return right - left > 8 && isOnTop(top + 2) && isOnTop(bottom - 2);
}).length"""


def scene(name, group="first_contact"):
    return next(each for each in scenes(group, "ru") if each.name == f"{group}.{name}")


def at_every_shape(inspector, shown, script, *args):
    inspector.set_text(100)
    inspector.show([shown] * len(inspector.sizes), "ru")
    return [frame.evaluate(script, *args) for frame in inspector.page.frames[1:]]


@pytest.mark.parametrize(
    ("name", "selector", "count"),
    [
        ("vote-4", ".message > .symbol", 3),
        ("vote-4", ".contact-field .card", 25),
        ("vote-7", ".contact-field .card", 25),
        ("note-4", ".puzzle .sign-line, .action-bar .mini", 2),
        ("note-4", ".trait-choice", 25),
        ("noted-4", ".lost-note, [data-action=undo], .message > .symbol", 5),
        ("answer-4", ".exchange .sign-line", 1),
        ("answer-7", ".trait-choice", 25),
        ("message-7", ".composed .symbol", 8),
        ("question-7", ".turned .name", 5),
        ("practice-message", ".card.red, .own-needs.red .mini", 5),
        ("replay", ".contact-field .card:first-child", 1),
    ],
)
def test_what_a_turn_is_about_needs_no_scrolling(inspector, name, selector, count):
    assert at_every_shape(inspector, scene(name), IN_SIGHT, selector) == [count] * len(inspector.sizes)


def test_the_wrong_cards_stay_in_sight_beside_six_items_and_the_matches(inspector):
    found = at_every_shape(inspector, scene("message-late", "missions"), IN_SIGHT, ".strikes")
    assert found == [1] * len(inspector.sizes)


def test_a_symbol_that_the_earthling_has_already_read_is_not_offered_for_removal():
    shown = scene("alien-held-up", "missions").html.split('class="composed"')[1].split("</ol>")[0]
    assert (shown.count("<li"), shown.count('data-action="remove"')) == (3, 0)


def test_the_bar_of_a_not_is_inside_its_symbols_box(inspector):
    room_above = """() => {
      const bar = document.querySelector(".message .negation"), box = bar.parentNode.viewBox.baseVal;
      return bar.getBBox().y - parseFloat(getComputedStyle(bar).strokeWidth) / 2 - box.y;
    }"""
    assert min(at_every_shape(inspector, scene("vote-7"), room_above)) >= 0


def test_the_history_keeps_a_ten_letter_name_whole_and_an_answer_beside_its_question(inspector):
    builder = SceneBuilder("ru").with_long_names(4, 10).start("first_contact").play(12)
    builder.send("tab", "history")
    faults = """() => [
      ...[...document.querySelectorAll(".entry .player-name")]
        .filter(name => name.offsetHeight > 1.5 * parseFloat(getComputedStyle(name).fontSize)),
      ...[...document.querySelectorAll(".exchange")]
        .filter(({ firstChild: cards, lastChild: answer }) =>
          answer.offsetLeft < cards.offsetLeft + cards.offsetWidth),
    ].length"""
    shown = builder.shot("history")
    assert 'class="exchange"' in shown.html
    assert set(at_every_shape(inspector, shown, faults)) == {0}


def test_the_ending_has_its_two_winners_either_side_of_the_middle(inspector):
    off_centre = """() => {
      const [podium, alien, earthling] = [...document.querySelectorAll(".podium, .podium .winners")]
        .map(each => each.getBoundingClientRect());
      const [before, after] = [alien.left - podium.left, podium.right - earthling.right];
      return Math.abs(before - after) + Math.abs(alien.width - earthling.width);
    }"""
    assert max(at_every_shape(inspector, scene("final-4"), off_centre)) < 1


def test_under_forced_colours_symbols_their_bars_and_markers_have_the_colour_of_text(browser):
    colours = """() => ["h1", ".message .glyph", ".message .negation", ".contact-top .marker"]
      .map(each => getComputedStyle(document.querySelector(each))[each === "h1" ? "color" : "stroke"])"""
    with closing(Inspector(browser, [TABLET])) as tablet:
        tablet.page.emulate_media(forced_colors="active")
        ((text, *strokes),) = at_every_shape(tablet, scene("vote-7"), colours)
    assert strokes == [text] * 3
