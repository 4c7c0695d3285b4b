// Plays the app from inside the page and times it. Waits are skipped by moving the page's clock on.
(() => {
  const now = performance.now.bind(performance);
  const { setTimeout: later, clearTimeout: cancel } = window;
  const { instantiate } = WebAssembly;
  const timers = new Map();
  const ONWARD = ["lift", "confirm", "pass", "ready", "reveal", "continue", "open", "done", "resume"];
  const DRAFTING = ["packet", "card", "cell", "trait"];
  let skipped = 0;

  performance.now = () => now() + skipped;
  window.setTimeout = (run, delay) => {
    const id = later(() => (timers.delete(id), run()), delay);
    timers.set(id, { run, due: performance.now() + delay });
    return id;
  };
  window.clearTimeout = (id) => (timers.delete(id), cancel(id));
  WebAssembly.instantiate = (module, imports) => {
    autopilot.memory ??= imports?.env?.memory;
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
    const botMoves = document.querySelector(".thinking") && document.querySelector(".baton .badge");
    skipped += Math.max(0, timer.due - performance.now()) + 1;
    clearTimeout(id);
    const start = now();
    timer.run();
    if (botMoves) autopilot.botMoves.push(now() - start);
  }

  async function press(control) {
    if (autopilot.timed) await painted();
    const start = now();
    for (const kind of ["pointerdown", "pointerup"]) control.dispatchEvent(new PointerEvent(kind, { bubbles: true }));
    control.click();
    if (!autopilot.timed) return;
    await painted();
    autopilot.taps.push([`${main().dataset.skin ?? "shell"} ${main().dataset.screen}`, now() - start]);
  }

  const autopilot = (window.autopilot = {
    timed: true,
    taps: [], // [the screen that was painted, milliseconds]
    botMoves: [],

    async tap(action, arg) {
      while (main().classList.contains("settling")) skip();
      await press(usable(action).find((control) => arg == null || (control.dataset.arg ?? "") === arg));
    },

    async playUntil(screens) {
      while (!screens.includes(main().dataset.screen)) await autopilot.step();
    },

    async step() {
      const drafting = DRAFTING.map((action) => usable(action).filter((each) => each.ariaPressed !== "true"));
      const control = ONWARD.flatMap(usable)[0] ?? any(drafting.find((controls) => controls.length) ?? []);
      if (control) await press(control);
      else skip();
    },
  });
})();
