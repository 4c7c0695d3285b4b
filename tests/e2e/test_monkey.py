"""Seeded random input on the real page. It runs in the page's JavaScript; Python only reloads the page."""

from collections import Counter
from random import Random

import pytest

from e2e.hand_clock import HandClockTablet
from e2e.matches import ONE_GAME_IN_CI, start
from e2e.tablet import ENTROPY, HIDE
from signaltable import games

# Takes three random numbers for each step, and returns the screen after each.
MONKEY = (
    """steps => {
  const hide = """
    + HIDE
    + """;
  const ONWARD =
    /^(start|lift|confirm|pass|continue|resume|resume-game|ready|reveal|open|done|back|rematch)$/;
  const DRAFTING = /^(card|packet|cell|trait)$/;
  const TEXTS = ["", "Ann", "<b>{0}%s", "שלום", Array.from({ length: 30 }, (_, n) => "word " + n).join()];
  const main = () => document.querySelector("main");
  const page = () => main().querySelector(".page");
  const USABLE = ":is([data-action], [data-pen]):not(:disabled)";
  const usable = within => [...page().querySelectorAll(`${within} ${USABLE}`)]
    .filter(control => !/^(spectate|fullscreen)$/.test(control.dataset.action) && control.type !== "file");
  const pick = (list, roll) => list[Math.floor(roll * list.length)];
  const covered = cause => { if (main().dataset.seat) throw Error(`still uncovered after ${cause}`); };

  function use(control, roll) {
    if (control.dataset.pen) {
      const { left, top, width } = control.getBoundingClientRect();
      for (const type of ["pointerdown", "pointermove", "pointerup"]) {
        const place = { clientX: left + width * roll * type.length / 11, clientY: top + 40 };
        control.dispatchEvent(new PointerEvent(type, { bubbles: true, ...place }));
      }
    } else if (control.matches("button")) control.click();
    else {
      control.value = control.options ? pick(control.options, roll).value
        : control.type === "range" ? Math.round(roll * control.max) : pick(TEXTS, roll);
      control.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }

  return steps.map(([kind, which, how]) => {
    if (page().matches(".settling") && how < 0.95) handClock.run(700);
    const controls = usable("");
    const named = pattern => controls.filter(control => pattern.test(control.dataset.action));
    if (kind < 0.02) hide(), covered("hiding");
    else if (kind < 0.03) dispatchEvent(new Event("blur")), covered("blur");
    else if (kind < 0.04) document.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
    else if (kind < 0.06) handClock.run(pick([1, 699, 4000, 31000], which));
    else if (kind < 0.08 || !controls.length) handClock.jump(pick([700, 30000, 100000, 1e9], which));
    else {
      const likely = kind < 0.3 ? [] : named(kind < 0.55 ? DRAFTING : ONWARD);
      use(pick([likely, kind < 0.3 ? [] : named(DRAFTING), controls].find(some => some.length), which), how);
    }
    if (page().matches(".match:not(.settling)") && !usable(".body").length) {
      const before = page().innerHTML;
      handClock.run(4000);
      if (page().innerHTML === before) throw Error("stuck on " + main().innerText);
    }
    if (!page().matches(".settling") && !usable("").length) throw Error("no way out of " + main().innerText);
    return `${main().dataset.skin} ${main().dataset.screen}`;
  });
}"""
)


def monkey(visitor, site, game, steps, seed):
    page = visitor(reduced_motion="reduce", service_workers="block", accept_downloads=False)
    page.add_init_script(ENTROPY % seed)
    tablet, rng, seen = HandClockTablet(page, site), Random(seed), Counter()
    start(tablet.open(), game)
    while (left := steps - seen.total()) > 0:
        rolls = [[rng.random() for _ in range(3)] for _ in range(min(left, rng.randrange(1, 300)))]
        seen.update(page.evaluate(MONKEY, rolls))
        assert (tablet.reload().seat, tablet.errors) == (None, [])
    print(dict(seen))
    return {screen.removeprefix(f"{game} ") for screen in seen}


@pytest.mark.parametrize("game", ONE_GAME_IN_CI)
def test_a_monkey_meets_no_error_and_no_stuck_screen(visitor, site, game):
    assert len(monkey(visitor, site, game, 200, seed=1)) >= 5


@pytest.mark.long
@pytest.mark.parametrize("game", games.main_games())
def test_nor_does_it_in_20_000_steps(visitor, site, game):
    assert {"table", "menu", "rules", "final"} <= monkey(visitor, site, game, 10_000, seed=2)


@pytest.mark.long
def test_nor_at_the_open_table(visitor, site):
    seen = monkey(visitor, site, "open_table", 1500, seed=2)
    assert {"pulse_trail open-attempt", "pulse_trail open-count", "pulse_trail open-reveal"} <= seen
