"""A way to play is added by one line, so the code that all of them share names none."""

import re

import pytest

from signaltable import games
from tools.project import SOURCES

PACKAGE = SOURCES / "signaltable"
# The converters describe released formats, which no new game can change.
MAY_NAME_ANY = ("games/__init__.py", "storage/older/")


@pytest.mark.parametrize("name", games.playable())
def test_no_shared_file_names_a_game_or_a_variant(name):
    own = tuple(f"{layer}/{game}/" for layer in ("games", "ui") for game in games.main_games())
    spelling = re.compile("(?<![a-z])" + name.removesuffix("s").replace("_", "[ _-]?"), re.IGNORECASE)
    naming = [
        file.relative_to(PACKAGE).as_posix()
        for file in PACKAGE.rglob("*.py")
        if spelling.search(file.read_text(encoding="utf-8"))
    ]
    assert "games/__init__.py" in naming
    assert [path for path in naming if not path.startswith((*own, *MAY_NAME_ANY))] == []


@pytest.mark.parametrize("name", games.playable())
def test_a_game_knows_the_name_that_it_is_registered_under(name):
    assert games.load(name).name == name
