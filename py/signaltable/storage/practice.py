"""The practice that is on screen, kept only so that a reload returns to it. It is never exported."""

from dataclasses import dataclass

from signaltable.core.codec import Json
from signaltable.storage.progress import TurnProgress


@dataclass(frozen=True)
class SavedPractice:
    game: str = ""
    lesson: int = 0
    log: tuple[Json, ...] = ()
    progress: TurnProgress = TurnProgress()  # noqa: RUF009 (it is frozen)
