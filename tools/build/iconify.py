"""Drawings from the pinned Iconify collections."""

import difflib
import json
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from tools.packages import node_modules
from tools.project import BuildError


class Drawing(NamedTuple):
    box: str  # its viewBox
    body: str


def drawings(collection: str, names: Iterable[str]) -> dict[str, Drawing]:
    found, names = _collection(collection), sorted(names)
    known = found["icons"] | {
        alias: found["icons"][to["parent"]] for alias, to in found.get("aliases", {}).items()
    }
    if unknown := [name for name in names if name not in known]:
        listed = ", ".join(_with_hint(name, known) for name in unknown)
        raise BuildError(f"@iconify-json/{collection} has no picture named {listed}.")
    usual = {"left": 0, "top": 0, "width": found["width"], "height": found["height"]}
    return {
        name: Drawing("{left} {top} {width} {height}".format_map(usual | known[name]), known[name]["body"])
        for name in names
    }


@cache
def _collection(name: str) -> Any:
    return json.loads((node_modules() / "@iconify-json" / name / "icons.json").read_bytes())


def _with_hint(name: str, known: Iterable[str]) -> str:
    nearest = difflib.get_close_matches(name, known, n=1)
    return f'"{name}" (is it "{nearest[0]}"?)' if nearest else f'"{name}"'
