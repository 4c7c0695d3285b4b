"""An older app must know a newer document by its version, so a change of what is stored raises the version.

`fixtures/version-N/format.txt` lists what version N can store. It is never edited once N is released.
"""

import dataclasses
import typing

from app.tablets import FIXTURES
from signaltable import games
from signaltable.core.actions import HOST_ACTIONS
from signaltable.storage.documents import VERSION
from signaltable.storage.evening import Evening
from signaltable.storage.past_games import Filed, Resets
from signaltable.storage.saves import SaveHeader
from signaltable.storage.settings import Settings
from signaltable.storage.word_lists import WordLists


def records_in(hint):
    """A line for each dataclass that a value of this type can hold, with its fields."""
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        hints = typing.get_type_hints(hint)
        names = [field.name for field in dataclasses.fields(hint)]
        yield f"{hint.__name__}({', '.join(names)})"
        parts = [hints[name] for name in names]
    else:
        parts = typing.get_args(hint)
    for part in parts:
        yield from records_in(part)


def stored_format():
    kinds = {"tablet": (SaveHeader, Evening, Filed, Resets, Settings, WordLists, *HOST_ACTIONS)}
    kinds |= {game.name: (game.options_type, *game.actions) for game in map(games.load, games.playable())}
    return sorted(
        {f"{owner} {line}" for owner in kinds for kind in kinds[owner] for line in records_in(kind)}
    )


def test_a_new_action_or_field_needs_a_new_version():
    assert stored_format() == (FIXTURES / f"version-{VERSION}" / "format.txt").read_text().splitlines()
