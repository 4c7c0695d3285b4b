"""Format version 2, which kept wins and records as numbers, and its last 20 games under `archive.ID`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from signaltable.core import codec
from signaltable.core.ids import derived_id
from signaltable.core.units import Seconds
from signaltable.storage import documents
from signaltable.storage.evening import Evening
from signaltable.storage.older.evening import OldEvening
from signaltable.storage.older.version_1 import save_with_ids
from signaltable.storage.results import Result, Standing, best_records
from signaltable.storage.saves import Save

_MOST_UNRECORDED = 1000  # each becomes a result, so a damaged number must not fill the storage


@dataclass(frozen=True)
class _Branch:
    branch_of: str = ""  # the match's own id, if another of its endings was filed under that


class OldGame(NamedTuple):
    id: str  # as the evening knew it
    save: Save
    seconds: Seconds

    @staticmethod
    def of(save: Save, fields: codec.Json, seconds: Seconds) -> "OldGame":
        """`fields` are those of the save as it was stored. Raises `Unreadable`."""
        match = documents.decode(_Branch, fields).branch_of
        header = replace(save.header, id=match) if match.isalnum() else save.header
        return OldGame(save.header.id, replace(save, header=header), seconds)


class Upgraded(NamedTuple):
    evening: Evening
    results: list[Result]
    reset: list[str]  # the ids of the results whose wins do not count
    replays: list[Save]  # one for each game that was given


def upgrade(old: OldEvening, games: Sequence[OldGame]) -> Upgraded:
    """`games` come oldest first. Everyone keeps their wins, and gets those that were never counted."""
    evening = codec.decode(Evening, codec.encode(old))  # which drops the fields that are gone
    replays = [save_with_ids(game.save, old.party).with_people_of(evening.party) for game in games]
    results = [Result.of(save, game.seconds) for save, game in zip(replays, games, strict=True)]
    reset, explained = [], set()
    for game, result in zip(games, results, strict=True):
        winners = [each for each in old.party.people if {each.id, *each.other_ids} & {*result.winners}]
        if game.id in old.counted and not all(game.id in person.won for person in winners):
            reset.append(result.id)
        else:
            explained |= {(person.id, game.id) for person in winners}
    bare = [*_bare_wins(old, explained), *_bare_records(old, results)]
    return Upgraded(evening, [*bare, *results], reset, replays)


def _bare_wins(old: OldEvening, explained: set[tuple[str, str]]) -> Iterator[Result]:
    for person in old.party.people:
        # Two tablets number these alike, so merging them gives the larger of their counts.
        unrecorded = (f"unrecorded{n}" for n in range(min(person.wins - len(person.won), _MOST_UNRECORDED)))
        for match in (*person.won, *unrecorded):
            if (person.id, match) not in explained:
                winner = Standing(((person.id, person.name),), won=True)
                yield Result(f"{match}-{person.id}", seats=(winner,))


def _bare_records(old: OldEvening, results: list[Result]) -> Iterator[Result]:
    known = best_records(results)
    for profile in old.games:
        for kind, score in profile.records:
            if known.get((profile.game, kind)) != score:
                yield Result(
                    f"record-{derived_id(profile.game, kind, score)}", profile.game, record=(kind, score)
                )
