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
class _OverlookChances:
    """The chance, on each turn, of overlooking each published fact and each of its own counts."""

    fact: float
    count: float


_OVERLOOK_CHANCES: dict[Strength, _OverlookChances] = {
    Strength.NOVICE: _OverlookChances(fact=0.25, count=0.5),
    Strength.SKILLED: _OverlookChances(fact=0.1, count=0.25),
    Strength.EXPERT: _OverlookChances(fact=0, count=0),
}


def bot_move(view: View, seat: int, rng: Random) -> Action:
    overlook = _OVERLOOK_CHANCES[view.players[seat].bot or Strength.EXPERT]
    if view.phase == "choose":
        return Publish(view.key, _strongest(view, overlook, rng))
    if view.phase == "read":
        return HandOn(view.key)
    if view.solved:
        return Pass(view.key, seat, rng.choice(all_routes()))
    return Enter(view.key, seat, _deduce(view, overlook, rng))


def _strongest(view: View, overlook: _OverlookChances, rng: Random) -> int:
    """The index of the packet that leaves the fewest routes. Offers are shuffled, so ties fall at random."""
    noticed = tuple(fact for packet in view.packets for fact in packet if rng.random() >= overlook.fact)
    left = [left_by((noticed, packet)).bit_count() for packet in view.offered]
    return left.index(min(left))


def _deduce(view: View, overlook: _OverlookChances, rng: Random) -> Route:
    routes = EVERY
    for packet in view.packets:
        for fact in packet:
            if rng.random() >= overlook.fact:
                routes &= where(fact)
    for attempt in view.attempts:
        if attempt.route is not None and attempt.hits is not None:
            # Whatever else is overlooked, nobody enters the same wrong route twice.
            noticed = rng.random() >= overlook.count
            routes &= counting(attempt.route, attempt.hits) if noticed else ~only(attempt.route)
    return rng.choice(listed(routes))
