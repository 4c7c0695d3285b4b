"""What the sheets show: a file for the shell and one for each game, each with a `scenes(language)`."""

from dataclasses import replace
from functools import cache
from importlib import import_module

from signaltable import games
from tools.sheets.scene_builder import Scene

GROUPS = ("shell", *games.NAMES)


@cache
def scenes(group: str, language: str) -> tuple[Scene, ...]:
    made = import_module(f"{__name__}.{group}").scenes(language)
    return tuple(replace(scene, name=f"{group}.{scene.name}") for scene in made)
