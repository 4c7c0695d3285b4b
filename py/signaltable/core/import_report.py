"""What an import did, for the screen that reports it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class OtherName:
    person: str  # the id
    here: str
    there: str


@dataclass(frozen=True)
class Imported:
    running: int = 0  # matches that can now be continued from Home
    parked: int = 0  # running matches that were set aside
    ended: int = 0  # matches that were running here, and that the file holds finished
    have_results: int = 0  # unfinished matches, in the file or waiting here, that have a result here
    finished: int = 0
    replays: int = 0
    no_replay: int = 0  # the file's replays that there is no room for
    unreadable: int = 0  # damaged texts that were set aside
    people: int = 0
    wins: int = 0
    records: int = 0
    reset_wins: tuple[tuple[str, int], ...] = ()  # by name: the file's wins that do not count, after a reset
    reset_results: tuple[str, ...] = ()  # the ids of the results behind those
    other_names: tuple[OtherName, ...] = ()
    renamed: int = 0  # people who were given the file's names, on request
    word_lists: int = 0
    lists_updated: int = 0
    lists_left_out: tuple[str, ...] = ()
    lists_renamed: tuple[tuple[str, str], ...] = ()  # the name before, and now
    lists_named_otherwise: tuple[tuple[str, str], ...] = ()  # the name in the file, and here
