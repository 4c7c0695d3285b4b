"""The smallest game: everyone secretly picks heads or tails, and the smaller side wins."""

from dataclasses import dataclass, replace

from signaltable.core.actions import Move, Refusal
from signaltable.core.game import Game
from signaltable.core.outcome import Outcome
from signaltable.core.players import Players
from signaltable.core.turns import Turn

SIDES = ("heads", "tails")


@dataclass(frozen=True)
class Nothing:
    """The game has no options and no drafts."""


@dataclass(frozen=True)
class Pick(Move):
    side: str


@dataclass(frozen=True)
class State:
    players: Players
    picks: tuple[str, ...] = ()


@dataclass(frozen=True)
class View:
    key: str
    picks: tuple[str, ...]  # none until everyone has picked
    winners: tuple[int, ...]


class OddOneOut(Game):
    name = "odd_one_out"
    player_counts = range(3, 13)
    options_type = draft_type = Nothing
    view_type = View
    actions = (Pick,)

    def start(self, players, options):
        return State(players)

    def turns(self, state):
        seat = len(state.picks)
        return (Turn(f"pick.{seat}", seat, seat),) if seat < len(state.players) else ()

    def apply(self, state, action):
        is_due = isinstance(action, Pick) and any(turn.key == action.turn for turn in self.turns(state))
        if not is_due or action.side not in SIDES:
            return Refusal("not_now")
        return replace(state, picks=(*state.picks, action.side))

    def players(self, state):
        return state.players

    def outcome(self, state):
        picks = () if self.turns(state) else state.picks
        winners = tuple(seat for seat, side in enumerate(picks) if 2 * picks.count(side) < len(picks))
        return Outcome(tuple(int(seat in winners) for seat in range(len(state.players))), winners)

    def view(self, state, seat):
        picks = () if self.turns(state) else state.picks
        return View(f"pick.{len(state.picks)}", picks, self.outcome(state).winners)

    def tap(self, view, draft, tap):
        return draft, Pick(view.key, tap.arg) if tap.action == "pick" else None


GAME = OddOneOut()
