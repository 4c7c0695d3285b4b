"""What the page does between taps: bitmaps of its pictures, and reading a long list."""

from playwright.sync_api import expect

PICTURES = """() => [...document.querySelectorAll(".card .picture")]
  .map(each => getComputedStyle(each).backgroundImage.slice(5, 9))"""
# The bitmap's side over the largest picture's, in the screen's own pixels.
SHARPNESS = """async () => {
  const pictures = [...document.querySelectorAll(".card .picture")];
  const image = new Image();
  image.src = getComputedStyle(pictures[0]).backgroundImage.slice(5, -2);
  await image.decode();
  const sides = pictures.map(each => Math.min(each.offsetWidth, each.offsetHeight));
  return image.naturalWidth / (Math.max(...sides) * devicePixelRatio);
}"""


def at_the_operator(tablet):
    tablet.set_up("pulse_trail")
    for action in ("start", "lift"):
        tablet.tap(action)
    return tablet


def test_pictures_become_bitmaps_that_are_sharp_on_a_dense_screen(new_tablet):
    tablet = new_tablet(size=(800, 1280), device_scale_factor=2).open()
    tablet.page.wait_for_function("() => signalTable.boot.pictures", polling=50)
    at_the_operator(tablet)
    for _ in range(200):
        tablet.wait(50)
        if (kinds := set(tablet.page.evaluate(PICTURES))) == {"blob"}:
            break
    assert kinds == {"blob"}
    assert tablet.page.evaluate(SHARPNESS) >= 1


def test_pictures_that_fail_to_load_are_asked_for_again_and_the_game_starts_meanwhile(new_tablet):
    tablet = new_tablet()
    tablet.page.route("**/pictures.css", lambda route: route.abort(), times=1)
    with tablet.page.expect_event("requestfailed"):
        tablet.open()
    assert at_the_operator(tablet).screen == "operator"
    with tablet.page.expect_request_finished(lambda request: "pictures.css" in request.url):
        tablet.wait(3000)
    expect(tablet.page.locator(".card .picture").first).not_to_have_css("background-image", "none")
    assert len(tablet.errors) == 1
    tablet.errors.clear()


def test_a_long_list_is_read_when_the_typing_pauses_or_before_the_next_tap(tablet):
    tablet.tap("words")
    tablet.type("list-text", None, "\n".join(f"word{n}" for n in range(300)))
    tablet.wait(600)
    tablet.page.keyboard.type("\nfox")
    assert "300 words" in tablet.text
    tablet.wait(600)
    assert "301 words" in tablet.text
    tablet.page.keyboard.type("\nowl")
    tablet.tap("keep-list")
    assert '"fox","owl"' in tablet.stored("words")
