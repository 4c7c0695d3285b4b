"""Set-up: who takes which side, the level and the house rules.

Taps for `choose`, where a person is an index into the party:

    level NAME                      one of LEVELS
    goal N                          3, 4 or 5 items to win, or 0 for the level's own
    side PERSON                     change sides, trading with someone if the split would be illegal
    red, blue, green PERSON         give an alien that colour, trading with its holder
    first PERSON                    the earthling who knows the most languages
    negation, equal_turns, drawn    switch a house rule
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from signaltable.core.players import Players
from signaltable.core.turns import Tap
from signaltable.core.units import Seconds

LEVELS = ("easy", "standard", "hard")
GOALS = (3, 4, 5)
COLOURS = ("red", "blue", "green")
HOUSE_RULES = ("negation", "equal_turns", "drawn")
MOST_EARTHLINGS = 4
_USUAL_ALIENS = {2: 1, 3: 1, 4: 2, 5: 2, 6: 2, 7: 3}
PLAYER_COUNTS = range(2, 8)


@dataclass(frozen=True)
class Options:
    """People are named rather than numbered, so that changing seats keeps the sides."""

    level: str = "standard"
    goal: int = 0
    aliens: tuple[str, ...] = ()  # in the order of COLOURS
    first: str = ""
    heads: int = 0  # the head count that the sides were chosen for; 0 if unknown
    negation: bool = False
    equal_turns: bool = False
    drawn: bool = False

    @property
    def items_to_win(self) -> int:
        return self.goal or (5 if self.level == "hard" else 3)

    @property
    def house_rules(self) -> tuple[str, ...]:
        return tuple(rule for rule in HOUSE_RULES if getattr(self, rule))


def sides(options: Options, people: Players) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The aliens' and the earthlings' seats, each in turn order."""
    seats = {person.name: seat for seat, person in enumerate(people)}
    aliens = tuple(seats[name] for name in options.aliens if name in seats)
    first = seats.get(options.first, 0)
    around = (*range(first, len(people)), *range(first))
    return aliens, tuple(seat for seat in around if seat not in aliens)


def is_split(aliens: Sequence[str], people: Players) -> bool:
    return (
        len({person.name for person in people}.intersection(aliens)) == len(aliens)
        and 1 <= len(aliens) <= len(COLOURS)
        and 1 <= len(people) - len(aliens) <= MOST_EARTHLINGS
    )


def suggested_goal(options: Options, people: Players) -> int | None:
    """4 with four earthlings, who would deliver three items too soon; otherwise None."""
    crowded = len(people) - len(options.aliens) == MOST_EARTHLINGS
    return 4 if crowded and options.level != "hard" else None


def recommends_equal_turns(options: Options) -> bool:
    return len(options.aliens) > 1


def fit(options: Options, people: Players) -> Options:
    names = [person.name for person in people]
    aliens = options.aliens
    if options.heads not in (0, len(people)) or not is_split(aliens, people):
        aliens = tuple(names[: _USUAL_ALIENS.get(len(people), 0)])
    earthlings = [name for name in names if name not in aliens]
    return replace(
        options,
        level=options.level if options.level in LEVELS else "standard",
        goal=options.goal if options.goal in GOALS else 0,
        aliens=aliens,
        first=options.first if options.first in earthlings else next(iter(earthlings), ""),
        heads=len(people),
    )


def choose(options: Options, people: Players, tap: Tap) -> Options:
    options = fit(options, people)
    person = tap.index(len(people))
    name = None if person is None else people[person].name
    match tap.action:
        case "level" if tap.arg in LEVELS:
            return replace(options, level=tap.arg)
        case "goal" if tap.arg in map(str, (0, *GOALS)):
            return replace(options, goal=int(tap.arg))
        case "negation":
            return replace(options, negation=not options.negation)
        case "equal_turns":
            return replace(options, equal_turns=not options.equal_turns)
        case "drawn":
            return replace(options, drawn=not options.drawn)
        case "side" if name is not None and len(people) in PLAYER_COUNTS:
            return fit(replace(options, aliens=_change_side(options.aliens, people, name)), people)
        case "first" if name is not None and name not in options.aliens:
            return replace(options, first=name)
        case colour if name in options.aliens and colour in COLOURS[: len(options.aliens)]:
            return replace(options, aliens=_swap_colours(options.aliens, name, COLOURS.index(colour)))
    return options


def _change_side(aliens: tuple[str, ...], people: Players, name: str) -> tuple[str, ...]:
    if name in aliens:
        others = tuple(alien for alien in aliens if alien != name)
        stand_in = next(person.name for person in people if person.name not in aliens)
        return others if is_split(others, people) else (*others, stand_in)
    return (*aliens, name) if is_split((*aliens, name), people) else (*aliens[1:], name)


def _swap_colours(aliens: tuple[str, ...], name: str, place: int) -> tuple[str, ...]:
    trade = {name: aliens[place], aliens[place]: name}
    return tuple(trade.get(alien, alien) for alien in aliens)


def rotate(options: Options, people: Players, played: Sequence[Options]) -> Options:
    """The options for "Swap sides": the same split, with those who were aliens least often as aliens.

    Red goes to whichever of them was red least often.
    """
    options = fit(options, people)

    def as_alien(name: str) -> tuple[int, bool]:
        return sum(name in game.aliens for game in played), name in options.aliens

    def as_red(name: str) -> tuple[int, bool]:
        return sum(name in game.aliens[:1] for game in played), name in options.aliens[:1]

    aliens = sorted((person.name for person in people), key=as_alien)[: len(options.aliens)]
    return fit(replace(options, aliens=tuple(sorted(aliens, key=as_red))), people)


def seconds(options: Options, people: Players) -> Seconds:
    """The estimated length of a match, from the likely number of rounds and the time for each move."""
    options = fit(options, people)
    aliens, earthlings = ([people[seat] for seat in side] for side in sides(options, people))
    senders = sum(not alien.bot for alien in aliens)
    voters = sum(not earthling.bot for earthling in earthlings)
    drawing = 12 if options.drawn else 0
    questions = 25 * voters + len(earthlings) * (15 + drawing if senders else 5)
    messages = senders * (40 + 3 * drawing) + len(aliens) * (10 + 25 * voters)
    items_a_message = (0.4 + 0.15 * len(earthlings)) * {"easy": 1.15, "hard": 0.85}.get(options.level, 1)
    return Seconds(round(60 + (questions + messages) * options.items_to_win / items_a_message))
