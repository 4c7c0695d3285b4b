"""The wake lock, kept storage, sounds and full screen; and a game where the browser has none of them."""

from e2e.matches import play_turn, start

GAME = "pulse_trail"

SPIES = """
  window.spied = { locks: [], refusing: false, persists: 0, tones: 0 };
  navigator.wakeLock.request = async () => {
    if (spied.refusing) throw new DOMException("Battery is low.", "NotAllowedError");
    spied.locks.push({ released: false, async release() { this.released = true; } });
    return spied.locks.at(-1);
  };
  navigator.storage.persist = async () => (spied.persists++, false);
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) { spied.tones++; start.call(this, at); };
"""

# Waits first, since Python gets a promise's result a task or two later.
HELD = """async () => {
  for (let task = 0; task < 10; task++) await scheduler.postTask(() => {}, { priority: "background" });
  return spied.locks.filter(lock => !lock.released).length;
}"""
LOSE = "spied.locks.at(-1).released = true"


def spied_on(new_tablet):
    tablet = new_tablet()
    tablet.page.add_init_script(SPIES)
    return tablet.open()


def test_the_screen_stays_awake_for_a_game_and_storage_is_asked_to_persist(new_tablet):
    tablet = spied_on(new_tablet)
    run = tablet.page.evaluate
    tablet.set_up(GAME)
    assert (run(HELD), run("spied.persists")) == (0, 0)
    tablet.tap("start")
    play_turn(tablet, GAME)
    assert (run(HELD), run("spied.persists")) == (1, 1)

    run(LOSE)
    tablet.hide()
    assert run(HELD) == 1
    run(f"{LOSE}, spied.refusing = true")
    tablet.hide()
    assert run(HELD) == 0
    run("spied.refusing = false")
    tablet.tap("lift")
    assert run(HELD) == 1

    tablet.reload()
    assert run(HELD) == 1
    tablet.tap("home")
    assert run(HELD) == 0


def test_sounds_play_until_muted_and_full_screen_comes_and_goes(new_tablet):
    tablet = start(spied_on(new_tablet), GAME)

    def tones():
        return tablet.page.evaluate("() => { const { tones } = spied; spied.tones = 0; return tones; }")

    assert tones() == 1
    tablet.tap("lift")
    tablet.wait(14_999)
    assert tones() == 0
    tablet.wait(5000)
    assert tones() == 5
    tablet.wait(1)
    assert tones() == 3

    tablet.tap("menu")
    tablet.tap("settings")
    for state in (":fullscreen", ":not(:fullscreen)"):
        tablet.tap("fullscreen")
        tablet.page.wait_for_selector(f"html{state}", state="attached")
    tablet.tap("sound", "off")
    tablet.tap("back")
    tablet.tap("back")
    tablet.tap("lift")
    tablet.wait(30_000)
    tablet.tap("pass")
    assert tones() == 0


def test_a_game_plays_on_a_plain_http_address_with_a_broken_speaker(new_tablet, site):
    tablet = new_tablet(site.replace("127.0.0.1", "tablet.test").replace("localhost", "tablet.test"))
    tablet.page.add_init_script("AudioContext.prototype.createGain = () => { throw Error('no device'); }")
    play_turn(start(tablet.open(), GAME), GAME)
    assert tablet.page.evaluate("[isSecureContext, 'wakeLock' in navigator]") == [False, False]
    assert tablet.match(GAME).state.phase == "attempt"
