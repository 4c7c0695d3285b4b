"""Everything on the tablet as one file, and that file merged into another tablet."""

import codecs
from dataclasses import dataclass, replace

from signaltable import games
from signaltable.core import codec
from signaltable.core.players import name_fault
from signaltable.table import documents, saves
from signaltable.table.desk import Desk
from signaltable.table.documents import Unreadable
from signaltable.table.evening import Evening
from signaltable.table.memory import Memory
from signaltable.table.party import LARGEST, Party
from signaltable.table.saves import Save
from signaltable.table.settings import Settings
from signaltable.table.word_lists import WordLists

FORMAT = "signal-table"
MOST_ITEMS = 300


@dataclass(frozen=True)
class _Game:
    save: codec.Json
    desk: Desk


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


@dataclass
class Imported:
    running: int = 0
    parked: int = 0  # running games whose slot was taken
    finished: int = 0
    no_room: int = 0
    word_lists: int = 0


def export(memory: Memory, bug: str = "") -> str:
    kept: list[_Game] = []
    aside = [memory.vault.get(key) or "" for key in memory.vault.asides()]
    finished = {entry.id: entry.seconds for entry in memory.archive.entries}
    for text in filter(None, [*map(memory.slots.text, games.NAMES), *map(memory.archive.text, finished)]):
        try:
            head = saves.read(text).head  # one bad save must not make the whole file unreadable
        except Unreadable:
            aside.append(text)
            continue
        desk = (
            Desk(head.id, played=finished[head.id] * 1000) if head.id in finished else memory.slots.desk(head)
        )
        kept.append(_Game(documents.parse(text), desk))
    bundle = _Bundle(
        FORMAT,
        memory.settings,
        memory.evening,
        memory.word_lists,
        memory.seen,
        tuple(kept),
        tuple(aside),
        bug,
    )
    return codec.dumps(documents.stamp(bundle))


def merge(data: bytes, memory: Memory) -> Imported:
    """Add what the file holds. Raises `Unreadable` before anything is changed, and removes nothing."""
    bundle = _read(data)
    matches = [(saves.restore(game.save), game.desk) for game in bundle.games]
    imported = Imported()
    for save, desk in matches:
        _merge_match(save, desk, memory, imported)
    for text in bundle.aside:
        memory.vault.put_aside(text)
    lists = memory.word_lists
    for new in bundle.words.lists:
        lists = lists.adding(new)
    imported.word_lists = len(lists.lists) - len(memory.word_lists.lists)
    memory.keep_word_lists(lists)
    memory.keep_seen(tuple(dict.fromkeys((*bundle.seen, *memory.seen))))
    memory.keep_evening(_merge_evening(memory.evening, bundle.evening))
    if memory.settings == Settings():
        memory.keep_settings(bundle.settings)
    return imported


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
    bundle = documents.shape(_Bundle, parsed)
    if len(bundle.games) + len(bundle.aside) + len(bundle.words.lists) > MOST_ITEMS:
        raise Unreadable("too_big")
    party = bundle.evening.party
    if (party.people and not party.sound()) or any(name_fault(name, ()) for name in bundle.words.names):
        raise Unreadable("damaged")
    return bundle


def _merge_match(save: Save, desk: Desk, memory: Memory, imported: Imported) -> None:
    if save.match.turn is None:
        if save.head.id not in memory.archive:
            added = memory.archive.add_if_room(save, max(0, desk.played) // 1000)
            imported.finished += added
            imported.no_room += not added
        return
    here = memory.slots.text(save.head.game)
    # The log is the end of a save's text, so a match that was played on starts with its earlier self.
    if here is not None and here.startswith(save.text[:-2]):
        return
    if here is None or (saves.glance(here) == save.head and save.text.startswith(here[:-2])):
        memory.slots.write(save)
        memory.slots.write_desk(save.head, replace(desk, exported=True))
        imported.running += 1
    else:
        memory.slots.park(save, desk)
        imported.parked += 1


def _merge_evening(here: Evening, new: Evening) -> Evening:
    people = list(here.party.people)
    for person in new.party.people:
        if len(people) < LARGEST and not name_fault(person.name, (other.name for other in people)):
            people.append(replace(person, resting=person.resting or bool(here.party.people)))
    evening = replace(here, party=Party(tuple(people)))
    for habits in new.games:
        merged = next((own for own in here.games if own.game == habits.game), habits)
        for record in habits.records:
            merged = merged.with_record(*record)
        evening = evening.with_habits(merged)
    return evening
