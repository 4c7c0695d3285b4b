"""Bots. They reason from their seat's view, and the weaker ones overlook things as people do."""

from dataclasses import dataclass
from random import Random

from signaltable.core.actions import Action
from signaltable.core.players import Strength
from signaltable.games.pulse_trail.actions import Enter, HandOn, Pass, Publish
from signaltable.games.pulse_trail.facts import Route
from signaltable.games.pulse_trail.routes import EVERY, all_routes, counting, left_by, listed, only, where
from signaltable.games.pulse_trail.view import View


@dataclass(frozen=True)
class _Slips:
    """The chance, on each turn, of overlooking each published fact and each of its own counts."""

    fact: float
    count: float


_SLIPS: dict[Strength, _Slips] = {
    "novice": _Slips(fact=0.25, count=0.5),
    "keen": _Slips(fact=0.1, count=0.25),
    "expert": _Slips(fact=0, count=0),
}


def bot_move(view: View, seat: int, rng: Random) -> Action:
    slips = _SLIPS[view.players[seat].bot or "expert"]
    if view.phase == "choose":
        return Publish(view.key, _strongest(view, slips, rng))
    if view.phase == "read":
        return HandOn(view.key)
    if view.solved:
        return Pass(view.key, seat, rng.choice(all_routes()))
    return Enter(view.key, seat, _deduce(view, slips, rng))


def _strongest(view: View, slips: _Slips, rng: Random) -> int:
    """The offers come in random order, so taking the first of equals favours none."""
    noticed = tuple(fact for packet in view.packets for fact in packet if rng.random() >= slips.fact)
    left = [left_by((noticed, packet)).bit_count() for packet in view.offered]
    return left.index(min(left))


def _deduce(view: View, slips: _Slips, rng: Random) -> Route:
    routes = EVERY
    for packet in view.packets:
        for fact in packet:
            if rng.random() >= slips.fact:
                routes &= where(fact)
    for attempt in view.attempts:
        if attempt.route is not None and attempt.hits is not None:
            # Whatever else is overlooked, nobody enters the same wrong route twice.
            noticed = rng.random() >= slips.count
            routes &= counting(attempt.route, attempt.hits) if noticed else ~only(attempt.route)
    return rng.choice(listed(routes))
