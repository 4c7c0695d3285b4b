"""Frozen dataclasses to JSON and back."""

import json
from dataclasses import dataclass
from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from signaltable.core import codec
from signaltable.core.units import Seconds


@dataclass(frozen=True)
class Dot:
    x: int


@dataclass(frozen=True)
class Label:
    text: str
    bold: bool = False


@dataclass(frozen=True)
class Picture:
    shapes: tuple[Dot | Label, ...]
    origin: Dot | None
    size: tuple[int, str]
    level: Literal["easy", 1]
    limit: Seconds
    extra: codec.Json = None


PICTURE = Picture((Dot(1), Label("ёж", True)), Dot(2), (3, "cm"), "easy", Seconds(20), {"any": [1]})
AS_JSON = {
    "shapes": [{"is": "Dot", "x": 1}, {"is": "Label", "text": "ёж", "bold": True}],
    "origin": {"x": 2},
    "size": [3, "cm"],
    "level": "easy",
    "limit": 20,
    "extra": {"any": [1]},
}

DOTS = st.builds(Dot, st.integers(-(2**53) + 1, 2**53 - 1))
PICTURES = st.builds(
    Picture,
    st.lists(DOTS | st.builds(Label, st.text(), st.booleans())).map(tuple),
    st.none() | DOTS,
    st.tuples(st.integers(0, 9), st.text()),
    st.sampled_from(["easy", 1]),
    st.integers(0, 99),
)


def test_a_class_is_named_only_where_a_field_can_hold_several():
    assert codec.encode(PICTURE) == AS_JSON
    assert codec.decode(Picture, AS_JSON) == PICTURE


@settings(derandomize=True, database=None)
@given(PICTURES)
def test_any_value_survives_as_text(picture):
    assert codec.decode(Picture, json.loads(codec.dumps(codec.encode(picture)))) == picture


def test_text_is_compact_and_keeps_its_letters():
    assert codec.dumps({"a": ["ёж", 1]}) == '{"a":["ёж",1]}'


def test_a_missing_field_takes_its_default_and_an_unknown_one_is_ignored():
    assert codec.decode(Label, {"text": "a", "colour": "red"}) == Label("a", False)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("shapes", {}),
        ("shapes", [{"x": 1}]),
        ("shapes", [{"is": "Picture"}]),
        ("shapes", [{"is": ["Dot"], "x": 1}]),
        ("shapes", [{"is": "Label", "text": "\ud800"}]),
        ("shapes", [{"is": "Label", "text": "a", "bold": 1}]),
        ("origin", {}),
        ("origin", {"x": True}),
        ("origin", {"x": 1.0}),
        ("origin", {"x": 2**53}),
        ("size", [3]),
        ("size", ["cm", 3]),
        ("level", "hard"),
        ("level", True),
        ("limit", "20"),
    ],
    ids=ascii,
)
def test_a_value_of_the_wrong_shape_is_malformed(field, value):
    with pytest.raises(codec.Malformed):
        codec.decode(Picture, AS_JSON | {field: value})


def test_tagged_values_are_read_by_their_class():
    encoded = codec.encode(PICTURE.shapes, tagged=True)
    assert tuple(map(codec.read_tagged((Dot, Label)), encoded)) == PICTURE.shapes
