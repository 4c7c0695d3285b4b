"""Staged moments, with their animations running."""

from contextlib import closing

import pytest

from tools.sheets.preview import TABLET, PreviewPage
from tools.sheets.scenes import scenes

STAGED = (
    "pulse_trail.reveal-4",
    "pulse_trail.reveal-12",
    "pulse_trail.final-4",
    "open_table.count",
    "open_table.opinions-reveal",
    "open_table.solved-12",
    "open_table.final-record",
    "first_contact.landing-7",
    "first_contact.delivered-7",
    "first_contact.last-delivery",
    "first_contact.final-4",
)
SEEK = """time => document.getAnimations().map(animation => {
  animation.pause();
  animation.currentTime = time;
  return animation.effect.getComputedTiming().endTime;
})"""
VISIBLE = """selector => [...document.querySelectorAll(selector)]
  .filter(each => each.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
  .map(each => [each.textContent, ...Object.values(each.getBoundingClientRect().toJSON()).map(Math.round)])"""


@pytest.fixture(scope="module")
def show(browser):
    with closing(PreviewPage(browser, [TABLET], pictures=False)) as preview:

        def show(name, motion):
            preview.page.emulate_media(reduced_motion=motion)
            preview.show([each for each in scenes(name.partition(".")[0], "ru") if each.name == name], "ru")
            return preview.page.frames[1]

        yield show


@pytest.mark.parametrize("name", STAGED)
def test_a_staged_moment_ends_as_it_looks_standing_still(show, name):
    everything = "main *:not(.confetti *)"
    still = show(name, "reduce").evaluate(VISIBLE, everything)
    frame = show(name, "no-preference")
    frame.evaluate(SEEK, 0)
    assert frame.evaluate(VISIBLE, everything) != still
    frame.evaluate(SEEK, 10_000)
    assert frame.evaluate(VISIBLE, everything) == still


@pytest.mark.parametrize("name", STAGED[:2])
def test_the_reveal_turns_the_route_over_before_anything_spoils_it_and_is_whole_in_four_seconds(show, name):
    frame = show(name, "no-preference")
    assert max(frame.evaluate(SEEK, 1500)) <= 4000
    assert len(frame.evaluate(VISIBLE, ".route li")) == 4
    assert frame.evaluate(VISIBLE, ".spare .chip, .results tr, .best-line") == []


@pytest.mark.parametrize("name", STAGED[:2])
def test_each_solver_has_a_moment_of_their_own_and_the_earliest_is_last(show, name):
    frame = show(name, "no-preference")
    moments = frame.evaluate("""[...document.querySelectorAll(".solver")].map(row =>
      [row.getAnimations()[0].effect.getTiming().delay, Number(row.querySelector(".gain").textContent)])""")
    points = [gain for _delay, gain in sorted(moments)]
    assert len({delay for delay, _gain in moments}) == len(moments)
    assert points == sorted(points) != points[::-1]
    frame.evaluate(SEEK, min(moments)[0] - 1)
    assert frame.evaluate(VISIBLE, ".solver, .new-total, .best-line") == []


def test_a_delivery_keeps_its_verdict_until_every_vote_has_turned(show):
    frame = show("first_contact.delivered-7", "no-preference")
    frame.evaluate(SEEK, 3000)
    told = ".verdict, .voter > b, .offering > .picture, .glad, .turn-banner-text, .tally, .hint"
    assert frame.evaluate(VISIBLE, told) == []


def test_the_pips_light_one_at_a_time_and_until_then_nothing_tells_one_count_from_another(show):
    seen = "main *:not(.sr-only, .count-sparks, .count-sparks *, .locked-in *, .locked-in)"
    lit = """[...document.querySelectorAll(".count-dial > .lit")]
      .filter(pip => getComputedStyle(pip, "::after").opacity > 0).length"""
    layouts = []
    for name in ("open_table.count", "open_table.solved-first"):
        frame = show(name, "no-preference")
        frame.evaluate(SEEK, 1490)
        layouts.append([box for _text, *box in frame.evaluate(VISIBLE, seen)])
        assert (
            frame.evaluate(VISIBLE, ".count-dial > .after-pips, .count-verdict *, .team-scores, .primary")
            == []
        )
    assert layouts[0] == layouts[1]
    counts = [frame.evaluate(SEEK, time) and frame.evaluate(lit) for time in (1400, 2000, 2600, 3500, 4000)]
    assert counts == [0, 1, 2, 3, 4]
