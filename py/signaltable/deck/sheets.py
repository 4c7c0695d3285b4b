"""The deck's tab-separated files, each read on first use so that start-up pays for none."""

import os
from collections.abc import Mapping
from functools import cache

Row = Mapping[str, str]
_NOT_LANGUAGES = ("id", "picture")  # every other column is one


@cache
def sheet(name: str) -> Mapping[str, Row]:
    """The rows of a file by their first cell; a row's cells go by the header."""
    folder = os.path.dirname(__file__)  # noqa: PTH120 (importing pathlib would slow the start)
    with open(f"{folder}/{name}.tsv", encoding="utf-8") as file:  # noqa: PTH123
        header, *rows = (line.split("\t") for line in file.read().splitlines())
    return {cells[0]: dict(zip(header, cells, strict=True)) for cells in rows}


def name_in(rows: Mapping[str, Row], key: str, language: str) -> str:
    """An old save may hold an id that the deck has since lost, so an id is its own last name."""
    if key not in rows:
        return key
    row = rows[key]
    return row[language if language in row and language not in _NOT_LANGUAGES else "en"]
