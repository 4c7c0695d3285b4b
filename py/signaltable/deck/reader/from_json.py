"""JSON as a sheet: its arrays are groups, or its records are a table, wherever in it they are."""

import json
from collections import defaultdict
from itertools import chain
from typing import TypeAlias

from signaltable.core import codec
from signaltable.deck import emoji
from signaltable.deck.reader import looks
from signaltable.deck.reader.faults import MAX_COLUMNS, BadWords, refuse_far_too_many
from signaltable.deck.reader.markers import cells_of
from signaltable.deck.reader.plain_text import plain
from signaltable.deck.reader.sheet import Part, Sheet, is_ambiguous
from signaltable.deck.reader.tables import refuse_too_big, table_of

_Path: TypeAlias = tuple[str, ...]  # the keys that lead to a value, and the names of records on the way


def sheet_of(text: str) -> Sheet | None:
    """None if the text is not JSON. Raises `BadWords` if it is JSON that holds no list."""
    if not text.startswith(("[", "{")):
        return None
    if codec.too_deep(text):
        raise BadWords("other_json")
    try:
        data = json.loads(text, parse_int=str, parse_float=str)
    except ValueError:
        return None
    found = _Found()
    found.walk(data, ())
    words = {word for array in found.arrays.values() for word in array}
    refuse_far_too_many(max(len(words), len(found.records)))
    named = [path for path, each in found.arrays.items() if each and path and looks.names_a_list(path[-1])]
    # Arrays are the words in [{"name": "Wet", "cards": [...]}], and tags where records are nearly as many.
    if found.records and not named and len(words) <= 3 * len(found.records):
        return _table(found)
    if not words and data != []:
        raise BadWords("other_json")
    return _groups(found, set(named or found.arrays))


class _Found:
    """All the text of a JSON value, by where it stands."""

    def __init__(self) -> None:
        self.arrays: dict[_Path, list[str]] = defaultdict(list)  # and maps of words to emoji
        self.records: list[dict[str, str]] = []  # objects and short arrays within an array
        self.facts: list[str] = []  # members of any other object, such as a title

    def walk(self, value: codec.Json, path: _Path, *, is_item: bool = False) -> None:
        is_array = isinstance(value, list)
        members = dict(enumerate(value)) if is_array else value
        if members.get("format") == "signal-table" or {"game", "players"} <= members.keys():
            raise BadWords("other_json")  # an export, a save or a report of ours
        texts = {
            _text(key): _text(each) for key, each in members.items() if not isinstance(each, list | dict)
        }
        if is_array and not (is_item and len(texts) <= MAX_COLUMNS):
            self.arrays[path] += filter(None, texts.values())
        elif not is_array and looks.mostly(any(map(emoji.is_picture, pair)) for pair in texts.items()):
            self.arrays[path] += map(" ".join, texts.items())
        elif not is_item:
            self.facts += map(": ".join, texts.items())
        elif texts:
            self.records.append(texts)
            path += (max(texts.values(), key=str.isalpha),)
        for key, each in members.items():
            if isinstance(each, list | dict):
                self.walk(each, path if is_array else (*path, _text(key)), is_item=is_array)


def _table(found: _Found) -> Sheet:
    keys = list(dict.fromkeys(chain(*found.records)))
    refuse_too_big(len(found.records), len(keys))
    rows = [[record.get(key, "") for key in keys] for record in found.records]
    if all(map(str.isdigit, keys)):  # The records are arrays.
        return table_of(rows)
    rest = ", ".join(dict.fromkeys(chain(found.facts, *found.arrays.values())))
    return table_of([[rest], keys, *rows], heading=1)


def _groups(found: _Found, lists: set[_Path]) -> Sheet:
    rest = [*filter(None, chain(found.facts, *(record.values() for record in found.records)))]
    parts = [
        Part(" › ".join(path[-2:]), tuple(cells_of(each)), path in lists)
        for path, each in found.arrays.items()
    ]
    parts.append(Part("", tuple(cells_of(rest)), holds_words=False))
    asks = is_ambiguous([found.arrays[path] for path in lists if found.arrays[path]])
    return Sheet(tuple(part for part in parts if part.cells), asks=asks)


def _text(value: codec.Json) -> str:
    # JSON's escapes can hold what the file's own text could not.
    return "" if value is None else " ".join(plain(str(value)).split())
