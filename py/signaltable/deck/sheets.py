"""The deck's tab-separated files, each read on first use to keep start-up fast."""

import os
from collections.abc import Mapping
from functools import cache

Row = Mapping[str, str]
_NOT_LANGUAGES = ("id", "picture", "cards")  # every other column is a language


@cache
def sheet(name: str) -> Mapping[str, Row]:
    """A file's rows, keyed by their first cell. Each row maps column names to cells."""
    folder = os.path.dirname(__file__)  # noqa: PTH120 (importing pathlib would slow the start)
    with open(f"{folder}/{name}.tsv", encoding="utf-8") as file:  # noqa: PTH123
        header, *rows = (line.split("\t") for line in file.read().splitlines())
    return {cells[0]: dict(zip(header, cells, strict=True)) for cells in rows}


def name_in(rows: Mapping[str, Row], key: str, language: str) -> str:
    """The name in `language`, or else in English. An unknown id, as in an old save, is returned as it is."""
    if key not in rows:
        return key
    row = rows[key]
    return row[language if language in row and language not in _NOT_LANGUAGES else "en"]


def names(row: Row) -> list[str]:
    """In every language."""
    return [name for column, name in row.items() if column not in _NOT_LANGUAGES]
