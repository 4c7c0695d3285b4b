"""Changes of page with animations on, as on most tablets."""

from e2e.matches import moment, put_on, start
from e2e.tablet import TAP_GUARD

GAME = "first_contact"
MARK = "document.querySelectorAll('main, main *').forEach(element => (element.old = true))"
SURVIVES = "selector => [...document.querySelectorAll(selector)].some(element => element.old)"
ANIMATED = "selector => getComputedStyle(document.querySelector(selector)).animationName !== 'none'"
FINISH_ANIMATIONS = """() => Promise.allSettled(
  document.getAnimations().filter(each => each.effect.getTiming().iterations === 1)
    .map(each => (each.finish(), each.finished))
)"""
# Whether the heading and a card's picture are laid out in the same browser task as the tap.
TAP_AND_LOOK = """action => {
  document.querySelector(`[data-action="${action}"]`).click();
  return ["h1", ".contact-field .art"].map(each => document.querySelector(each).checkVisibility());
}"""


def test_the_table_is_patched_but_nothing_survives_a_change_of_seat(tablet):
    tablet.page.emulate_media(reduced_motion="no-preference")
    run = tablet.page.evaluate
    start(tablet, GAME).tap("cell", 0)

    run(MARK)
    tablet.tap("confirm")
    assert tablet.has("lift")
    assert run(SURVIVES, ".contact-field")

    for action in ("lift", "cover"):
        tablet.aim(action)
        run(MARK)
        assert run(TAP_AND_LOOK, action) == [True, True]
        assert not run(SURVIVES, "main, main *")
        run(FINISH_ANIMATIONS)
        assert tablet.page.locator(".contact-field .art:visible").count() == 25


def test_an_event_is_animated_only_the_first_time_it_is_shown(tablet):
    tablet.page.emulate_media(reduced_motion="no-preference")

    def is_animated(selector):
        tablet.page.evaluate(FINISH_ANIMATIONS)
        return tablet.page.evaluate(ANIMATED, selector)

    put_on(tablet, moment("pulse_trail", lambda match: match.state.phase == "reveal"))
    assert is_animated(".route li")
    for arg in ("debrief:0", ""):
        tablet.tap("tab", arg)
        tablet.wait(TAP_GUARD)
    assert not is_animated(".route li")

    put_on(tablet, moment(GAME, lambda match: match.state.phase == "vote"))
    assert is_animated(".animated-signs path")
    tablet.tap("lift")
    tablet.tap("cover")
    assert not is_animated(".animated-signs path")
