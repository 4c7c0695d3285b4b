"""This tablet's settings. The boot guard reads `language` and `theme` before Python is up."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Theme: TypeAlias = Literal["auto", "light", "dark"]
THEMES: tuple[Theme, ...] = ("auto", "light", "dark")


@dataclass(frozen=True)
class Settings:
    language: str = ""  # "" follows the browser
    theme: Theme = "dark"
    sound: bool = True
    hints: bool = True
    learnt: tuple[str, ...] = ()  # games played to the end here, which no longer show hints

    def hints_in(self, game: str) -> bool:
        return self.hints and game not in self.learnt
