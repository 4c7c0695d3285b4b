"""Set-up: who takes which side, the level and the house rules.

Taps for `choose`, where a person is an index into the party:

    level NAME                      one of LEVELS
    goal N                          3, 4 or 5 items to win, or 0 for the level's own
    side PERSON                     change sides, trading with someone if the split would be illegal
    red, blue, green PERSON         give an alien that colour, trading with its holder
    first PERSON                    the earthling who knows the most languages
    negation, equal_turns, drawn    switch a house rule
    main-game, expedition           play on one field, or on three
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from signaltable.core.players import Players
from signaltable.core.turns import Tap
from signaltable.core.units import Seconds

LEVELS = ("easy", "standard", "hard")
GOALS = (3, 4, 5)
COLOURS = ("red", "blue", "green")
HOUSE_RULES = ("negation", "equal_turns", "drawn")
MOST_EARTHLINGS = 4
EXPEDITION_FIELDS = 3
_USUAL_ALIENS = {2: 1, 3: 1, 4: 2, 5: 2, 6: 2, 7: 3}
PLAYER_COUNTS = range(2, 8)
_LATER_FIELD = 0.8  # of the first field's length, since part of the language is known by then


@dataclass(frozen=True)
class Options:
    """People are given by `Player.key`, so that changing seats or names keeps the sides."""

    level: str = "standard"
    goal: int = 0
    aliens: tuple[str, ...] = ()  # in the order of COLOURS
    first: str = ""
    heads: int = 0  # the head count that the sides were chosen for; 0 if unknown
    negation: bool = False
    equal_turns: bool = False
    drawn: bool = False
    expedition: bool = False

    @property
    def fields(self) -> int:
        return EXPEDITION_FIELDS if self.expedition else 1

    @property
    def items_to_win(self) -> int:
        return self.goal or (5 if self.level == "hard" else 3)

    @property
    def house_rules(self) -> tuple[str, ...]:
        return tuple(rule for rule in HOUSE_RULES if getattr(self, rule))


def sides(options: Options, people: Players) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The aliens' and the earthlings' seats, each in turn order."""
    seats = {person.key: seat for seat, person in enumerate(people)}
    aliens = tuple(seats[key] for key in options.aliens if key in seats)
    first = seats.get(options.first, 0)
    around = (*range(first, len(people)), *range(first))
    return aliens, tuple(seat for seat in around if seat not in aliens)


def is_split(aliens: Sequence[str], people: Players) -> bool:
    return (
        len({person.key for person in people}.intersection(aliens)) == len(aliens)
        and 1 <= len(aliens) <= len(COLOURS)
        and 1 <= len(people) - len(aliens) <= MOST_EARTHLINGS
    )


def suggested_goal(options: Options, people: Players) -> int | None:
    """4 with four earthlings, who would deliver three items too soon; otherwise None."""
    crowded = len(people) - len(options.aliens) == MOST_EARTHLINGS
    return 4 if crowded and options.level != "hard" else None


def recommends_equal_turns(options: Options) -> bool:
    """An expedition is fair without it, since red rotates."""
    return len(options.aliens) > 1 and not options.expedition


def fit(options: Options, people: Players) -> Options:
    keys = [person.key for person in people]
    aliens = _keep_sides(options, people)
    earthlings = [key for key in keys if key not in aliens]
    return replace(
        options,
        level=options.level if options.level in LEVELS else "standard",
        goal=options.goal if options.goal in GOALS else 0,
        aliens=aliens,
        first=options.first if options.first in earthlings else next(iter(earthlings), ""),
        heads=len(people),
    )


def _keep_sides(options: Options, people: Players) -> tuple[str, ...]:
    """The aliens that were chosen, as far as these people allow; the usual split if none were."""
    keys = tuple(person.key for person in people)
    usual = keys[: _USUAL_ALIENS.get(len(people), 0)]
    if options.heads and options.aliens == keys[: _USUAL_ALIENS.get(options.heads, 0)]:
        return usual
    aliens = tuple(dict.fromkeys(key for key in options.aliens if key in keys))
    if aliens:
        # Newcomers are last, and are the ones who join the aliens when the earthlings are too many.
        aliens += tuple(key for key in keys if key not in aliens)[MOST_EARTHLINGS:]
    return aliens if is_split(aliens, people) else usual


def choose(options: Options, people: Players, tap: Tap) -> Options:
    options = fit(options, people)
    person = tap.index(len(people))
    key = None if person is None else people[person].key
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
        case "main-game" | "expedition":
            return replace(options, expedition=tap.action == "expedition")
        case "side" if key is not None and len(people) in PLAYER_COUNTS:
            return fit(replace(options, aliens=_change_side(options.aliens, people, key)), people)
        case "first" if key is not None and key not in options.aliens:
            return replace(options, first=key)
        case colour if key in options.aliens and colour in COLOURS[: len(options.aliens)]:
            return replace(options, aliens=_swap_colours(options.aliens, key, COLOURS.index(colour)))
    return options


def _change_side(aliens: tuple[str, ...], people: Players, key: str) -> tuple[str, ...]:
    if key in aliens:
        others = tuple(alien for alien in aliens if alien != key)
        stand_in = next(person.key for person in people if person.key not in aliens)
        return others if is_split(others, people) else (*others, stand_in)
    return (*aliens, key) if is_split((*aliens, key), people) else (*aliens[1:], key)


def _swap_colours(aliens: tuple[str, ...], key: str, place: int) -> tuple[str, ...]:
    trade = {key: aliens[place], aliens[place]: key}
    return tuple(trade.get(alien, alien) for alien in aliens)


def rotate(options: Options, people: Players, played: Sequence[Options]) -> Options:
    """The options for "Swap sides": the same split, with those who were aliens least often as aliens.

    Red goes to whichever of them was red least often.
    """
    options = fit(options, people)

    def as_alien(key: str) -> tuple[int, bool]:
        return sum(key in game.aliens for game in played), key in options.aliens

    def as_red(key: str) -> tuple[int, bool]:
        return sum(key in game.aliens[:1] for game in played), key in options.aliens[:1]

    aliens = sorted((person.key for person in people), key=as_alien)[: len(options.aliens)]
    return fit(replace(options, aliens=tuple(sorted(aliens, key=as_red))), people)


def seconds(options: Options, people: Players, phones: Collection[int] = ()) -> Seconds:
    """The estimated length of a match, from the likely number of rounds and the time for each move."""
    options = fit(options, people)
    aliens, earthlings = ([people[seat] for seat in side] for side in sides(options, people))
    senders = sum(not alien.bot for alien in aliens)
    voters = sum(not earthling.bot for earthling in earthlings)
    drawing = 12 if options.drawn else 0
    questions = 25 * voters + len(earthlings) * (15 + drawing if senders else 5)
    on_phones = sum(people[place] in earthlings and not people[place].bot for place in phones)
    voting = max(25 * (voters - on_phones), 25 if on_phones else 0)  # phones vote at once
    messages = senders * (40 + 3 * drawing) + len(aliens) * (10 + voting)
    items_a_message = (0.4 + 0.15 * len(earthlings)) * {"easy": 1.15, "hard": 0.85}.get(options.level, 1)
    first_field = (questions + messages) * options.items_to_win / items_a_message
    later_field = _LATER_FIELD * first_field + 15 + 40 * voters
    return Seconds(round(60 + first_field + (options.fields - 1) * later_field))
