"""First Contact where it needs a browser. More games are in app/test_contact_matches.py."""

from e2e.contact_player import GAME, STROKES, draw, on_pad, play_turn, play_until, start
from e2e.matches import go_home

TABLETS = [(1024, 768), (768, 1024), (820, 1180), (1180, 820), (1280, 800), (800, 1280)]
MISFITS = """() => {
  const page = document.documentElement;
  const small = [...document.querySelectorAll("main button")].filter(button => {
    const box = button.getBoundingClientRect();
    return button.checkVisibility() && Math.min(box.width, box.height) < 47.9;
  });
  const spare = [page.scrollWidth - innerWidth, page.scrollHeight - innerHeight];
  return [...small.map(button => button.className), ...spare.filter(pixels => pixels > 0)];
}"""


def state(tablet):
    return tablet.match(GAME).state


def report(tablet):
    return tablet.report(GAME)


def hold(tablet, seat, milliseconds):
    tablet.page.mouse.move(*tablet.aim("look", seat))
    tablet.page.mouse.down()
    tablet.wait(milliseconds)
    tablet.page.mouse.up()


def misfits(tablet):
    """By tablet size: the controls that are too small, and the pixels that need scrolling."""
    found = {}
    for width, height in TABLETS:
        tablet.page.set_viewport_size({"width": width, "height": height})
        found[width, height] = tablet.page.evaluate(MISFITS)
    return {size: faults for size, faults in found.items() if faults}


def test_two_and_three_in_russian_with_all_house_rules_a_reload_and_a_tie_break(tablet):
    tablet.tap("language", "ru")
    start(tablet, 5, ("more",), ("negation",), ("equal_turns",), ("drawn",))
    play_until(tablet, "message")
    tablet.tap("lift")
    tablet.tap("trait", state(tablet).deal.language[0])
    draw(tablet, STROKES[0])
    before = tablet.page.get_attribute(".pad path", "d")
    assert tablet.reload().seat is None
    tablet.tap("lift")
    assert tablet.page.get_attribute(".pad path", "d") == before
    tablet.tap("clear")
    tablet.tap("put_down")

    play_until(tablet, "last_look", pick=lambda state: state.actor)
    play_turn(tablet)
    play_turn(tablet)
    tablet.tap("lift")
    tablet.tap("sign", 0)
    tablet.tap("pin", f"0:{state(tablet).signs[0].trait}")
    tablet.tap("done")

    result = report(tablet)
    assert (result["alien_winners"], result["earthling_winners"]) == ([0, 1], [4])
    assert result["tokens"] == {"2": 2, "3": 2, "4": 2}
    assert [trait.startswith("!") for trait in result["turns"][-1]["traits"]] == [False, True]
    assert "разгадан 1 символ" in tablet.text
    tablet.tap("tab", "language")
    assert (tablet.count(".glossary > ol > li"), tablet.count(".readings .right")) == (7, 1)
    tablet.tap("tab", "history")
    assert tablet.count(".sent-message .trait-label") == 4


def test_three_and_four_with_the_longest_names_fit_every_tablet(tablet):
    tablet.tap("language", "ru")
    tablet.set_up(GAME, 7)
    for seat in range(7):
        tablet.type("rename", seat, "Ж" * 23 + str(seat))
    for tap in (("more",), ("negation",), ("red", 2), ("first", 5), ("start",)):
        tablet.tap(*tap)
    assert state(tablet).order == (5, 6, 3, 4, 2, 1, 0)
    play_until(tablet, "message")
    assert tablet.page.is_visible(".hint")
    assert misfits(tablet) == {}
    tablet.tap("lift")
    for trait in state(tablet).deal.language[:8]:
        tablet.tap("trait", trait)
    assert misfits(tablet) == {}
    tablet.tap("confirm")
    tablet.tap("lift")
    assert misfits(tablet) == {}
    tablet.tap("sign", 0)
    assert misfits(tablet) == {}
    play_until(tablet, "open")
    tablet.reload().tap("open")
    assert tablet.count(".delivery .beamed") == 4
    assert misfits(tablet) == {}

    play_until(tablet, "over", pick=lambda state: len(state.ballots) % 3)
    result = report(tablet)
    assert (result["alien_winners"], result["earthling_winners"]) == ([1], [5, 6, 3, 4])
    tablet.tap("tab", "items")
    assert (tablet.count(".needs .card"), tablet.count(".need-cards .marker")) == (15, 4)


def test_a_held_name_opens_the_notes_where_two_taps_pin_a_symbol(tablet):
    start(tablet)
    play_until(tablet, "answer")
    play_turn(tablet)
    hold(tablet, 3, 200)
    tip = "getComputedStyle(document.activeElement, '::after')"
    assert (tablet.seat, tablet.page.evaluate(f"{tip}.display")) == (None, "block")
    hold(tablet, 3, 600)
    assert (tablet.screen, tablet.seat) == ("earthling", "3")

    first = state(tablet).deal.language[0]
    tablet.tap("sign", 0)
    assert (tablet.count(".puzzle .mini"), tablet.count(".contact-field .highlighted")) == (2, 2)
    tablet.tap("pin", f"0:{first}")
    assert [note.trait for note in state(tablet).notes[3]] == [first]
    tablet.tap("sign", 0)
    assert [note.trait for note in state(tablet).notes[3]] == [first]
    tablet.tap("unpin")
    assert state(tablet).notes[3] == ()
    tablet.tap("undo")
    assert [note.trait for note in state(tablet).notes[3]] == [first]

    tablet.tap("done")
    tablet.tap("tab", "history")
    assert tablet.seat is None
    assert "checked their screen" in tablet.text


def test_mouse_finger_and_stylus_draw_with_undo_and_clear_and_never_scroll_the_page(tablet):
    tablet.page.set_viewport_size({"width": 390, "height": 600})
    start(tablet, 2, ("more",), ("drawn",))
    play_turn(tablet)
    tablet.tap("lift")
    tablet.tap("trait")
    assert tablet.page.is_disabled("[data-action=confirm]")
    upwards = on_pad(tablet, [(0.5, 0.9), (0.4, 0.6), (0.6, 0.3), (0.5, 0.1)])
    scrolled = tablet.page.evaluate("scrollY")
    devtools = tablet.page.context.new_cdp_session(tablet.page)

    draw(tablet, STROKES[0])
    for kind, (x, y) in zip(("touchStart", *["touchMove"] * 3), upwards, strict=True):
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    pen = {"pointerType": "pen", "button": "left", "clickCount": 1}
    for kind, (x, y) in zip(
        ("mousePressed", "mouseMoved", "mouseMoved", "mouseReleased"), upwards, strict=True
    ):
        devtools.send("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, **pen})
    strokes = tablet.page.eval_on_selector_all(".pad path", "all => all.map(path => path.getAttribute('d'))")
    assert [stroke.count("L") + 1 for stroke in strokes] == [3, 4, 3]
    assert tablet.page.evaluate("scrollY") == scrolled

    tablet.tap("undo")
    assert tablet.count(".pad path") == 2
    tablet.tap("clear")
    assert tablet.count(".pad path") == 0
    draw(tablet, STROKES[0])
    tablet.tap("confirm")
    assert tablet.page.get_attribute(".contact-stage .glyph path", "d") == strokes[0]


def test_the_coach_is_in_sight_and_bots_ask_answer_and_vote(tablet):
    tablet.tap("practise", GAME)
    assert tablet.page.is_visible(".coach")
    go_home(tablet)
    tablet.set_up(GAME, 1)
    for _ in range(3):
        tablet.tap("add", "bot")
    tablet.tap("start")
    while state(tablet).round == 1:
        play_turn(tablet)
    assert len(state(tablet).signs) > 2
