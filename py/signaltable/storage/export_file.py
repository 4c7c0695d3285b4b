"""Everything on the tablet as one file, and that file merged into another tablet."""

import codecs
from collections import Counter
from dataclasses import dataclass, replace

from signaltable import games
from signaltable.core import codec
from signaltable.core.import_report import Imported
from signaltable.core.players import name_fault
from signaltable.core.units import Milliseconds, to_milliseconds, to_seconds
from signaltable.storage import documents, saves
from signaltable.storage.documents import Unreadable
from signaltable.storage.evening import Evening
from signaltable.storage.party import LARGEST, Party
from signaltable.storage.progress import TurnProgress
from signaltable.storage.saves import Save
from signaltable.storage.settings import Settings
from signaltable.storage.stores import Stores
from signaltable.storage.word_lists import WordLists

FORMAT = "signal-table"
MOST_ITEMS = 300


@dataclass(frozen=True)
class _Game:
    save: codec.Json
    desk: TurnProgress


@dataclass(frozen=True)
class _Bundle:
    format: str
    settings: Settings
    evening: Evening
    words: WordLists
    seen: tuple[str, ...]
    games: tuple[_Game, ...]
    aside: tuple[str, ...]  # texts that could not be read, as they were
    bug: str = ""


def export(stores: Stores, bug: str = "") -> str:
    kept: list[_Game] = []
    aside = [stores.storage.get(key) or "" for key in stores.storage.asides()]
    finished = {entry.id: entry.seconds for entry in stores.archive.entries}
    for text in filter(None, [*map(stores.running.text, games.NAMES), *map(stores.archive.text, finished)]):
        try:
            header = saves.read(text).header  # one bad save must not make the whole file unreadable
        except Unreadable:
            aside.append(text)
            continue
        progress = (
            TurnProgress(header.id, played=to_milliseconds(finished[header.id]))
            if header.id in finished
            else stores.running.progress(header)
        )
        kept.append(_Game(documents.parse(text), progress))
    bundle = _Bundle(
        FORMAT,
        stores.settings,
        stores.evening,
        stores.word_lists,
        stores.seen,
        tuple(kept),
        tuple(aside),
        bug,
    )
    return codec.dumps(documents.encode(bundle))


def merge(data: bytes, stores: Stores) -> Imported:
    """Add what the file holds. Raises `Unreadable` before anything is changed, and removes nothing."""
    bundle = _read(data)
    matches = [(saves.restore(game.save), game.desk) for game in bundle.games]
    counts: Counter[str] = Counter()
    for save, progress in matches:
        _merge_match(save, progress, stores, counts)
    for text in bundle.aside:
        stores.storage.put_aside(text)
    lists = stores.word_lists
    for new in bundle.words.lists:
        lists = lists.adding(new)
    counts["word_lists"] = len(lists.lists) - len(stores.word_lists.lists)
    stores.save_word_lists(lists)
    stores.save_seen(tuple(dict.fromkeys((*bundle.seen, *stores.seen))))
    stores.save_evening(_merge_evening(stores.evening, bundle.evening))
    if stores.settings == Settings():
        stores.save_settings(bundle.settings)
    return Imported(**counts)


def _read(data: bytes) -> _Bundle:
    if len(data) > documents.LARGEST_FILE:
        raise Unreadable("too_big")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise Unreadable("damaged" if FORMAT.encode() in data else "not_ours") from error
    try:
        parsed = documents.parse(text)
    except Unreadable as error:
        if error.cause != "too_deep" and f'"{FORMAT}"' not in text:
            raise Unreadable("not_ours") from error
        raise
    if parsed.get("format") != FORMAT:
        raise Unreadable("report" if parsed.get("game") in games.NAMES and "level" in parsed else "not_ours")
    bundle = documents.decode(_Bundle, parsed)
    if len(bundle.games) + len(bundle.aside) + len(bundle.words.lists) > MOST_ITEMS:
        raise Unreadable("too_big")
    party = bundle.evening.party
    if (party.people and not party.is_valid()) or any(name_fault(name, ()) for name in bundle.words.names):
        raise Unreadable("damaged")
    return bundle


def _merge_match(save: Save, progress: TurnProgress, stores: Stores, counts: Counter[str]) -> None:
    if save.match.turn is None:
        if save.header.id not in stores.archive:
            added = stores.archive.add_if_room(save, to_seconds(Milliseconds(max(0, progress.played))))
            counts["finished"] += added
            counts["no_room"] += not added
        return
    text = stores.running.text(save.header.game)
    here = saves.try_read(text) if text else None
    if here and here.includes(save):
        return
    if text is None or (here and save.includes(here)):
        stores.running.write(save)
        stores.running.write_progress(save.header, replace(progress, exported=True))
        counts["running"] += 1
    else:
        stores.running.put_aside(save, progress)
        counts["parked"] += 1


def _merge_evening(here: Evening, new: Evening) -> Evening:
    people = list(here.party.people)
    for person in new.party.people:
        if len(people) < LARGEST and not name_fault(person.name, (other.name for other in people)):
            people.append(replace(person, resting=person.resting or bool(here.party.people)))
    evening = replace(here, party=Party(tuple(people)))
    for profile in new.games:
        merged = next((own for own in here.games if own.game == profile.game), profile)
        for record in profile.records:
            merged = merged.with_record(*record)
        evening = evening.with_profile(merged)
    return evening
