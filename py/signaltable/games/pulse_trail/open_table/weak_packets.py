"""The packets of pulses 2 and 3 after opinions. They are weak, so that the opinions still decide."""

from random import Random
from typing import TypeAlias

from signaltable.core.players import Strength
from signaltable.games.pulse_trail.bots import noticed
from signaltable.games.pulse_trail.facts import Fact, Kind, Packet
from signaltable.games.pulse_trail.open_table.rounds import Round
from signaltable.games.pulse_trail.options import Level
from signaltable.games.pulse_trail.rounds import OFFERED
from signaltable.games.pulse_trail.routes import Routes, all_facts, holds, left_by, where

_Kinds: TypeAlias = tuple[Kind, ...]

# Any wrong attempt breaks a true "at" and a true "not_at", so each of these has one of the two.
_FAINT: _Kinds = ("not_at", "has")  # one leaves at least two thirds of all routes
_FAIR: _Kinds = (*_FAINT, "lacks", "end", "middle")  # at least a third
_STRONG: _Kinds = ("at", "before", "next_to", "apart")  # at most a fifth

# By level, for pulses 2 and 3: the kinds that each fact of a packet may be of.
SHAPES: dict[Level, tuple[tuple[_Kinds, ...], ...]] = {
    "easy": ((_STRONG, _STRONG), (_STRONG, _STRONG)),
    "standard": ((_FAIR + _STRONG,), (_FAIR,)),
    "hard": ((_FAINT,), (_FAINT,)),
}


def weak_offer(round_: Round, level: Level, rng: Random) -> tuple[Packet, ...]:
    """The table's last attempt breaks at least one.

    As far as possible, each fact is news to the table, and no packet follows from another.
    """
    last = next((attempt.route for attempt in reversed(round_.attempts) if attempt.route), None)
    by_facts, by_all = left_by(round_.packets), noticed(round_.packets, round_.attempts, Strength.EXPERT, rng)
    unused = [fact for fact in all_facts() if holds(fact, round_.route)]
    rng.shuffle(unused)
    if level == "hard":  # even a faint fact can tell much once a count is known, so the faintest come first
        unused.sort(key=lambda fact: (by_all & ~where(fact)).bit_count())
        # One about a place with no opinion does not say which opinion was misread.
        unused.sort(key=lambda fact: fact.p is None or bool(round_.opinions[fact.p]))
    packets: list[Packet] = []
    for _ in range(OFFERED):
        packet: Packet = ()
        for kinds in SHAPES[level][len(round_.pulses) - 1]:
            fitting = [fact for fact in unused if fact.kind in kinds]
            if last and not packets and not packet:
                fitting = [fact for fact in fitting if not holds(fact, last)]
            fact = max(
                fitting,
                key=lambda each: (
                    _adds(each, (), by_all),
                    not any(_is_nested((*packet, each), other) for other in packets),
                    _adds(each, packet, by_facts),
                    _adds(each, packet, by_all),
                ),
            )
            unused.remove(fact)
            packet += (fact,)
        packets.append(tuple(rng.sample(packet, len(packet))))
    rng.shuffle(packets)
    return tuple(packets)


def _adds(fact: Fact, packet: Packet, still_open: Routes) -> bool:
    """Whether the fact rules out a route that the packet leaves, without making the packet needless."""
    by_fact, by_packet = still_open & where(fact), still_open & left_by((packet,))
    return bool(by_packet & ~by_fact) and (not packet or bool(by_fact & ~by_packet))


def _is_nested(one: Packet, other: Packet) -> bool:
    """Whether either follows from the other, as "is in the route" does from "is in place 2"."""
    return left_by((one, other)) in (left_by((one,)), left_by((other,)))
