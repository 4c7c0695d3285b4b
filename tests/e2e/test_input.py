"""Repeated taps, held keys and interruptions: each makes at most one action and shows no other seat."""

import pytest

from e2e.matches import go_home, moment, moments, moves, put_on
from e2e.tablet import TAP_GUARD, Tablet, selector
from signaltable import games

HOLD = 550

# Every seat whose screen has been in the document, however briefly.
WATCH = """() => {
  window.seatsShown = new Set();
  window.watcher ??= new MutationObserver(changes => {
    for (const node of changes.flatMap(change => [change.target, ...change.addedNodes]))
      if (node.dataset?.seat) seatsShown.add(node.dataset.seat);
  });
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
}"""

# A tap as Safari reports it: unlike in Chromium, `detail` is 1 even for repeated taps.
SAFARI_TAP = """([clientX, clientY]) => {
  const how = { bubbles: true, clientX, clientY, pointerId: 7, pointerType: "touch" };
  const target = document.elementFromPoint(clientX, clientY);
  for (const type of ["pointerdown", "pointerup"]) target.dispatchEvent(new PointerEvent(type, how));
  target.dispatchEvent(new MouseEvent("click", { ...how, detail: 1 }));
}"""

# Puts a control under any finger, whatever the layout.
COVER_THE_PAGE = "control => control.style = 'position: fixed; inset: 0; z-index: 9'"

# Advances the clock without firing any timers.
RUSH = """milliseconds => {
  const [real, then] = [performance.now, performance.now() + milliseconds];
  performance.now = () => then;
  window.catchUp = () => { performance.now = real; };
}"""

# For each game: a private turn that another seat's follows, and the taps that make its move ready.
TURNS = {
    "pulse_trail": (lambda match: match.state.phase == "choose", [("packet", 1)]),
    "first_contact": (lambda match: match.state.phase == "vote", [("cell", 0)]),
}


@pytest.fixture(scope="module")
def shared(browser, site):
    tablet = Tablet.new(browser, site).open()
    yield tablet
    tablet.close()


@pytest.fixture
def tablet(shared):
    shared.errors.clear()
    shared.wait(TAP_GUARD)
    go_home(shared)
    yield shared
    assert shared.errors == []


class Turn:
    """A private screen with its move ready to confirm."""

    def __init__(self, tablet, game):
        wanted, taps = TURNS[game]
        self.tablet, self.game = put_on(tablet, moment(game, wanted)), game
        for tap in (("lift",), *taps):
            tablet.tap(*tap)
        self.seat, self.html, self._before = tablet.seat, tablet.html, len(moves(tablet, game))
        tablet.page.evaluate(WATCH)

    def result(self):
        """How many moves were made, and whose screen is up."""
        self.tablet.wait(TAP_GUARD)
        assert set(self.tablet.page.evaluate("[...seatsShown]")) <= {self.seat}
        return len(moves(self.tablet, self.game)) - self._before, self.tablet.seat


@pytest.fixture(params=games.main_games())
def turn(request, tablet):
    return Turn(tablet, request.param)


def mouse(tablet, spot, count):
    tablet.page.mouse.move(*spot)
    tablet.page.mouse.down(click_count=count)
    tablet.page.mouse.up(click_count=count)


def finger(tablet, spot, _):
    tablet.page.touchscreen.tap(*spot)


def finger_in_safari(tablet, spot, _):
    tablet.page.evaluate(SAFARI_TAP, spot)


HANDS = (mouse, finger, finger_in_safari)


def tap_repeatedly(tablet, hand, times, action, arg=None):
    spot = tablet.aim(action, arg)
    for count in range(1, times + 1):
        hand(tablet, spot, count)
        tablet.wait(200)


@pytest.mark.parametrize("times", [2, 3])
@pytest.mark.parametrize("hand", HANDS)
def test_a_double_or_triple_tap_confirms_once(turn, hand, times):
    tap_repeatedly(turn.tablet, hand, times, "confirm")
    assert turn.result() == (1, None)


@pytest.mark.parametrize("hand", HANDS)
def test_a_slow_second_tap_on_play_changes_no_option_and_a_later_one_does(tablet, hand):
    spot = tablet.aim("setup", "pulse_trail")
    hand(tablet, spot, 1)
    tablet.page.eval_on_selector(selector("add", "bot"), COVER_THE_PAGE)
    people = [tablet.count(".person")]
    for _ in range(2):
        tablet.wait(900)
        hand(tablet, spot, 1)
        people.append(tablet.count(".person") - people[0])
    assert people[1:] == [0, 1]
    for action in ("person", "remove"):
        tablet.tap(action, people[0])


def test_next_in_the_rules_goes_to_the_top(tablet):
    tablet.tap("rules")
    tablet.page.evaluate("document.getElementById('app').style.paddingTop = '200vh'; scrollTo(0, 9999)")
    tablet.tap("page", "pulse_trail:1")
    top = tablet.page.evaluate("scrollY")
    tablet.page.evaluate("document.getElementById('app').style.paddingTop = ''")
    assert top == 0


@pytest.mark.parametrize("hand", HANDS)
def test_the_rest_of_a_triple_tap_does_nothing_on_the_screen_that_follows(tablet, hand):
    put_on(tablet, moment("pulse_trail", TURNS["pulse_trail"][0]))
    for action in ("menu", "settings", "files"):
        tablet.tap(action)
    tap_repeatedly(tablet, hand, 3, "back")
    assert tablet.screen == "settings"
    tablet.wait(TAP_GUARD)
    tap_repeatedly(tablet, hand, 1, "back")
    assert tablet.screen == "menu"


@pytest.mark.parametrize("hand", HANDS)
def test_a_double_tap_makes_one_file(tablet, hand):
    over = moment("pulse_trail", lambda match: match.turn is None)
    put_on(tablet, over)
    tablet.tap("home")
    tablet.tap("archive")
    tablet.page.evaluate("""() => {
      const make = (window.makeAddress ??= URL.createObjectURL);
      window.files = 0;
      URL.createObjectURL = file => (files++, make(file));
    }""")
    tap_repeatedly(tablet, hand, 2, "report")
    assert tablet.page.evaluate("files") == 1


@pytest.mark.parametrize("hand", HANDS)
def test_quick_taps_on_next_and_on_add_a_player_each_count(tablet, hand):
    tablet.tap("rules")
    tap_repeatedly(tablet, hand, 3, "page", "pulse_trail:1")
    assert tablet.page.is_visible("#rules-pulse_trail-3")
    tablet.tap("back")
    tablet.tap("setup", "pulse_trail")
    before = tablet.page.locator(".person").count()
    for count in (1, 2):
        hand(tablet, tablet.aim("add", ""), count)
        tablet.wait(200)
    assert tablet.page.locator(".person").count() == before + 2


def test_two_fingers_on_two_buttons_make_one_action_at_most(turn):
    tablet = turn.tablet
    fingers = [dict(zip("xy", tablet.aim(action), strict=True)) for action in ("confirm", "cover")]
    devtools = tablet.page.context.new_cdp_session(tablet.page)
    points = [{**point, "id": number} for number, point in enumerate(fingers)]
    for kind, touching in (("Start", points[:1]), ("Start", points), ("End", points[:1]), ("End", [])):
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touching})
    assert turn.result() in ((0, turn.seat), (0, None), (1, None))


def test_a_finger_that_came_down_on_one_screen_cannot_act_on_the_next(turn):
    tablet = turn.tablet
    press = (
        "(control, type) => control.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerId: 8 }))"
    )
    tablet.page.eval_on_selector("main", press, "pointerdown")
    tablet.tap("confirm")
    tablet.wait(TAP_GUARD)
    tablet.page.eval_on_selector(selector("lift"), press, "pointerup")
    tablet.page.dispatch_event(selector("lift"), "click", {"detail": 1})
    assert turn.result() == (1, None)


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_held_key_confirms_once(turn, key):
    tablet = turn.tablet
    tablet.page.focus(selector("confirm"))
    for _ in range(4):
        tablet.page.keyboard.down(key)
        tablet.wait(TAP_GUARD)
        if tablet.has("lift"):
            tablet.page.focus(selector("lift"))
    tablet.page.keyboard.up(key)
    assert turn.result() == (1, None)


@pytest.mark.parametrize("detail", [0, 1])
def test_an_assistive_tool_clicks_with_no_finger_even_after_one_was_used(turn, detail):
    turn.tablet.tap("cover")
    turn.tablet.wait(TAP_GUARD)
    for action in ("lift", "confirm"):
        turn.tablet.page.dispatch_event(selector(action), "click", {"detail": detail})
    assert turn.result() == (1, None)


@pytest.mark.parametrize(("held", "seat"), [(HOLD - 1, None), (HOLD, "2"), (HOLD + 2 * TAP_GUARD, "2")])
def test_a_name_opens_its_screen_only_when_held_and_the_next_tap_works(tablet, held, seat):
    put_on(tablet, next(moments("first_contact")))
    tablet.page.mouse.move(*tablet.aim("look", 2))
    tablet.page.mouse.down()
    tablet.wait(held)
    tablet.page.mouse.up()
    tablet.wait(TAP_GUARD)
    assert (tablet.seat, len(moves(tablet, "first_contact"))) == (seat, 2 if seat else 1)
    tablet.touch("menu")
    assert tablet.screen == "menu"


def test_a_hold_ends_when_the_page_is_hidden(tablet):
    put_on(tablet, next(moments("first_contact")))
    tablet.page.mouse.move(*tablet.aim("look", 2))
    tablet.page.mouse.down()
    tablet.hide()
    tablet.wait(HOLD)
    tablet.page.mouse.up()
    assert tablet.seat is None


def test_the_control_that_was_tapped_is_drawn_again_like_any_other(tablet):
    for language, offered in (("ru", "EN"), ("en", "RU")):
        tablet.tap("language", language)
        assert tablet.page.inner_text(":focus") == offered


def back(tablet):
    tablet.page.evaluate("new Promise(done => { addEventListener('popstate', done); history.back(); })")


def blur(tablet):
    tablet.page.evaluate("dispatchEvent(new Event('blur'))")


@pytest.mark.parametrize("leave", [back, blur, Tablet.hide])
def test_looking_away_covers_the_screen_and_keeps_the_draft(turn, leave):
    for _ in range(2):
        leave(turn.tablet)
        assert turn.result() == (0, None)
    turn.tablet.tap("lift")
    turn.tablet.tap("confirm")
    assert turn.result() == (1, None)


def test_rotation_a_language_switch_and_a_changed_date_change_nothing(turn):
    tablet = turn.tablet
    for width, height, language, date in ((768, 1024, "ru", "2040-01-01"), (1024, 768, "en", "2001-01-01")):
        tablet.page.set_viewport_size({"width": width, "height": height})
        tablet.page.clock.set_system_time(date)
        tablet.tap("language", language)
    same = "([a, b]) => [a, b].map(html => Object.assign(document.createElement('p'), { innerHTML: html }))"
    assert tablet.page.evaluate(f"{same}.reduce((a, b) => a.isEqualNode(b))", [tablet.html, turn.html])
    assert turn.result() == (0, turn.seat)


@pytest.mark.parametrize(("at", "move"), [(19_999, "Publish"), (20_000, "TimeOut")])
@pytest.mark.parametrize("timer_is_late", [False, True])
def test_confirm_at_the_deadline_is_one_move_or_the_other(tablet, at, move, timer_is_late):
    turn = Turn(tablet, "pulse_trail")
    spot = tablet.aim("confirm")
    if timer_is_late:
        tablet.page.evaluate(RUSH, at)
    else:
        tablet.wait(at)
    tablet.page.mouse.click(*spot)
    if timer_is_late:
        tablet.page.evaluate("catchUp()")
        tablet.wait(at)
    assert turn.result() == (1, None)
    assert type(moves(tablet, "pulse_trail")[-1]).__name__ == move


def test_back_and_forward_walk_the_menus_and_a_reload_does_not_break_them(new_tablet):
    tablet = new_tablet().open()
    tablet.tap("files")
    tablet.reload().tap("setup", "pulse_trail")
    tablet.tap("rules")
    for screen in ("setup", "home"):
        back(tablet)
        assert tablet.screen == screen
    tablet.page.go_forward()
    assert tablet.screen == "home"
