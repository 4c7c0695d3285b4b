"""Bringing a file that an older version exported up to date."""

from collections.abc import Sequence
from dataclasses import replace

from signaltable.core import codec
from signaltable.core.ids import derived_id
from signaltable.storage import documents, saves
from signaltable.storage.contents import Contents
from signaltable.storage.evening import Evening
from signaltable.storage.older import version_1, version_2, version_3
from signaltable.storage.older.evening import OldEvening, OldParty, OldPerson
from signaltable.storage.party import ALONE, Party
from signaltable.storage.running import Parked


def upgrade(contents: Contents, parsed: codec.Json, games: Sequence[Parked]) -> Contents:
    """`games` are those of `parsed`, in its order. Raises `Unreadable`."""
    old = documents.decode(OldEvening, parsed["evening"])
    if parsed["version"] == 3:
        filed = (documents.decode(version_3.OldResult, each) for each in parsed.get("results", ()))
        contents = replace(contents, results=tuple(map(version_3.upgrade_result, filed)))
    else:
        finished = [  # from the newest
            version_2.OldGame.of(game.save, stored["save"], game.progress.seconds)
            for game, stored in zip(games, parsed["games"], strict=True)
            if game.save.match.over
        ]
        if parsed["version"] == 1:
            entries = [version_1.Entry.of(game.save, game.seconds) for game in finished]
            old = version_1.upgrade(old, entries, contents.word_lists)
        evening, results, reset, replays = version_2.upgrade(old, finished[::-1])
        contents = replace(
            contents, evening=evening, results=tuple(results), reset=frozenset(reset), replays=tuple(replays)
        )
    running = tuple(
        each._replace(save=version_1.save_with_ids(each.save, old.party)) for each in contents.running
    )
    aside = tuple(version_1.with_ids(text, old.party) for text in contents.aside)
    return replace(contents, running=running, aside=aside)


def bare_save(text: str) -> Contents:
    """Versions 1 and 2 downloaded a save that was set aside as it was stored, so its seats are its party."""
    header = saves.read_header(text)
    people = tuple(
        OldPerson(name, seat.avatar, typed=True, bot=seat.bot, id=own or derived_id(header.id, name))
        for seat in header.players
        for own, name in zip(seat.ids, seat.names, strict=True)
        if not own.startswith(ALONE)
    )
    party = codec.decode(Party, codec.encode(OldParty(people)))
    evening = Evening(party.with_distinct_avatars()) if party.is_valid() else Evening()
    return Contents(evening=evening, aside=(version_1.with_ids(text, OldParty(people)),))
