"""What an import did, for the screen that reports it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Imported:
    running: int = 0  # matches that can now be continued from Home
    parked: int = 0  # running matches that were set aside
    ended: int = 0  # matches that were running here, and that the file holds finished
    finished: int = 0
    no_room: int = 0  # finished matches that the archive has no room for
    unreadable: int = 0  # damaged texts that were set aside
    people: int = 0
    wins: int = 0
    records: int = 0
    people_left_out: tuple[str, ...] = ()
    word_lists: int = 0
    lists_updated: int = 0
    lists_left_out: tuple[str, ...] = ()
    lists_renamed: tuple[tuple[str, str], ...] = ()  # the name before, and now
    lists_named_otherwise: tuple[tuple[str, str], ...] = ()  # the name in the file, and here
