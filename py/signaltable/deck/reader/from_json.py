"""JSON as a sheet: an array is a group, and an array of objects or of arrays is a table."""

import json

from signaltable.core import codec
from signaltable.deck.reader.faults import MAX_CELLS, BadWords, refuse_far_too_many
from signaltable.deck.reader.markers import cells_of
from signaltable.deck.reader.plain_text import plain
from signaltable.deck.reader.sheet import Cell, Part, Sheet
from signaltable.deck.reader.tables import is_ambiguous, table_of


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
    arrays, remarks = _arrays(data)
    items = [item for array in arrays.values() for item in array]
    if items and all(isinstance(item, dict) for item in items):
        return _objects(arrays, remarks)
    if items and all(isinstance(item, list) for item in items):
        refuse_far_too_many(len(items))
        return table_of([[_text(value) for value in item] for item in items])
    return _groups(arrays, remarks)


def _arrays(data: codec.Json) -> tuple[dict[str, list[codec.Json]], list[str]]:
    """The arrays by their keys, and the object's other members as text."""
    if isinstance(data, list):
        return {"": data}, []
    arrays = {key: value for key, value in data.items() if isinstance(value, list)}
    others = {key: value for key, value in data.items() if key not in arrays}
    if not arrays or any(
        isinstance(each, dict) and any(map(_is_nested, each.values())) for each in others.values()
    ):
        raise BadWords("other_json")
    return arrays, [_text({key: value}) for key, value in others.items()]


def _objects(arrays: dict[str, list[codec.Json]], remarks: list[str]) -> Sheet:
    items = [
        ({"": name} if len(arrays) > 1 else {}) | item for name, array in arrays.items() for item in array
    ]
    refuse_far_too_many(len(items))
    keys = list(dict.fromkeys(key for item in items for key in item))
    if len(keys) * len(items) > 2 * MAX_CELLS:
        raise BadWords("too_big")
    nested = [key for key in keys if any(_is_nested(item.get(key)) for item in items)]
    # Nested arrays are the words themselves in [{"name": "Animals", "words": [...]}], and otherwise tags.
    for key in nested:
        lists = [item.get(key) for item in items]
        if all(isinstance(each, list) for each in lists):
            words = {_text(word) for each in lists for word in each}
            if len(words) > 3 * len(items):
                names = (_text([value for name, value in item.items() if name != key]) for item in items)
                groups = [_group(name, each) for name, each in zip(names, lists, strict=True)]
                return Sheet(_with_remarks(groups, remarks))
    if not any(map(_text, keys)):
        raise BadWords("other_json")
    rows = [[remark] for remark in remarks if remark] + [[_text(key) for key in keys]]
    return table_of(
        rows + [[_text(item.get(key)) for key in keys] for item in items],
        heading=len(rows) - 1,
        nested=[keys.index(key) for key in nested],
    )


def _groups(arrays: dict[str, list[codec.Json]], remarks: list[str]) -> Sheet:
    groups = [_group(_text(name), array) for name, array in arrays.items()]
    lists = [[cell.word for cell in group.cells] for group in groups if group.holds_words]
    return Sheet(_with_remarks(groups, remarks), asks=is_ambiguous(lists))


def _group(name: str, array: list[codec.Json]) -> Part:
    texts = [_text(item) for item in array]
    refuse_far_too_many(len(set(texts)))
    cells = tuple(
        cell._replace(role="aside") if _is_nested(item) else cell
        for item, cell in zip(array, cells_of(texts), strict=True)
        if cell.text
    )
    return Part(name, cells, holds_words=any(cell.role == "entry" for cell in cells))


def _with_remarks(groups: list[Part], remarks: list[str]) -> tuple[Part, ...]:
    asides = tuple(Cell(remark, remark, role="aside") for remark in remarks if remark)
    return (*(group for group in groups if group.cells), *([Part("", asides, False)] if asides else ()))


def _is_nested(value: codec.Json) -> bool:
    return isinstance(value, list | dict)


def _text(value: codec.Json) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{_text(key)}: {_text(each)}" for key, each in value.items())
    if isinstance(value, list):
        return ", ".join(map(_text, value))
    # JSON's escapes can hold what the file's own text could not.
    return "" if value is None else " ".join(plain(str(value)).split())
