"""Finished matches, each under a key of its own. The archive is bounded, to leave room for running games."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from signaltable.core import codec
from signaltable.core.units import Seconds
from signaltable.storage import documents, saves
from signaltable.storage.documents import Unreadable
from signaltable.storage.safe_storage import SafeStorage
from signaltable.storage.saves import Save

MOST_MATCHES = 20
MOST_CHARACTERS = 1_000_000
_PREFIX = "archive."
_LONGEST, _HIGHEST = Seconds(10**15), 10**15  # no stored length or number has more digits


@dataclass(frozen=True)
class Summary:
    """What Past games shows of a match, stored before its log so that listing replays nothing."""

    winners: tuple[str, ...]
    seconds: Seconds
    number: int = 0  # higher for a match that was filed later

    @staticmethod
    def of(save: Save, seconds: Seconds, number: int = 0) -> "Summary":
        seats = save.match.game.outcome(save.match.state).winners
        return Summary(tuple(save.header.players[seat].title for seat in seats), seconds, number)


@dataclass(frozen=True)
class Entry:
    id: str
    game: str
    date: str
    player_count: int
    winners: tuple[str, ...]
    seconds: Seconds
    number: int
    size: int


def key(match: str) -> str:
    return _PREFIX + match


class Archive:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage

    @property
    def ids(self) -> list[str]:
        """Of every stored match, even one that cannot be read."""
        return [name.removeprefix(_PREFIX) for name in self._storage.keys(_PREFIX)]

    @property
    def entries(self) -> tuple[Entry, ...]:
        """The matches whose header can be read, newest first."""
        found = []
        for match in self.ids:
            with suppress(Unreadable):
                found.append(self._entry(match, self.text(match) or ""))
        return tuple(sorted(found, key=lambda entry: (entry.date, entry.number), reverse=True))

    def text(self, match: str) -> str | None:
        return self._storage.get(key(match))

    def __contains__(self, match: object) -> bool:
        return isinstance(match, str) and self.text(match) is not None

    def holding(self, save: Save) -> Save | None:
        """The finished match that is `save`, or that was played on from it."""
        ids = [save.header.id, save.header.origin]
        if any(match in self for match in ids):
            ids.append(save.branched().header.id)
        for match in dict.fromkeys(ids):
            filed = saves.try_read(self.text(match) or "")
            if filed and filed.header.id == match and filed.includes(save):
                return filed
        return None

    def add(self, save: Save, seconds: Seconds) -> Save:
        """File a match, and return it as filed. The oldest make room, once it is saved."""
        others, save = list(self.entries), self._with_free_id(save)
        text = _text(save, seconds, min(_HIGHEST, 1 + max([0, *(entry.number for entry in others)])))
        self._storage.set_aside(key(save.header.id))  # a damaged copy
        self._storage.set(key(save.header.id), text)
        while others and not _fits([len(text), *(entry.size for entry in others)]):
            self._storage.remove(key(others.pop().id), after=[key(save.header.id)])
        return save

    def room_for(self, matches: Iterable[Save]) -> int:
        """How many of these, from the first, can be added without pushing any match out."""
        sizes = [entry.size for entry in self.entries]
        held = len(sizes)
        for save in matches:
            if not _fits([*sizes, size := len(_text(save, _LONGEST, _HIGHEST))]):
                break
            sizes.append(size)
        return len(sizes) - held

    def set_aside(self, match: str) -> None:
        self._storage.set_aside(key(match))

    def _with_free_id(self, save: Save) -> Save:
        """Two copies of one match can be played to different ends, and each end is kept."""
        return save.branched() if saves.try_read(self.text(save.header.id) or "") else save

    def _entry(self, match: str, text: str) -> Entry:
        header, fields = saves.read_header(text), saves.fields(text)
        if "summary" in fields:
            summary = documents.decode(Summary, fields["summary"])
        else:
            summary = self._old_summary(match) or Summary.of(saves.read(text), Seconds(0))
        player_count = sum(len(player.names) for player in header.players)
        return Entry(
            match,
            header.game,
            header.date,
            player_count,
            summary.winners,
            summary.seconds,
            summary.number,
            len(text),
        )

    def _old_summary(self, match: str) -> Summary | None:
        from signaltable.storage import version_1

        for place, entry in enumerate(version_1.index(self._storage)):
            if entry.id == match:
                return Summary(entry.winners, entry.seconds, -place)
        return None


def _text(save: Save, seconds: Seconds, number: int) -> str:
    return save.text_with(summary=codec.encode(Summary.of(save, seconds, number)))


def _fits(sizes: list[int]) -> bool:
    return len(sizes) <= MOST_MATCHES and sum(sizes) <= MOST_CHARACTERS
