"""The save format: a header that says who plays what, then the log."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from signaltable import games
from signaltable.core import codec
from signaltable.core.actions import HOST_ACTIONS, Action, Refusal
from signaltable.core.faults import FileFault
from signaltable.core.ids import derived_id
from signaltable.core.match import Match
from signaltable.core.players import Players, name_fault
from signaltable.core.units import Seconds
from signaltable.storage import documents
from signaltable.storage.documents import Unreadable
from signaltable.storage.party import Party

_LOG = ',"log":['
_NO_ESTIMATE = Seconds(0)


@dataclass(frozen=True)
class SaveHeader:
    game: str
    id: str
    date: str
    players: Players
    options: codec.Json
    estimate: Seconds = _NO_ESTIMATE  # before this tablet's pace is applied; compared with the real length
    word_list: str = ""  # the id of a themed deck, or of the list that gave `words`; a name in version 1
    words: tuple[str, ...] = ()  # the own words that it deals from, so that it can move without the list

    @property
    def people(self) -> list[str]:
        """Their ids."""
        return [person for player in self.players for person in player.ids]

    @cached_property
    def encoded(self) -> dict[str, Any]:
        """Kept, since every move writes it."""
        return documents.encode(self)


@dataclass(frozen=True)
class Save:
    header: SaveHeader
    match: Match
    entries: tuple[str, ...]  # the log as JSON, kept so that a tap encodes only its own action

    @staticmethod
    def of(header: SaveHeader, match: Match) -> Save:
        return Save(header, match, tuple(map(_entry, match.log)))

    def advanced(self, match: Match) -> Save:
        """The save of a later state of the same match."""
        return Save(self.header, match, (*self.entries, *map(_entry, match.log[len(self.entries) :])))

    @property
    def text(self) -> str:
        return self.text_with()

    def text_with(self, **more: codec.Json) -> str:
        """The log comes last, so that the other fields can be read without it."""
        fields = self.header.encoded | {"over": self.match.over} | more
        header = codec.dumps(fields).removesuffix("}")
        return f"{header}{_LOG}{','.join(self.entries)}]}}"

    def includes(self, other: Save) -> bool:
        """Whether this is the same match as `other`, at the same move or played on from it."""
        log = other.match.log
        return self.header.id == other.header.id and self.match.log[: len(log)] == log

    @cached_property
    def ending(self) -> str:
        """The id of a finished match's result. Two copies that were played to different ends have two."""
        # From the entries as they were stored, since a later version may encode the same action otherwise.
        log = json.dumps(json.loads(f"[{','.join(self.entries)}]"), sort_keys=True)
        return f"{self.header.id}-{derived_id(log)}"

    def with_people_of(self, party: Party) -> Save:
        """The same match, with its people called as the party shows them."""
        players = party.as_shown(self.header.players)
        if players != self.header.players:
            with suppress(Unreadable):
                header = replace(self.header, players=players)
                return restore(header.encoded | {"log": list(map(json.loads, self.entries))})
        return self

    def report(self) -> tuple[str, str]:
        """A finished match's report as a file name and its text."""
        name = f"{self.header.game}-{self.header.date}-{self.header.id[:4]}.json"
        return name, codec.dumps(self.match.game.report(self.match.state)) + "\n"


class Broken(Unreadable):
    """A save whose log is valid only up to some point."""

    def __init__(self, cause: FileFault, salvage: Save) -> None:
        super().__init__(cause)
        self.salvage = salvage


def fields(text: str) -> dict[str, Any]:
    """A save's fields without its log, which is quick and needs no game imported."""
    header, cut, _ = text.partition(_LOG)
    return documents.parse(header + "}" if cut else text)


def with_fields(text: str, **changed: codec.Json) -> str:
    """The same text with other values in its header. The log is not read."""
    _, cut, log = text.partition(_LOG)
    header = codec.dumps(fields(text) | changed)
    return header.removesuffix("}") + cut + log if cut else header


def read_header(text: str) -> SaveHeader:
    return _header(fields(text))


def may_be_over(text: str) -> bool:
    """Version 1 did not record whether it is."""
    return bool(fields(text).get("over", True))


def try_read_header(text: str) -> SaveHeader | None:
    with suppress(Unreadable):
        return read_header(text)
    return None


def read(text: str) -> Save:
    """Validate and replay. Raises `Broken` if a part can be salvaged, else `Unreadable`."""
    try:
        data = documents.parse(text)
    except Unreadable as error:
        if error.cause != "damaged" or _LOG not in text:
            raise
        raise Broken(error.cause, _replay(read_header(text), list(_whole_entries(text)))[0]) from error
    return restore(data)


def try_read(text: str) -> Save | None:
    with suppress(Unreadable):
        return read(text)
    return None


def restore(data: codec.Json) -> Save:
    if not isinstance(data, dict):
        raise Unreadable("damaged")
    header, log = _header(documents.check_version(data)), data.get("log")
    if not isinstance(log, list):
        raise Unreadable("damaged")
    save, fault = _replay(header, log)
    if fault:
        raise Broken(fault, save)
    return save


def _entry(action: Action) -> str:
    return codec.dumps(codec.encode(action, tagged=True))


def _header(data: dict[str, Any]) -> SaveHeader:
    header = documents.decode(SaveHeader, data)
    names = [name for player in header.players for name in player.names]
    if header.game not in games.playable():
        raise Unreadable("not_ours")
    if not header.id.isalnum() or len(names) > 64 or any(name_fault(name, ()) for name in names):
        raise Unreadable("damaged")
    return header


def _replay(header: SaveHeader, log: list[codec.Json]) -> tuple[Save, FileFault | None]:
    game = games.load(header.game)
    options = documents.decode(game.options_type, header.options)
    match = Match.begin(game, header.players, options)
    if isinstance(match, Refusal) or 0 < len(set(header.words)) < game.fewest_words:
        raise Unreadable("illegal")
    if game.campaign and header.words:  # its deals go by the deck's labels
        raise Unreadable("illegal")
    actions: list[Action] = []
    with suppress(codec.Malformed):
        actions.extend(map(codec.read_tagged((*game.actions, *HOST_ACTIONS)), log))
    match = match.replay(actions)
    header = replace(header, options=codec.encode(options))
    save = Save(header, match, tuple(map(codec.dumps, log[: len(match.log)])))
    if len(match.log) < len(actions):
        return save, "illegal"
    return save, "damaged" if len(actions) < len(log) else None


def _whole_entries(text: str) -> Iterator[codec.Json]:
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
