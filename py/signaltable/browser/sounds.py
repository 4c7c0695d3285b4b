"""Short synthesized sounds. Which one plays never depends on a secret."""

from contextlib import suppress
from typing import Any, TypeAlias

import js
from pyodide.ffi import JsException

from signaltable.browser.optional import ignore_rejection
from signaltable.ui.frame import Page
from signaltable.ui.pips import PIP_TIMES, verdict_time

_Tune: TypeAlias = tuple[tuple[float, float, float], ...]  # notes as (hertz, start, length) in seconds

_TUNES: dict[str, _Tune] = {
    "lock": ((294, 0, 0.1), (196, 0.09, 0.2)),
    "miss": ((330, 0, 0.25), (247, 0.22, 0.5)),
    "turn": ((587, 0, 0.12),),
    "call": ((784, 0, 0.16), (1175, 0.14, 0.35)),
    "event": ((659, 0, 0.14), (880, 0.11, 0.14), (1319, 0.22, 0.3)),
    "tick": ((988, 0, 0.06),),
    "reveal": ((392, 0.1, 0.25), (494, 0.35, 0.25), (587, 0.6, 0.25), (784, 0.85, 0.6)),
    "victory": ((523, 0, 0.18), (659, 0.15, 0.18), (784, 0.3, 0.18), (1047, 0.45, 0.9), (659, 0.45, 0.9)),
}
_PIPS = (523, 659, 784, 1047)
_RISE = (523, 659, 784, 1047, 1319, 1568, 2093)
_LOUDNESS = 0.16


def _fanfare(steps: int, repeats: int) -> _Tune:
    run = [(hertz, 0.08 * step, 0.2) for step, hertz in enumerate(_RISE[:steps] * repeats)]
    return (*run, *((hertz, 0.08 * len(run), 0.5 + 0.5 * repeats) for hertz in _RISE[steps - 3 : steps]))


# For each staged count, its pips and what is played after them.
_COUNTS: dict[str, tuple[int, _Tune]] = {
    "count-0": (0, ((220, 0, 0.3), (165, 0.25, 0.6))),
    "count-1": (1, ((262, 0, 0.4),)),
    "count-2": (2, ((330, 0, 0.4),)),
    "count-3": (3, ((740, 0, 0.2), (698, 0.18, 0.5))),
    "solved-1": (4, _fanfare(7, 3)),
    "solved-2": (4, _fanfare(6, 2)),
    "solved-3": (4, _fanfare(4, 1)),
}
_FANFARES = ("reveal", "victory", "miss", *_COUNTS)  # played only the first time that their event is shown


def _tune(cue: str) -> _Tune:
    if cue not in _COUNTS:
        return _TUNES.get(cue.partition(" ")[0], ())
    hits, verdict = _COUNTS[cue]
    if js.matchMedia("(prefers-reduced-motion: reduce)").matches:  # the count is on screen at once
        return verdict
    return (
        *((147, beat, 0.16) for beat in (0.3, 0.5, 0.9, 1.1)),
        *((hertz, start, 0.45) for hertz, start in zip(_PIPS[:hits], PIP_TIMES, strict=False)),
        *((hertz, verdict_time(hits) + start, length) for hertz, start, length in verdict),
    )


class Sounds:
    def __init__(self) -> None:
        self._context: Any = None

    def wake(self) -> None:
        """Called on taps: audio needs a gesture to start, and again after the screen was locked."""
        with suppress(JsException, AttributeError):
            self._context = self._context or js.AudioContext.new()
            if self._context.state != "running":
                ignore_rejection(self._context.resume())

    def accompany(self, page: Page, before: Page, *, already_shown: bool) -> None:
        """Play the cue of a page that has just been drawn, unless it has been heard."""
        is_same = (page.scene, page.cue) == (before.scene, before.cue)
        if not (is_same or (already_shown and page.cue in _FANFARES)):
            self.play(page.cue)

    def play(self, cue: str) -> None:
        if self._context:
            with suppress(JsException):  # a lost audio device must not stop the game
                for note in _tune(cue):
                    self._sound(*note)

    def _sound(self, hertz: float, start: float, length: float) -> None:
        context = self._context
        at = context.currentTime + start
        tone, volume = context.createOscillator(), context.createGain()
        tone.type, tone.frequency.value = "triangle", hertz
        volume.gain.setValueAtTime(0, at)
        volume.gain.linearRampToValueAtTime(_LOUDNESS, at + 0.01)
        volume.gain.exponentialRampToValueAtTime(0.001, at + length)
        tone.connect(volume).connect(context.destination)
        tone.start(at)
        tone.stop(at + length)
