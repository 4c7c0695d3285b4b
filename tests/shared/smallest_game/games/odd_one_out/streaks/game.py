"""The smallest variant with a campaign: chapter N is won by picking heads N times running."""

from dataclasses import dataclass

from signaltable.games.odd_one_out.game import OddOneOut, State, View

from signaltable.core.game import Campaign
from signaltable.core.outcome import Outcome
from signaltable.core.turns import Turn


@dataclass(frozen=True)
class Options:
    length: int = 1


@dataclass(frozen=True)
class Streak(State):
    length: int = 1


def open_chapters(records, today):
    longest = max((int(kind) for _, (kind, heads) in records if heads == int(kind)), default=0)
    return {str(length): Options(length) for length in range(1, longest + 2)}


class Streaks(OddOneOut):
    name = "streaks"
    player_counts = range(1, 2)
    options_type = Options
    campaign = Campaign(open_chapters)

    def start(self, players, options):
        return Streak(players, length=options.length)

    def turns(self, state):
        return (Turn(f"pick.{len(state.picks)}", actor=0),) if len(state.picks) < state.length else ()

    def outcome(self, state):
        heads = state.picks.count("heads")
        return Outcome((heads,), (), record=None if self.turns(state) else (str(state.length), heads))

    def view(self, state, seat):
        return View(f"pick.{len(state.picks)}", () if self.turns(state) else state.picks, ())


GAME = Streaks()
