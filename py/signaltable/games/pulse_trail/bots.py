"""Bots. They reason from their seat's view, and the weaker ones overlook things as people do."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from signaltable.core.actions import Action
from signaltable.core.players import Strength
from signaltable.games.pulse_trail.actions import Enter, HandOn, Pass, Publish
from signaltable.games.pulse_trail.facts import Packet
from signaltable.games.pulse_trail.rounds import Attempt
from signaltable.games.pulse_trail.routes import (
    EVERY,
    Routes,
    all_routes,
    counting,
    left_by,
    listed,
    only,
    where,
)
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
    strength = view.players[seat].bot or Strength.EXPERT
    if view.phase == "choose":
        return Publish(view.key, strongest(view.offered, noticed(view.packets, (), strength, rng)))
    if view.phase == "read":
        return HandOn(view.key)
    if view.solved:
        return Pass(view.key, seat, rng.choice(all_routes()))
    return Enter(view.key, seat, rng.choice(listed(noticed(view.packets, view.attempts, strength, rng))))


def strongest(offered: Iterable[Packet], still_open: Routes) -> int:
    """The index of the packet that leaves the fewest routes. Offers are shuffled, so ties fall at random."""
    left = [(still_open & left_by((packet,))).bit_count() for packet in offered]
    return left.index(min(left))


def noticed(
    packets: Iterable[Packet], attempts: Iterable[Attempt], strength: Strength, rng: Random
) -> Routes:
    """The routes that fit all that a bot of this strength does not overlook."""
    routes, overlook = EVERY, _OVERLOOK_CHANCES[strength]
    for packet in packets:
        for fact in packet:
            if rng.random() >= overlook.fact:
                routes &= where(fact)
    for attempt in attempts:
        if attempt.route is not None and attempt.hits is not None:
            # Whatever else is overlooked, nobody enters the same wrong route twice.
            is_noticed = rng.random() >= overlook.count
            routes &= counting(attempt.route, attempt.hits) if is_noticed else ~only(attempt.route)
    return routes
