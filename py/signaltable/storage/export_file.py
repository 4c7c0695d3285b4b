"""Everything on the tablet as one file: making it, and checking one that is brought in."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from signaltable import games
from signaltable.core import codec
from signaltable.core.faults import LARGEST_FILE, MOST_GAMES, MOST_LISTS, MOST_PEOPLE
from signaltable.core.players import name_fault
from signaltable.core.steps import Steps, map_in_steps
from signaltable.storage import documents, saves
from signaltable.storage.contents import Contents
from signaltable.storage.documents import Unreadable
from signaltable.storage.evening import Evening
from signaltable.storage.older import exported
from signaltable.storage.past_games import RESULT
from signaltable.storage.progress import TurnProgress
from signaltable.storage.results import Result
from signaltable.storage.running import Parked
from signaltable.storage.settings import Settings
from signaltable.storage.stores import Stores
from signaltable.storage.word_lists import WordLists

FORMAT = "signal-table"
_RESULTS_IN_A_STEP = 500


@dataclass(frozen=True)
class _Game:
    save: codec.Json
    desk: TurnProgress


@dataclass(frozen=True)
class _Bundle:
    format: str
    settings: Settings | None  # None in a file that holds one save
    evening: Evening
    words: WordLists
    seen: tuple[str, ...]
    games: tuple[_Game, ...]  # the running ones, then the replays
    aside: tuple[str, ...]  # as they were stored
    results: tuple[codec.Json, ...] = ()  # in the order in which they were filed
    reset: tuple[str, ...] = ()  # the ids of the results whose wins do not count
    bug: str = ""


def export(stores: Stores, bug: str = "") -> Steps[str]:
    storage, past = stores.storage, stores.past
    kept: list[_Game] = []
    damaged = [*storage.asides(), *(RESULT + ending for ending in past.unreadable)]
    aside = [storage.get(key) or "" for key in damaged]
    running = list(filter(None, map(stores.running.text, games.playable())))
    texts = [*running, *filter(None, map(past.replay_text, sorted(past.with_replay)))]
    results: list[codec.Json] = []
    for start in range(0, len(all_results := past.results), _RESULTS_IN_A_STEP):
        yield 0
        results += map(codec.encode, all_results[start : start + _RESULTS_IN_A_STEP])
    for done, text in enumerate(texts):
        yield done / len(texts)
        save = saves.try_read(text)
        if save is None:
            aside.append(text)  # one bad save must not make the whole file unreadable
        elif done >= len(running):
            kept.append(_Game(documents.parse(save.text), TurnProgress()))
        elif save.match.turn:  # a match on its final screen is among the replays, if it was filed
            kept.append(_Game(documents.parse(save.text), stores.running.progress(save.header)))
    bundle = _Bundle(
        FORMAT,
        stores.settings,
        stores.evening,
        stores.word_lists,
        stores.seen,
        tuple(kept),
        tuple(aside),
        tuple(results),
        tuple(sorted(past.resets.ids)),
        bug,
    )
    return codec.dumps(documents.encode(bundle))


def export_aside(text: str, stores: Stores) -> str:
    """A file with one text that was set aside, and with the party if the text is a match of theirs."""
    header, party = saves.try_read_header(text), stores.evening.party
    evening = Evening(party.only(header.players)) if header else Evening()
    return codec.dumps(documents.encode(_Bundle(FORMAT, None, evening, WordLists(), (), (), (text,))))


def read(data: bytes) -> Steps[Contents]:
    """Raises `Unreadable`."""
    text = _decode(data)
    if _is_bare_save(text):
        return exported.bare_save(text)
    yield 0
    parsed = yield from _parse(text)
    yield 0
    bundle = documents.decode(_Bundle, parsed)
    party, lists = bundle.evening.party, bundle.words.with_ids()
    if max(len(bundle.games), len(bundle.aside)) > MOST_GAMES:
        raise Unreadable("too_many_games")
    if len(lists.lists) > MOST_LISTS:
        raise Unreadable("too_many_lists")
    if len(party.people) > MOST_PEOPLE:
        raise Unreadable("too_many_people")
    if (party.people and not party.is_valid()) or any(name_fault(name, ()) for name in lists.names):
        raise Unreadable("damaged")
    results = yield from _results(bundle.results)
    restored = yield from map_in_steps(_restore, bundle.games)
    contents = Contents(
        bundle.settings,
        bundle.evening,
        lists,
        bundle.seen,
        tuple(match for match in restored if match.save.match.turn),
        bundle.aside,
        results,
        frozenset(bundle.reset),
        tuple(match.save for match in restored if match.save.match.over),
    )
    if parsed.get("version", documents.VERSION) < documents.VERSION:
        contents = exported.upgrade(contents, parsed, restored)
    people, results = contents.evening.party.people, contents.results
    have_own_ids = len({person.id for person in people} - {""}) == len(people)
    if not have_own_ids or not all(result.is_valid() for result in results):
        raise Unreadable("damaged")
    return contents


def _decode(data: bytes) -> str:
    if len(data) > LARGEST_FILE:
        raise Unreadable("too_big")
    try:
        # Decoded as `json.loads` would, but apart, since the depth must be checked before parsing.
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise Unreadable("damaged" if FORMAT.encode() in data else "not_ours") from error


def _is_bare_save(text: str) -> bool:
    """Versions 1 and 2 downloaded a save that was set aside as it was stored."""
    return f'"{FORMAT}"' not in text and saves.try_read_header(text) is not None


def _parse(text: str) -> Steps[dict[str, codec.Json]]:
    try:
        parsed = yield from documents.parse_in_steps(text)
    except Unreadable as error:
        if error.cause != "too_deep" and f'"{FORMAT}"' not in text:
            raise Unreadable("not_ours") from error
        raise
    if parsed.get("format") != FORMAT:
        raise Unreadable(
            "report" if parsed.get("game") in games.playable() and "level" in parsed else "not_ours"
        )
    return parsed


def _results(encoded: Sequence[codec.Json]) -> Steps[tuple[Result, ...]]:
    results = []
    for done, each in enumerate(encoded):
        if done % _RESULTS_IN_A_STEP == 0:
            yield 0
        results.append(documents.decode(Result, each))
    return tuple(results)


def _restore(game: _Game) -> Parked:
    save = saves.restore(game.save)
    return Parked(save, replace(game.desk, exported=True))
