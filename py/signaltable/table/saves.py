"""The save format: a head that says who plays what, then the log."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from signaltable import games
from signaltable.core import codec
from signaltable.core.actions import HOST_ACTIONS, Action, Refusal
from signaltable.core.match import Match
from signaltable.core.players import Players, name_fault
from signaltable.table import documents
from signaltable.table.documents import Unreadable

_LOG = ',"log":['


@dataclass(frozen=True)
class Head:
    game: str
    id: str
    date: str
    players: Players
    options: codec.Json
    estimate: int = 0  # seconds, before any learning, to compare the real time with
    word_list: str = ""
    words: tuple[str, ...] = ()  # the own words that it deals from, so that it can move without the list


@dataclass(frozen=True)
class Save:
    head: Head
    match: Match
    text: str

    @staticmethod
    def of(head: Head, match: Match) -> "Save":
        log = [codec.encode(action, tagged=True) for action in match.log]
        return Save(head, match, _write(head, log))

    def advanced(self, match: Match) -> "Save":
        """Only the new entries are encoded, so that a tap costs no more late in a match than early."""
        text = self.text[:-2]
        for action in match.log[len(self.match.log) :]:
            text += ("" if text.endswith("[") else ",") + codec.dumps(codec.encode(action, tagged=True))
        return Save(self.head, match, text + "]}")

    def report(self) -> tuple[str, str]:
        """A finished match's report as a file name and its text."""
        name = f"{self.head.game}-{self.head.date}-{self.head.id[:4]}.json"
        return name, codec.dumps(self.match.game.report(self.match.state)) + "\n"


class Broken(Unreadable):
    """A save whose log is valid only up to some point."""

    def __init__(self, cause: documents.Cause, salvage: Save) -> None:
        super().__init__(cause)
        self.salvage = salvage


def peek(text: str) -> Head:
    """The head alone, which needs no game imported."""
    head, cut, _ = text.partition(_LOG)
    return _head(documents.parse(head + "}" if cut else text))


def glance(text: str) -> Head | None:
    with suppress(Unreadable):
        return peek(text)
    return None


def read(text: str) -> Save:
    """Validate and replay. Raises `Broken` if a part can be salvaged, else `Unreadable`."""
    try:
        data = documents.parse(text)
    except Unreadable as error:
        if error.cause != "damaged" or _LOG not in text:
            raise
        raise Broken(error.cause, _replay(peek(text), list(_entries(text)))[0]) from error
    return restore(data)


def restore(data: codec.Json) -> Save:
    if not isinstance(data, dict):
        raise Unreadable("damaged")
    head, log = _head(documents.check_version(data)), data.get("log")
    if not isinstance(log, list):
        raise Unreadable("damaged")
    save, fault = _replay(head, log)
    if fault:
        raise Broken(fault, save)
    return save


def _write(head: Head, log: list[codec.Json]) -> str:
    return codec.dumps({**documents.stamp(head), "log": log})


def _head(data: dict[str, Any]) -> Head:
    head = documents.shape(Head, data)
    names = [name for player in head.players for name in player.names]
    if head.game not in games.NAMES:
        raise Unreadable("not_ours")
    if not head.id.isalnum() or len(names) > 64 or any(name_fault(name, ()) for name in names):
        raise Unreadable("damaged")
    return head


def _replay(head: Head, log: list[codec.Json]) -> tuple[Save, documents.Cause | None]:
    game = games.load(head.game)
    options = documents.shape(game.options_type, head.options)
    match = Match.begin(game, head.players, options)
    if isinstance(match, Refusal) or 0 < len(set(head.words)) < game.fewest_words:
        raise Unreadable("illegal")
    actions: list[Action] = []
    with suppress(codec.Malformed):
        actions.extend(map(codec.read_tagged((*game.actions, *HOST_ACTIONS)), log))
    match = match.replay(actions)
    head = replace(head, options=codec.encode(options))
    save = Save(head, match, _write(head, log[: len(match.log)]))
    if len(match.log) < len(actions):
        return save, "illegal"
    return save, "damaged" if len(actions) < len(log) else None


def _entries(text: str) -> Iterator[codec.Json]:
    """The whole entries of a log that was cut off or garbled somewhere."""
    log = text.partition(_LOG)[2]
    decoder, place = json.JSONDecoder(), 0
    with suppress(ValueError):
        while True:
            entry, end = decoder.raw_decode(log, place)
            codec.dumps(entry).encode()
            yield entry
            if not log.startswith(",", end):
                return
            place = end + 1
