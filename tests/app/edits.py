"""Every small edit of a JSON document, by kind of value. A kind is a path without its indexes."""

import json
from collections import defaultdict

UNKNOWN, TOO_LARGE = "unknown", 10**15


def edits(data, wanted=lambda kind: True, *, wide=True):
    """Yield each edit's name and the edited copy. `wide` adds near misses, and edits to all of a kind."""
    places = defaultdict(list)
    for kind, path, value in _walk(data, "", ()):
        if wanted(kind):
            places[kind].append((path, value))
    text = json.dumps(data)
    seen = {text}
    for kind, found in places.items():
        for name, changed in _edits_of_kind(data, found, wide):
            edited = _with(text, changed)
            if (edited_text := json.dumps(edited)) not in seen:
                seen.add(edited_text)
                yield f"{kind}: {name}", edited


def _walk(node, kind, path):
    if isinstance(node, dict):
        kind += f"<{node['is']}>" if "is" in node else ""
        for key, value in node.items():
            yield from _walk(value, f"{kind}.{key}", (*path, key))
        return
    yield kind, path, node
    if isinstance(node, list):
        for index, value in enumerate(node):
            yield from _walk(value, f"{kind}[]", (*path, index))


def _other_values(value, wide):
    match value:
        case bool():
            return {"flipped": not value}
        case int():
            near = {"zero": 0, "one less": value - 1, "one more": value + 1}
            return {"negative": -1, "too large": TOO_LARGE} | (near if wide else {})
        case str():
            return {"unknown": UNKNOWN, "empty": ""} | ({"an empty own word": "word:"} if wide else {})
        case list():
            longer = value + (value[-1:] or [UNKNOWN])
            return {"shorter": value[:-1], "longer": longer} | ({"empty": []} if wide else {})
    return {"unknown": UNKNOWN, "negative": -1, "too large": TOO_LARGE} | ({"zero": 0} if wide else {})


def _edits_of_kind(data, found, wide):
    """Yield names, each with its paths and their new values."""
    by_name = defaultdict(list)
    for path, value in found:
        for name, other in _other_values(value, wide).items():
            by_name[name].append((path, other))
        if wide and value != found[-1][1]:
            by_name["as the last"].append((path, found[-1][1]))
    for name, changed in by_name.items():
        yield f"the first {name}", changed[:1]
        if wide:
            yield f"all {name}", changed
    # A trait or an id is accepted under another name only if all that refers to it has that name too.
    if names := list(dict.fromkeys(value for _, value in found if isinstance(value, str) and value)):
        yield "all renamed", _renamed(data, names)
        if wide:
            yield "the first renamed", _renamed(data, names[:1])


def _renamed(data, names):
    return [
        (path, f"{UNKNOWN}{names.index(value)}") for _, path, value in _walk(data, "", ()) if value in names
    ]


def _with(text, changed):
    data = json.loads(text)
    for (*parents, key), value in changed:
        node = data
        for parent in parents:
            node = node[parent]
        node[key] = value
    return data
