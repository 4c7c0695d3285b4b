"""How many matches and word lists an import added, and how many matches did not fit."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Imported:
    running: int = 0
    parked: int = 0
    finished: int = 0
    no_room: int = 0
    word_lists: int = 0
