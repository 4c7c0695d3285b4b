"""How the table read the Operators' opinions, for the reveal and the end."""

from dataclasses import dataclass
from fractions import Fraction

from signaltable.games.pulse_trail.honours import Honour
from signaltable.games.pulse_trail.open_table.rounds import Round


@dataclass(frozen=True)
class Reading:
    opinion: str | None  # None if the place was left empty
    operator: int
    place: int
    meant: int
    laid: int | None  # the card that the table first laid there, if it ever locked a route in

    @property
    def is_matched(self) -> bool:
        return self.laid == self.meant


def readings(round_: Round) -> list[Reading]:
    """By place, but the misses last, and last of all those that have an opinion to explain."""
    first = next((attempt.route for attempt in round_.attempts if attempt.route), None)
    found = [
        Reading(opinion, round_.operator, place, round_.route[place], first[place] if first else None)
        for place, opinion in enumerate(round_.opinions)
        if round_.operator is not None
    ]
    return sorted(found, key=lambda each: 0 if each.is_matched else 2 if each.opinion else 1)


def _of_opinions(round_: Round) -> list[Reading]:
    return [each for each in readings(round_) if each.opinion]


def best_read(past: tuple[Round, ...]) -> Honour | None:
    """Who had the largest share of their opinions matched in pulse 1, with that share in percent."""
    matches: dict[int, list[bool]] = {}
    for round_ in past:
        for each in _of_opinions(round_):
            matches.setdefault(each.operator, []).append(each.is_matched and bool(round_.attempts[0].route))
    shares = {seat: Fraction(sum(matched), len(matched)) for seat, matched in sorted(matches.items())}
    best = max(shares.values(), default=0)
    return Honour(tuple(seat for seat in shares if shares[seat] == best), round(100 * best)) if best else None


def best_misses(past: tuple[Round, ...]) -> list[tuple[Round, Reading]]:
    """First those that the table held to longest, and then those whose card was not even in the route."""

    def size(round_: Round, miss: Reading) -> tuple[int, bool]:
        routes = [attempt.route for attempt in round_.attempts if attempt.route]
        return sum(route[miss.place] == miss.laid for route in routes), miss.laid not in round_.route

    misses = [
        (round_, each)
        for round_ in past
        for each in _of_opinions(round_)
        if each.laid not in (None, each.meant)
    ]
    return sorted(misses, key=lambda each: size(*each), reverse=True)
