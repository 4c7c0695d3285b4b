// Plays the app from inside the page and times it. Waits are skipped by moving the page's clock on.
(() => {
  const now = performance.now.bind(performance);
  const { setTimeout: later, clearTimeout: cancel } = window;
  const timers = new Map();
  const ONWARD = ["lift", "confirm", "pass", "ready", "reveal", "continue", "open", "done", "resume"];
  const DRAFTING = ["packet", "card", "cell", "trait"];
  const ALIENS_DRAFTING = ["trait"]; // their cards only say which need is meant
  const BETWEEN_TAPS_MS = 800; // little more than the curtain's guard, before which no tap is taken
  const PICKS = 3; // cards in a question, and words in a message
  const IDLE_STEP_MS = 50; // no longer a wait is the app's work between taps
  let skipped = 0;
  let stoppedAt = null;
  let confirmed = 0;
  let picked = 0;

  performance.now = () => (stoppedAt ?? now()) + skipped;
  window.setTimeout = (run, delay) => {
    const id = later(() => (timers.delete(id), run()), delay);
    timers.set(id, { run, delay, due: performance.now() + delay });
    return id;
  };
  window.clearTimeout = (id) => (timers.delete(id), cancel(id));

  const main = () => document.querySelector("main");
  const usable = (action) => [...document.querySelectorAll(`button[data-action="${action}"]:enabled`)];
  const unpressed = (action) => usable(action).filter((each) => each.ariaPressed !== "true");
  // A message posted from an animation frame arrives once that frame is painted.
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(port1.close());
        port2.postMessage(0);
      }),
    );

  function skip() {
    const [id, timer] = [...timers].sort((a, b) => a[1].due - b[1].due)[0];
    const botMoves = document.querySelector(".thinking") && document.querySelector(".turn-banner .badge");
    skipped += Math.max(0, timer.due - performance.now()) + 1;
    clearTimeout(id);
    const start = now();
    timer.run();
    if (botMoves && timer.delay > IDLE_STEP_MS) autoplay.botMoves.push(now() - start);
  }

  // The choice follows from the moves made so far, so two builds play the same game from one save.
  function choose(controls) {
    controls.sort((a, b) => a.dataset.arg.localeCompare(b.dataset.arg));
    return controls[Math.floor(Math.abs(Math.sin(confirmed * 31 + picked + 1)) * 1e6) % controls.length];
  }

  function nextControl() {
    const drafting = (main().dataset.screen === "aliens" ? ALIENS_DRAFTING : DRAFTING).map(unpressed);
    // A card selected for a full route still needs its place.
    if (document.querySelector(".selected-card")) drafting.unshift(usable("slot"));
    const draft = choose(drafting.find((controls) => controls.length) ?? []);
    const onward = ONWARD.flatMap(usable)[0];
    const addsMore = main().dataset.skin === "first_contact" && onward?.dataset.action === "confirm" && picked < PICKS;
    return (addsMore && draft) || onward || draft;
  }

  async function press(control) {
    if (control.dataset.action === "confirm") [confirmed, picked] = [confirmed + 1, 0];
    else if (!ONWARD.includes(control.dataset.action)) picked += 1;
    if (autoplay.timed) await new Promise((resolve) => later(resolve, BETWEEN_TAPS_MS)).then(painted);
    const start = now();
    for (const kind of ["pointerdown", "pointerup"]) control.dispatchEvent(new PointerEvent(kind, { bubbles: true }));
    control.click();
    autoplay.lastTap = now() - start;
    if (!autoplay.timed) return;
    do await painted();
    while (![...document.images].every((image) => image.complete));
    autoplay.taps.push([main().dataset.screen, now() - start]);
  }

  const autoplay = (window.autoplay = {
    timed: true,
    taps: [], // [the screen, milliseconds until it was painted]
    botMoves: [],
    lastTap: 0, // milliseconds until its handlers had returned, as a bot's move is timed

    // The game's clocks wait while the other build has its turn.
    stopClock: () => (stoppedAt = now()),
    startClock() {
      if (stoppedAt !== null) skipped -= now() - stoppedAt;
      stoppedAt = null;
    },

    async tap(action, arg) {
      const find = () => usable(action).find((control) => arg == null || (control.dataset.arg ?? "") === arg);
      for (let tries = 0; !find(); skip()) if (++tries > 100) throw new Error(`no ${action} ${arg} to tap`);
      await press(find());
    },

    async playUntil(selector) {
      while (!document.querySelector(selector)) await autoplay.step();
    },

    // Plays untimed up to a tap that `wanted` matches, as "screen action", and returns it; or null at the end.
    async playUpTo(wanted) {
      autoplay.timed = false;
      let tap;
      while (main().dataset.screen !== "final") {
        tap = `${main().dataset.screen} ${nextControl()?.dataset.action}`;
        if (new RegExp(`^(${wanted})$`).test(tap)) break;
        tap = null;
        await autoplay.step();
      }
      autoplay.timed = true;
      return tap;
    },

    async step() {
      const control = nextControl();
      if (control) await press(control);
      else skip();
    },
  });
})();
