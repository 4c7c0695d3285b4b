"""What the table holds beside the log. It is small, so it can be written every second."""

from dataclasses import dataclass

from signaltable.core.codec import Json


@dataclass(frozen=True)
class Desk:
    match: str = ""  # the id of the save that it belongs to
    turn: str = ""  # the key of the turn that the next three fields belong to
    spent: int = 0  # milliseconds of the turn's clock
    lifted: bool = False
    paused: int = 0  # milliseconds covered since the curtain was last up
    played: int = 0  # milliseconds that the match has been on screen
    exported: bool = False  # a file with this match's secrets was made
    drafts: tuple[tuple[str, Json], ...] = ()  # by seat
