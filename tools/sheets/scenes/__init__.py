"""What the sheets show: a file for each group of screens, with a `scenes(language)`."""

from dataclasses import replace
from functools import cache
from importlib import import_module

from signaltable import games
from tools.sheets.preview import PHONES, TV
from tools.sheets.scene_builder import Scene

GROUPS = ("shell", *games.playable(), "room")  # on the tablet
OTHER_DEVICES = {"phone": PHONES, "tv": (TV,)}  # the groups that have sizes of their own


@cache
def scenes(group: str, language: str) -> tuple[Scene, ...]:
    made = import_module(f"{__name__}.{group}").scenes(language)
    return tuple(replace(scene, name=f"{group}.{scene.name}") for scene in made)
