"""Format version 1, which knew people and lists by name, and kept an index of past games."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from signaltable.core import codec
from signaltable.core.ids import derived_id
from signaltable.core.units import Seconds
from signaltable.storage import documents, saves
from signaltable.storage.evening import RECENT
from signaltable.storage.older.evening import OldEvening, OldParty, OldPerson, OldProfile
from signaltable.storage.running import RunningMatches
from signaltable.storage.safe_storage import SafeStorage
from signaltable.storage.saves import Save
from signaltable.storage.word_lists import WordLists

INDEX = "archive"


@dataclass(frozen=True)
class Entry:
    id: str
    game: str
    winners: tuple[str, ...]  # each a name, or a crew's names joined by " + "
    seconds: Seconds

    @staticmethod
    def of(save: Save, seconds: Seconds) -> "Entry":
        header, seats = save.header, save.match.game.outcome(save.match.state).winners
        return Entry(header.id, header.game, tuple(header.players[seat].title for seat in seats), seconds)


@dataclass(frozen=True)
class _Index:
    entries: tuple[Entry, ...] = ()


def index(storage: SafeStorage) -> tuple[Entry, ...]:
    """Newest first."""
    with suppress(documents.Unreadable):
        return documents.decode(_Index, documents.parse(storage.get(INDEX) or "{}")).entries
    return ()


def counted_entries(evening: OldEvening, filed: Sequence[Entry], storage: SafeStorage) -> list[Entry]:
    """The matches whose wins `evening` holds, newest first. `filed` stand in for a damaged index.

    Version 1 could stop between filing a match and counting it. Such a match is still in its slot, and was
    counted only if the evening lists one more match of that length than the index explains.
    """
    entries, running = list(index(storage) or filed), RunningMatches(storage)
    for header in filter(None, running.waiting().values()):
        progress = running.progress(header)
        last = next((entry for entry in entries if entry.id == header.id), None)
        if not last and not progress.turn and progress.played:
            last = Entry(header.id, header.game, (), progress.seconds)
            entries.insert(0, last)
        if last:
            alike = [each for each in entries if (each.game, each.seconds) == (last.game, last.seconds)]
            played = [
                each for profile in evening.games if profile.game == header.game for each in profile.played
            ]
            if sum(each.seconds == last.seconds for each in played) < min(len(alike), RECENT):
                entries.remove(last)
    return entries


def upgrade(evening: OldEvening, entries: Sequence[Entry], lists: WordLists) -> OldEvening:
    """The evening with ids. `entries` are the matches that it counted, newest first."""
    seed = derived_id(evening)

    def person(old: OldPerson) -> OldPerson:
        won = [
            entry.id
            for entry in entries
            if any(f" + {old.name} + " in f" + {title} + " for title in entry.winners)
        ]
        known = tuple(won[: max(0, old.wins)])
        return replace(old, id=derived_id(seed, old.name), old_name=old.name, won=known)

    party = OldParty(tuple(map(person, evening.party.people)))
    ids = {each.name: each.id for each in party.people}

    def profile(old: OldProfile) -> OldProfile:
        return replace(
            old,
            options=_options_by_id(old.options, ids),
            word_list=next((each.id for each in lists.lists if each.name == old.word_list), ""),
            played=tuple(replace(each, options=_options_by_id(each.options, ids)) for each in old.played),
        )

    counted = tuple(entry.id for entry in reversed(entries))
    return OldEvening(party, tuple(map(profile, evening.games)), counted)


def with_ids(text: str, party: OldParty) -> str:
    """A save whose people have their ids. Any other text comes back as it is."""
    header = saves.try_read_header(text)
    if header is None or all(player.id for player in header.players):
        return text
    names = {name for player in header.players for name in player.names}

    def id_of(name: str, avatar: str = "") -> str:
        # Version 1 may have renamed the person since the match began.
        likeliest = (
            *(each for each in party.people if each.old_name == name),
            *(each for each in party.people if each.name == name),
            *(each for each in party.people if each.avatar == avatar and each.old_name not in {"", *names}),
        )
        return likeliest[0].id if likeliest else ""

    players = tuple(
        each
        if each.id
        else replace(each, id=id_of(each.name, each.avatar), mate_ids=tuple(map(id_of, each.mates)))
        for each in header.players
    )
    options = _options_by_id(header.options, {player.name: player.key for player in players})
    changed = saves.with_fields(text, players=codec.encode(players), options=options)
    return text if players == header.players else changed


def save_with_ids(save: Save, party: OldParty) -> Save:
    is_known = all(player.id for player in save.header.players)
    return save if is_known else saves.try_read(with_ids(save.text, party)) or save


def _options_by_id(old: codec.Json, ids: Mapping[str, str]) -> codec.Json:
    """`ids` are by name. First Contact's sides were the only options that named people."""
    if not isinstance(old, dict) or not isinstance(old.get("aliens"), list):
        return old
    aliens, first = [ids.get(str(name), name) for name in old["aliens"]], old.get("first", "")
    return old | {"aliens": aliens, "first": ids.get(str(first), first)}
