"""What the sheets show: a file for each group of screens, with a `scenes(language)`."""

import re
from dataclasses import replace
from functools import cache
from importlib import import_module

from signaltable import games
from tools.sheets.preview import PHONE, TV
from tools.sheets.scene_builder import Scene

GROUPS = ("shell", *games.playable(), "room")  # on the tablet
OTHER_DEVICES = {"phone": (PHONE,), "tv": (TV,)}  # with the size at which `--against` compares each


@cache
def scenes(group: str, language: str) -> tuple[Scene, ...]:
    made = import_module(f"{__name__}.{group}").scenes(language)
    return tuple(replace(scene, name=f"{group}.{scene.name}") for scene in made)


def matching(pattern: str, language: str) -> list[Scene]:
    """A pattern that starts with a group's name keeps to that group, so that no other has to be made."""
    every = (*GROUPS, *OTHER_DEVICES)
    named = [group for group in every if re.match(rf"{group}\b", pattern)]
    made = (scene for group in named or every for scene in scenes(group, language))
    return [scene for scene in made if re.search(pattern, scene.name)]
