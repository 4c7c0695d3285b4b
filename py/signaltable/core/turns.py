"""What a game asks of the tablet, and what the tablet tells a game."""

from dataclasses import dataclass

from signaltable.core.actions import Action
from signaltable.core.players import Seat


@dataclass(frozen=True)
class Turn:
    """The step that the tablet waits for. Everything but the actions in it is public."""

    key: str  # in public terms, and never the same for two steps of one match
    seat: Seat | None = None  # whose private screen it is played on; None for the open table
    actor: int | None = None  # who moves; if that is a bot, the table moves for it
    seconds: int | None = None
    timeout: Action | None = None  # what happens when the seconds are spent
    wait: int = 0  # seconds before the step may be skipped
    linger: int = 0  # milliseconds for which the table shows the last result, where no hand-over would
    opens: bool = False  # follows its own seat's tap or time-out, so it needs no curtain
    on_cover: Action | None = None  # what covering the screen means, for a step that ends with it


@dataclass(frozen=True)
class Tap:
    """A control's `data-action` and `data-arg`."""

    action: str
    arg: str = ""
    content: str | bytes = ""  # what was typed into a field, or the file that was picked

    def index(self, count: int) -> int | None:
        return as_index(self.arg, count)


def as_index(text: str, count: int) -> int | None:
    """The text as an index below `count`, if it is one."""
    fits = text.isascii() and text.isdigit() and len(text) < 9 and int(text) < count
    return int(text) if fits else None
