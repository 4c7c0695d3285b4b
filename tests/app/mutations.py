"""Hypothesis strategies that damage JSON."""

import json

from hypothesis import strategies as st

_LEAVES = st.none() | st.booleans() | st.integers(-3, 40) | st.integers() | st.floats() | st.text(max_size=5)
_VALUES = st.recursive(_LEAVES, lambda inner: st.lists(inner, max_size=3), max_leaves=4)


def _places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from _places(node[key])


@st.composite
def mutated(draw, text):
    """`text` with values changed, dropped or copied; or with characters cut out or put in."""
    if draw(st.integers(0, 4)) == 0:
        start = draw(st.integers(0, len(text)))
        return text[:start] + draw(st.text(max_size=3)) + text[start + draw(st.integers(0, len(text))) :]
    data = json.loads(text)
    for _ in range(draw(st.integers(1, 3))):
        if not (places := list(_places(data))):
            break
        (node, key), (other, other_key) = (places[draw(st.integers(0, len(places) - 1))] for _ in range(2))
        change = draw(st.sampled_from(["drop", "copy", "replace", "nudge"]))
        if change == "drop":
            del node[key]
        elif change == "copy":
            node[key] = json.loads(json.dumps(other[other_key]))
        elif change == "nudge" and type(node[key]) is int:
            node[key] += draw(st.sampled_from([-1, 1, 30]))
        else:
            node[key] = draw(_VALUES)
    return json.dumps(data, separators=(",", ":"))
