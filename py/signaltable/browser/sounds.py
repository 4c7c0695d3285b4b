"""Short synthesized sounds. Which one plays never depends on a secret."""

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from signaltable.browser.optional import ignore_rejection
from signaltable.ui.frame import Page

# Notes as (hertz, start, length) in seconds.
_TUNES: dict[str, tuple[tuple[float, float, float], ...]] = {
    "turn": ((587, 0, 0.12),),
    "call": ((784, 0, 0.16), (1175, 0.14, 0.35)),
    "event": ((659, 0, 0.14), (880, 0.11, 0.14), (1319, 0.22, 0.3)),
    "tick": ((988, 0, 0.06),),
    "reveal": ((392, 0.1, 0.25), (494, 0.35, 0.25), (587, 0.6, 0.25), (784, 0.85, 0.6)),
    "victory": ((523, 0, 0.18), (659, 0.15, 0.18), (784, 0.3, 0.18), (1047, 0.45, 0.9), (659, 0.45, 0.9)),
}
_FANFARES = ("reveal", "victory")
_LOUDNESS = 0.16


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
                for note in _TUNES.get(cue.partition(" ")[0], ()):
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
