"""Everything on the tablet as one file: making it, and checking one that is brought in."""

import json
from dataclasses import dataclass, replace

from signaltable import games
from signaltable.core import codec
from signaltable.core.faults import MOST_GAMES, MOST_LISTS
from signaltable.core.players import name_fault
from signaltable.core.steps import Steps, map_in_steps
from signaltable.core.units import Milliseconds, to_milliseconds, to_seconds
from signaltable.storage import documents, saves, version_1
from signaltable.storage.archive import Summary
from signaltable.storage.documents import Unreadable
from signaltable.storage.evening import Evening
from signaltable.storage.progress import TurnProgress
from signaltable.storage.running import Parked
from signaltable.storage.settings import Settings
from signaltable.storage.stores import Stores
from signaltable.storage.word_lists import WordLists

FORMAT = "signal-table"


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
    games: tuple[_Game, ...]  # the running ones, then the finished ones from the newest
    aside: tuple[str, ...]  # as they were stored
    bug: str = ""


@dataclass(frozen=True)
class Contents:
    """A file that has passed every check, in the present format."""

    settings: Settings
    evening: Evening
    word_lists: WordLists
    seen: tuple[str, ...]
    matches: tuple[Parked, ...]
    aside: tuple[str, ...]


def export(stores: Stores, bug: str = "") -> Steps[str]:
    kept: list[_Game] = []
    aside = [stores.storage.get(key) or "" for key in stores.storage.asides()]
    finished = {entry.id: entry.seconds for entry in stores.archive.entries}
    past = dict.fromkeys((*finished, *stores.archive.ids))
    texts = list(filter(None, [*map(stores.running.text, games.NAMES), *map(stores.archive.text, past)]))
    for done, text in enumerate(texts):
        yield done / len(texts)
        save = saves.try_read(text)
        if save is None:
            aside.append(text)  # one bad save must not make the whole file unreadable
            continue
        progress = stores.running.progress(save.header)
        if save.header.id in finished and not save.match.turn:
            progress = TurnProgress(save.header.id, played=to_milliseconds(finished[save.header.id]))
        kept.append(_Game(documents.parse(save.text), progress))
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


def read(data: bytes) -> Steps[Contents]:
    """Raises `Unreadable`."""
    parsed = yield from _parse(data)
    yield 0
    bundle = documents.decode(_Bundle, parsed)
    if len(bundle.games) + len(bundle.aside) > MOST_GAMES:
        raise Unreadable("too_many_games")
    if len(bundle.words.lists) > MOST_LISTS:
        raise Unreadable("too_many_lists")
    evening, lists = bundle.evening, bundle.words.with_ids()
    if (evening.party.people and not evening.party.is_valid()) or any(name_fault(n, ()) for n in lists.names):
        raise Unreadable("damaged")
    matches = yield from map_in_steps(lambda game: Parked(saves.restore(game.save), game.desk), bundle.games)
    if parsed.get("version") == 1:
        evening = version_1.upgrade(
            evening, [_result(*each) for each in matches if not each.save.match.turn], lists
        )
    if not all(person.id for person in evening.party.people):
        raise Unreadable("damaged")
    exported = tuple(Parked(save, replace(progress, exported=True)) for save, progress in matches)
    return Contents(bundle.settings, evening, lists, bundle.seen, exported, bundle.aside)


def _parse(data: bytes) -> Steps[dict[str, codec.Json]]:
    if len(data) > documents.LARGEST_FILE:
        raise Unreadable("too_big")
    try:
        # Decoded as `json.loads` would, but apart, since the depth must be checked before parsing.
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise Unreadable("damaged" if FORMAT.encode() in data else "not_ours") from error
    try:
        parsed = yield from documents.parse_in_steps(text)
    except Unreadable as error:
        if error.cause != "too_deep" and f'"{FORMAT}"' not in text:
            raise Unreadable("not_ours") from error
        raise
    if parsed.get("format") != FORMAT:
        raise Unreadable("report" if parsed.get("game") in games.NAMES and "level" in parsed else "not_ours")
    return parsed


def _result(save: saves.Save, progress: TurnProgress) -> version_1.Result:
    summary = Summary.of(save, to_seconds(Milliseconds(progress.played)))
    return version_1.Result(save.header.id, save.header.game, summary.winners, summary.seconds)
