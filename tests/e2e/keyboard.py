"""A tablet played by keyboard alone. It records focus faults and what the live region announces."""

from e2e.tablet import TAP_GUARD, Tablet, selector

# After every key: is there a focus, can it be seen, and is it marked?
WATCH = """
window.focusFaults = [];
window.checkFocus = () => {
  const held = document.activeElement;
  const fault = why => focusFaults.push(`${why}: ${held.outerHTML.slice(0, 90)}`);
  const { screen } = document.querySelector("main").dataset;
  if (held === document.body || held.disabled) return fault(`lost on ${screen}`);
  const style = getComputedStyle(held.closest(".file") ?? held);
  if (style.outlineStyle === "none" && style.textDecorationLine !== "underline") fault("unmarked");
  const { left, top, width, height } = held.getBoundingClientRect();
  if (!held.contains(document.elementFromPoint(left + width / 2, top + height / 2))) fault("hidden");
};
addEventListener("keyup", () => checkFocus());
"""

# How many presses of Tab lead to a control; of Shift+Tab, if negative.
DISTANCE = """selector => {
  const held = document.activeElement;
  const stops = [...document.querySelectorAll("#app :is(button, input, select, textarea, [tabindex='0'])")]
    .filter(each => each.offsetParent && !each.disabled);
  const target = stops.findIndex(each => each.matches(selector));
  if (target < 0) return null;
  if (stops.includes(held)) return target - stops.indexOf(held);
  const next = stops.findIndex(each => held.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_FOLLOWING);
  return target >= next ? target - next + 1 : target - next;
}"""

HEARD = """() => {
  const { screen, seat } = document.querySelector("main").dataset;
  return [screen, seat ?? null, document.getElementById("announcer").textContent];
}"""


class Keyboard(Tablet):
    def __init__(self, page, url):
        super().__init__(page, url)
        page.add_init_script(WATCH)
        self.heard = []  # (screen, seat, announcement) after each press
        self.presses = 0

    @property
    def focus_faults(self):
        return self.page.evaluate("focusFaults")

    def reach(self, action, arg=None):
        wanted = selector(action, arg)
        distance = self.page.evaluate(DISTANCE, wanted)
        if distance is None:
            self.wait(TAP_GUARD)
            distance = self.page.evaluate(DISTANCE, wanted)
        assert distance is not None, f"no key leads to {action} {arg} on {self.screen}"
        for _ in range(abs(distance)):
            self.page.keyboard.press("Tab" if distance > 0 else "Shift+Tab")
        assert self.page.evaluate("each => document.activeElement.matches(each)", wanted)

    def tap(self, action, arg=None):
        self.reach(action, arg)
        self.presses += 1
        self.page.keyboard.press("Enter" if self.presses % 2 else "Space")
        self.heard.append(tuple(self.page.evaluate(HEARD)))

    def type(self, action, arg, text):
        self.reach(action, arg)
        self.page.keyboard.type(text)
