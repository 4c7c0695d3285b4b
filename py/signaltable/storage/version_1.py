"""Reading what format version 1 stored. It knew people and lists by name, and kept an index of past games."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from signaltable.core import codec
from signaltable.core.ids import derived_id
from signaltable.core.units import Seconds, to_seconds
from signaltable.storage import documents
from signaltable.storage.evening import RECENT, Evening, GameProfile
from signaltable.storage.party import Party, Person
from signaltable.storage.running import RunningMatches
from signaltable.storage.safe_storage import SafeStorage
from signaltable.storage.word_lists import WordLists


@dataclass(frozen=True)
class Result:
    id: str
    game: str
    winners: tuple[str, ...]  # each a name, or a crew's names joined by " + "
    seconds: Seconds


@dataclass(frozen=True)
class _Index:
    entries: tuple[Result, ...] = ()


def index(storage: SafeStorage) -> tuple[Result, ...]:
    """Newest first. It is only read: a past game now carries its own summary."""
    with suppress(documents.Unreadable):
        return documents.decode(_Index, documents.parse(storage.get("archive") or "{}")).entries
    return ()


def counted_results(evening: Evening, storage: SafeStorage) -> list[Result]:
    """The matches whose wins `evening` holds, newest first.

    Version 1 could stop between filing a match and counting it. Such a match is still in its slot, and was
    counted only if the evening lists one more match of that length than the index explains.
    """
    results, running = list(index(storage)), RunningMatches(storage)
    for header in filter(None, running.waiting().values()):
        progress = running.progress(header)
        last = next((result for result in results if result.id == header.id), None)
        if not last and not progress.turn and progress.played:
            last = Result(header.id, header.game, (), to_seconds(progress.played))
            results.insert(0, last)
        if last:
            alike = [each for each in results if (each.game, each.seconds) == (last.game, last.seconds)]
            played = evening.profile(header.game).played
            if sum(each.seconds == last.seconds for each in played) < min(len(alike), RECENT):
                results.remove(last)
    return results


def upgrade(evening: Evening, results: Sequence[Result], lists: WordLists) -> Evening:
    """The evening with ids. `results` are the matches that it counted, newest first."""
    seed = derived_id(evening)

    def person(old: Person) -> Person:
        won = [
            result.id
            for result in results
            if any(f" + {old.name} + " in f" + {title} + " for title in result.winners)
        ]
        known = tuple(won[: max(0, old.wins)])
        return replace(old, id=derived_id(seed, old.name), old_name=old.name, won=known)

    party = Party(tuple(map(person, evening.party.people)))
    ids = {each.name: each.id for each in party.people}

    def options(old: codec.Json) -> codec.Json:
        """First Contact's sides were the only options that named people."""
        if not isinstance(old, dict) or not isinstance(old.get("aliens"), list):
            return old
        aliens, first = [ids.get(str(name), name) for name in old["aliens"]], old.get("first", "")
        return old | {"aliens": aliens, "first": ids.get(str(first), first)}

    def profile(old: GameProfile) -> GameProfile:
        return replace(
            old,
            options=options(old.options),
            word_list=next((each.id for each in lists.lists if each.name == old.word_list), ""),
            played=tuple(replace(each, options=options(each.options)) for each in old.played),
        )

    counted = tuple(result.id for result in reversed(results))
    return Evening(party, tuple(map(profile, evening.games)), counted)
