"""A match being set up: who will play, how, for how long, and whether it can start."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from signaltable.core.actions import Refusal
from signaltable.core.game import AnyGame
from signaltable.core.outcome import Records
from signaltable.core.players import Players
from signaltable.core.units import Seconds

Obstacle: TypeAlias = Literal["too_few", "too_many", "no_people", "no_bots", "few_words"]


def estimated_minutes(seconds: Seconds, pace: float) -> int:
    return max(1, round(seconds * pace / 60))


@dataclass(frozen=True)
class MatchSetup:
    game: AnyGame
    people: Players
    options: Any
    pace: float  # how much longer than estimated this tablet's matches take
    word_list: str  # its id, or a themed deck's; "" for all the picture cards
    words: tuple[str, ...]
    has_relay: bool = False
    # The places in `people` of those on a phone; None with no room open.
    phones: tuple[int, ...] | None = None
    records: Records = ()
    shows_more: bool = False  # the options under More are open

    @property
    def fits(self) -> bool:
        """A campaign does not ask who plays, so it suits any party."""
        return len(self.people) in self.game.player_counts or self.game.campaign is not None

    @property
    def minutes(self) -> int:
        return estimated_minutes(self.seconds, self.pace)

    @property
    def seconds(self) -> Seconds:
        """Before this tablet's pace is applied."""
        return self.game.seconds(self.options, self.people, self.phones or ())

    @property
    def bot_refusal(self) -> Refusal[str] | None:
        bots = self.game.bots
        return bots.refusal(self.options, bool(self.words)) if bots else Refusal("no_bots")

    @property
    def obstacle(self) -> Obstacle | None:
        """Why the match cannot start."""
        if not self.fits:
            return "too_few" if len(self.people) < self.game.player_counts[0] else "too_many"
        if all(person.bot for person in self.people):
            return "no_people"
        if self.bot_refusal and any(person.bot for person in self.people):
            return "no_bots"
        return "few_words" if 0 < len(self.words) < self.game.fewest_words else None
