"""What the app reports on a screen of its own. Each is also its screen's model."""

from dataclasses import dataclass
from typing import TypeAlias

from signaltable.core.faults import FileFault


@dataclass(frozen=True)
class SaveSalvaged:
    game: str


@dataclass(frozen=True)
class SaveLost:
    game: str


@dataclass(frozen=True)
class SaveIsNewer:
    game: str


@dataclass(frozen=True)
class AppIsOutdated:
    pass


@dataclass(frozen=True)
class PastGameDamaged:
    pass


@dataclass(frozen=True)
class FileRefused:
    fault: FileFault


@dataclass(frozen=True)
class NoRoomForList:
    pass


@dataclass(frozen=True)
class FileReady:
    """An export that took long, in a browser that saves a file only inside a tap."""

    name: str
    text: str


@dataclass(frozen=True)
class Crashed:
    game: str | None  # the game that was on screen, if it has a save to go back to
    traceback: str


@dataclass(frozen=True)
class LessonDone:
    game: str
    following: int  # the next lesson's index


@dataclass(frozen=True)
class PracticeDone:
    game: str


@dataclass(frozen=True)
class WindowBlocked:
    pass


@dataclass(frozen=True)
class OpenInAnotherTab:
    pass


AnyNotice: TypeAlias = (
    SaveSalvaged
    | SaveLost
    | SaveIsNewer
    | AppIsOutdated
    | PastGameDamaged
    | FileRefused
    | NoRoomForList
    | FileReady
    | Crashed
    | LessonDone
    | PracticeDone
    | WindowBlocked
    | OpenInAnotherTab
)
