"""What the tablet remembers between games: the party, their choices, and what their games have taught it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from signaltable.core import codec
from signaltable.core.game import AnyGame
from signaltable.table.party import Party

REMEMBERED = 12  # finished matches of each game that the estimate and the rotation of roles look at
SLOWEST, FASTEST = 2.0, 0.5  # one game left open over dinner must not spoil every estimate


@dataclass(frozen=True)
class Played:
    options: codec.Json
    estimate: int  # seconds; 0 if the match was cut short and teaches nothing
    seconds: int


@dataclass(frozen=True)
class Habits:
    """Of one game."""

    game: str
    options: codec.Json = None
    word_list: str = ""
    played: tuple[Played, ...] = ()
    records: tuple[tuple[str, int], ...] = ()

    @property
    def pace(self) -> float:
        """How much longer than estimated this table plays. The estimate itself counts as one match."""
        ratios = [min(SLOWEST, max(FASTEST, p.seconds / p.estimate)) for p in self.played if p.estimate > 0]
        return (1 + sum(ratios)) / (1 + len(ratios))

    def after(self, played: Played) -> "Habits":
        return replace(self, played=(*self.played, played)[-REMEMBERED:])

    def with_record(self, kind: str, score: int) -> "Habits":
        records = dict(self.records)
        records[kind] = min(score, records.get(kind, score))
        return replace(self, records=tuple(records.items()))


@dataclass(frozen=True)
class Evening:
    party: Party = Party()  # noqa: RUF009 (it is frozen)
    games: tuple[Habits, ...] = ()

    def habits(self, game: str) -> Habits:
        return next((habits for habits in self.games if habits.game == game), Habits(game))

    def with_list_renamed(self, old: str, new: str) -> "Evening":
        games = (replace(each, word_list=new) if each.word_list == old else each for each in self.games)
        return replace(self, games=tuple(games))

    def with_habits(self, habits: Habits) -> "Evening":
        return replace(self, games=(*(other for other in self.games if other.game != habits.game), habits))


def read_options(game: AnyGame, data: codec.Json) -> Any:
    """Remembered options are only a convenience, so unreadable ones become the defaults."""
    with suppress(codec.Malformed):
        return codec.decode(game.options_type, data)
    return game.options_type()
