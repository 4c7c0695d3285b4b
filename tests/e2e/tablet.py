"""A tablet for browser tests: a page whose clock and entropy are set from outside."""

import json

from signaltable.storage import saves
from tools.headless import taps_to_choose

TAP_GUARD = 700

# Random numbers depend only on the seed and the length of the saved logs, so a reload changes nothing.
# Pauses are not counted, since a reload makes one.
ENTROPY = """(seed => {
  crypto.getRandomValues = array => {
    let state = window.testSeed ?? seed;
    try {
      for (const key of Object.keys(localStorage).filter(key => key.startsWith("signaltable.save.")))
        state += 7919 * localStorage.getItem(key).split(/"is":(?!"pause")/i).length;
    } catch {}
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let i = 0; i < bytes.length; i++) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      bytes[i] = state >>> 24;
    }
    return array;
  };
})(%d)"""

# Skips painting, which in software is a sixth of a game's time. Layout and hit testing are unchanged.
UNPAINTED = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0; }");
  document.adoptedStyleSheets.push(sheet);
}"""

# Sounds are made but not played, since a running context costs 3% of a core for as long as its page lives.
UNHEARD = """
  window.AudioContext = class extends AudioContext {
    constructor() { super().suspend(); }
    async resume() {}
  };
"""

# Returns the point at which to tap a control, or the reason why it cannot be tapped.
AIM = """selector => {
  const control = [...document.querySelectorAll(selector)].find(each => each.offsetParent);
  if (!control) return "missing";
  if (control.disabled) return "disabled";
  for (const block of ["nearest", "center"]) {
    control.scrollIntoView({ block });
    const box = control.getBoundingClientRect();
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    if (control.contains(document.elementFromPoint(x, y))) return [x, y];
  }
  return "obscured";
}"""

# With this `navigator`, Pyodide takes the path that it takes on an iPad.
IPAD = """
  Object.defineProperty(navigator, "platform", { value: "MacIntel" });
  Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
"""

DISPLACE = """() => {
  localStorage.clear();
  localStorage.setItem("signaltable.owner", "another tab");
  dispatchEvent(new StorageEvent("storage"));
}"""

HIDE = """() => {
  for (const state of ["hidden", "visible"]) {
    Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }
}"""


def selector(action, arg=None):
    if arg == "":
        return f'[data-action="{action}"]:not([data-arg])'
    return f'[data-action="{action}"]' + ("" if arg is None else f'[data-arg="{arg}"]')


class Tablet:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.errors = []
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    @classmethod
    def new(cls, browser, url, *, language="en", size=(1024, 768), seed=1, **options):
        """In a context of its own, with the clock stopped. Call `open` next."""
        defaults = {"has_touch": True, "reduced_motion": "reduce", "service_workers": "block"}
        context = browser.new_context(
            locale=language, viewport={"width": size[0], "height": size[1]}, **defaults | options
        )
        context.add_init_script(ENTROPY % seed)
        context.add_init_script(UNPAINTED + UNHEARD)
        context.clock.install(time=1_800_000_000)
        context.clock.pause_at(1_800_000_060)
        return cls(context.new_page(), url)

    def open(self):
        self.page.goto(self.url)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def start_afresh(self):
        """As on a first visit, but without starting Python: another tab has emptied the storage."""
        self.page.mouse.up()
        self.page.set_viewport_size({"width": 1024, "height": 768})
        self.page.emulate_media(reduced_motion="reduce")
        self.page.evaluate(DISPLACE)
        self.wait(TAP_GUARD)
        self.tap("take-over")
        if self.screen != "home":  # a list of words that was not kept stays on screen
            self.reload()
        self.wait(TAP_GUARD)
        assert self.screen == "home"
        self.errors.clear()
        return self

    def ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached", timeout=90_000)
        return self

    def close(self):
        self.page.context.close()

    @property
    def screen(self):
        return self.page.evaluate("document.querySelector('main').dataset.screen")

    @property
    def seat(self):
        return self.page.evaluate("document.querySelector('main').dataset.seat")

    @property
    def text(self):
        return self.page.evaluate("document.querySelector('main').innerText")

    @property
    def html(self):
        return self.page.evaluate("document.getElementById('app').innerHTML")

    def has(self, action, arg=None):
        return self.page.evaluate("each => !!document.querySelector(each)", selector(action, arg))

    def texts(self, selector):
        script = "selector => [...document.querySelectorAll(selector)].map(each => each.textContent.trim())"
        return self.page.evaluate(script, selector)

    def attributes(self, selector, name):
        script = "([all, name]) => [...document.querySelectorAll(all)].map(each => each.getAttribute(name))"
        return self.page.evaluate(script, [selector, name])

    def count(self, selector):
        return len(self.texts(selector))

    def wait(self, milliseconds):
        self.page.clock.run_for(milliseconds)

    def aim(self, action, arg=None):
        """Return the centre of a control, first waiting out the tap guard if it is disabled."""
        spot = self.page.evaluate(AIM, selector(action, arg))
        if spot == "disabled":
            self.wait(TAP_GUARD)
            spot = self.page.evaluate(AIM, selector(action, arg))
        assert not isinstance(spot, str), f"{action} {arg} is {spot} on {self.screen}; errors: {self.errors}"
        return spot

    def tap(self, action, arg=None):
        self.page.mouse.click(*self.aim(action, arg))

    def touch(self, action, arg=None):
        self.page.touchscreen.tap(*self.aim(action, arg))

    def hide(self):
        """Switch to another app, and come back."""
        self.page.evaluate(HIDE)

    def type(self, action, arg, text):
        self.page.fill(selector(action, arg), text)

    def results(self):
        texts = self.page.evaluate("({ ...localStorage })")
        return [json.loads(text)["result"] for key, text in texts.items() if ".result." in key]

    def stored(self, key):
        return self.page.evaluate("key => localStorage.getItem('signaltable.' + key)", key)

    def store(self, key, text):
        self.page.evaluate("([key, text]) => localStorage.setItem('signaltable.' + key, text)", [key, text])

    def match(self, game):
        """The saved match, secrets and all: how a test knows what to tap."""
        return saves.read(self.stored(f"save.{game}")).match

    def report(self, game):
        match = self.match(game)
        return match.game.report(match.state)

    def set_up(self, game, player_count=4):
        """From the home screen of a first visit to the set-up, with `player_count` players."""
        for tap in taps_to_choose(game):
            self.tap(*tap)
        for _ in range(4, player_count):
            self.tap("add", "")
        for _ in range(player_count, 4):
            self.tap("person", 0)
            self.tap("remove", 0)
            if self.screen == "remove":
                self.tap("agree")
