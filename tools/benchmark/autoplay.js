// Plays the app from inside the page and times it. Waits are skipped by moving the page's clock on.
(() => {
  const now = performance.now.bind(performance);
  const { setTimeout: later, clearTimeout: cancel } = window;
  const { instantiate } = WebAssembly;
  const timers = new Map();
  const ONWARD = ["lift", "confirm", "pass", "ready", "reveal", "continue", "open", "done", "resume"];
  const DRAFTING = ["packet", "card", "cell", "trait"];
  const BETWEEN_TAPS_MS = 100; // so that a tap's time does not include drawing the previous one
  let skipped = 0;

  performance.now = () => now() + skipped;
  window.setTimeout = (run, delay) => {
    const id = later(() => (timers.delete(id), run()), delay);
    timers.set(id, { run, due: performance.now() + delay });
    return id;
  };
  window.clearTimeout = (id) => (timers.delete(id), cancel(id));
  WebAssembly.instantiate = (module, imports) => {
    autoplay.memory ??= imports?.env?.memory;
    return instantiate(module, imports);
  };

  const main = () => document.querySelector("main");
  const usable = (action) => [...document.querySelectorAll(`button[data-action="${action}"]:enabled`)];
  const any = (controls) => controls[Math.floor(Math.random() * controls.length)];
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
    if (botMoves) autoplay.botMoves.push(now() - start);
  }

  async function press(control) {
    if (autoplay.timed) await new Promise((resolve) => later(resolve, BETWEEN_TAPS_MS)).then(painted);
    const start = now();
    for (const kind of ["pointerdown", "pointerup"]) control.dispatchEvent(new PointerEvent(kind, { bubbles: true }));
    control.click();
    if (!autoplay.timed) return;
    // A slow part of a screen may be deferred by a "wait" animation. It is painted when that ends.
    const waits = document.getAnimations().filter(({ animationName }) => animationName === "wait");
    const whole = waits.length && Promise.all(waits.map(({ finished }) => finished)).then(painted).then(now);
    await painted();
    const first = now();
    const { skin = "shell", screen } = main().dataset;
    autoplay.taps.push([`${skin} ${screen}`, first - start, ((await whole) || first) - start]);
  }

  const autoplay = (window.autoplay = {
    timed: true,
    taps: [], // [the screen, milliseconds to its first frame, and to all of it]
    botMoves: [],

    async tap(action, arg) {
      const find = () => usable(action).find((control) => arg == null || (control.dataset.arg ?? "") === arg);
      for (let tries = 0; !find(); skip()) if (++tries > 100) throw new Error(`no ${action} ${arg} to tap`);
      await press(find());
    },

    async playUntil(selector) {
      while (!document.querySelector(selector)) await autoplay.step();
    },

    async step() {
      const drafting = DRAFTING.map((action) => usable(action).filter((each) => each.ariaPressed !== "true"));
      // A card selected for a full route still needs its place.
      if (document.querySelector(".selected-card")) drafting.unshift(usable("slot"));
      const control = ONWARD.flatMap(usable)[0] ?? any(drafting.find((controls) => controls.length) ?? []);
      if (control) await press(control);
      else skip();
    },
  });
})();
