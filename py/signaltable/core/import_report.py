"""What an import did."""

from dataclasses import dataclass


@dataclass
class Imported:
    running: int = 0
    parked: int = 0
    finished: int = 0
    no_room: int = 0
    word_lists: int = 0
