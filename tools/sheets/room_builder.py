"""Scenes with a room open."""

from typing import Self

from tools.headless_room import Board, HeadlessPhone
from tools.sheets.scene_builder import Scene, SceneBuilder


class RoomBuilder(SceneBuilder, Board):
    def until(self, phase: str) -> Self:
        while self.match.state.phase != phase:
            assert not self.match.over
            self.play(1)
        self.wait(0)
        return self

    def phone_shot(self, phone: HeadlessPhone, name: str) -> Scene:
        self.wait(0)
        match = phone.model.match
        return Scene(
            name,
            phone.html,
            still=match is not None and match.holder is not None and match.seconds is not None,
        )
