"""A fake clock that works under any browser driver, and stays fast however often it is advanced."""

from e2e.tablet import Tablet

# Installed after the app has started, since some browsers need real timers to start it.
STOP_THE_CLOCK = """() => {
  const [realSet, realClear] = [setTimeout, clearTimeout].map(real => real.bind(window));
  const timers = new Map();
  let [now, lastId] = [Math.ceil(performance.now()), 1e6];
  performance.now = () => now;
  window.setTimeout = (run, delay) =>
    delay > 0 ? (timers.set(++lastId, { run, at: now + delay }), lastId) : realSet(run);
  window.clearTimeout = id => timers.delete(id) || realClear(id);
  window.handClock = {
    jump(milliseconds) { now += milliseconds; this.run(0); },
    run(milliseconds) {
      const end = now + milliseconds;
      for (;;) {
        const [[id, timer] = []] = [...timers].sort((a, b) => a[1].at - b[1].at);
        if (!timer || timer.at > end) break;
        timers.delete(id);
        now = Math.max(now, timer.at);
        timer.run();
      }
      now = end;
    },
  };
  dispatchEvent(new Event("blur")); // so that the app sets its timer on this clock
}"""


class HandClockTablet(Tablet):
    def ready(self):
        super().ready()
        self.page.evaluate(STOP_THE_CLOCK)
        return self

    def wait(self, milliseconds):
        self.page.evaluate("milliseconds => handClock.run(milliseconds)", milliseconds)
