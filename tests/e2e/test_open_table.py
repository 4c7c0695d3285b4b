"""Open table in a browser: a whole game, several fingers at once, and the count's sound."""

import pytest

from e2e.matches import moment, put_on
from e2e.open_table_player import GAME, lay_out, play_until
from e2e.pulse_player import placed, wrong
from e2e.tablet import TAP_GUARD
from signaltable.ui.pips import PIP_TIMES

HEAR = """() => {
  window.notes = [];
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) {
    notes.push(Math.round((at - this.context.currentTime) * 10) / 10);
    start.call(this, at);
  };
}"""


def at_the_table(tablet):
    put_on(tablet, moment(GAME, lambda match: match.state.phase == "attempt"))
    tablet.tap("resume")
    tablet.wait(TAP_GUARD)
    return tablet


def fingers(tablet):
    """Returns a function that says where every finger is that is down, or which ones are lifted."""
    session = tablet.page.context.new_cdp_session(tablet.page)

    def touch(kind, **spots):
        points = [{"x": x, "y": y, "id": ord(finger)} for finger, (x, y) in spots.items()]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    return touch


def test_two_teams_play_to_the_end(tablet):
    tablet.set_up(GAME)
    tablet.tap("facts-only")
    tablet.tap("form", "teams")
    tablet.tap("start")
    play_until(tablet, "final", solves=lambda state: state.round.team == 0 or state.pulse == 2)
    assert (tablet.report(GAME)["totals"], tablet.texts(".spotlight h2")) == ([700, 400], ["Team Sun wins"])


def test_a_round_with_opinions_is_played_by_tapping_and_dragging(tablet):
    tablet.set_up(GAME)
    tablet.tap("start")
    tablet.tap("lift")
    hand, touch = tablet.texts(".opinion-hand .opinion"), fingers(tablet)
    tablet.tap("card", 5)
    card = tablet.page.locator(".route .card").nth(1).bounding_box()
    tablet.page.mouse.click(card["x"] + card["width"] / 2, card["y"] + card["height"] / 2)
    tablet.tap("slot", 0)
    tablet.tap("card", 2)
    touch("Start", a=tablet.aim("card", 0))
    touch("Move", a=tablet.aim("slot", 3))
    tablet.page.wait_for_selector(".dragged")
    assert tablet.texts(".dragged") == [hand[0]]
    touch("End")
    tablet.tap("confirm")
    tablet.tap("ready")
    assert [each[1:].strip() for each in tablet.texts(".opinions li")] == [
        hand[2],
        hand[5],
        "No opinion",
        hand[0],
    ]
    play_until(tablet, "open-reveal")
    revealed = [each[1:].strip() for each in sorted(tablet.texts(".opinion-read .opinion"))]
    assert revealed == [hand[2], hand[5], "No opinion", hand[0]]
    assert "Explain yourself!" in tablet.texts(".explain h2")[0]


def test_two_fingers_drag_two_cards_and_a_resting_one_stops_no_tap(tablet):
    touch = fingers(at_the_table(tablet))
    cards, slots = ([tablet.aim(action, n) for n in range(4)] for action in ("card", "slot"))
    touch("Start", a=cards[0])
    touch("Start", a=cards[0], b=cards[3])
    touch("Move", a=slots[1], b=slots[0])
    tablet.page.wait_for_function("document.querySelectorAll('.dragged').length === 2", polling=50)
    touch("End")
    assert (placed(tablet), tablet.count(".dragged")) == ((3, 0), 0)

    touch("Start", a=(500, 80))
    for spot in (cards[2], tablet.aim("mark", 5)):
        touch("Start", a=(500, 80), b=spot)
        touch("End", b=spot)
    touch("End")
    assert (placed(tablet), tablet.count(".crossed")) == ((3, 0, 2), 1)


def test_each_pip_has_its_note_as_it_lights(new_tablet):
    tablet = at_the_table(new_tablet(reduced_motion="no-preference").open())
    lay_out(tablet, wrong(tablet.match(GAME).state.round.route))
    tablet.page.evaluate(HEAR)
    tablet.tap("confirm")
    *_beats, first, second, verdict = tablet.page.evaluate("notes")
    assert (first, second, verdict) == pytest.approx(PIP_TIMES[:3], abs=0.11)


def test_a_tick_changes_both_clocks_and_leaves_a_translators_text_alone(tablet):
    page = at_the_table(tablet).page
    page.evaluate("document.querySelector('.prompt').firstChild.data = 'Traduit'")
    before = int(page.text_content(".bar .clock"))
    tablet.wait(2000)
    assert page.locator(".clock").all_text_contents() == [str(before - 2)] * 2
    assert page.text_content(".prompt") == "Traduit"
