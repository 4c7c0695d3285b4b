"""Set-up: the form, the teams and the rounds, and how long a match will take."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from signaltable.core.players import Players
from signaltable.core.turns import Tap
from signaltable.core.units import Seconds
from signaltable.games.pulse_trail.options import LEVELS, LONGEST_MATCH, TEMPOS, Level, Tempo, own_estimate

Form: TypeAlias = Literal["together", "teams"]
Teams: TypeAlias = tuple[tuple[int, ...], ...]
"""Each team's seats, in seating order. Together has one team."""

FORMS: tuple[Form, ...] = ("together", "teams")
PLAYER_COUNTS = range(1, 13)
SMALLEST_TEAM = 2

_ROUNDS = range(4, 13)
_ROUND_SECONDS: dict[Tempo, int] = {"classic": 162, "brisk": 125, "relaxed": 200}
# What laying opinions, arguing over them and explaining one add to a round.
_OPINION_SECONDS: dict[Tempo, int] = {"classic": 45, "brisk": 35, "relaxed": 60}
_CALL_SECONDS = 12  # what the rivals' calls add to a round
_OPERATOR_SECONDS = 50  # what a round saves when a bot chooses the packets


@dataclass(frozen=True)
class Options:
    level: Level = "standard"
    tempo: Tempo = "classic"
    form: Form = "together"
    rounds: int = 0  # 0 for the default
    teams: tuple[tuple[str, ...], ...] = ()  # the players' keys, once the host has moved someone
    facts_only: bool = False  # the host's choice, which outlasts a party that is too small for opinions
    opinions: bool = False  # what is played; `fit` sets it, so saves from before opinions have facts only


def teams_of(options: Options, players: Players) -> Teams:
    """Neighbours together, or as the host put them. Anyone new since then joins the smaller team."""
    seats = tuple(seat for seat, player in enumerate(players) if not player.away)
    if options.form == "together":
        return (seats,)
    if len(options.teams) == 2:
        first = [seat for seat in seats if players[seat].key in options.teams[0]]
        second = [seat for seat in seats if players[seat].key in options.teams[1] and seat not in first]
        for seat in sorted({*seats} - {*first, *second}):
            min(first, second, key=len).append(seat)
        if min(len(first), len(second)) >= SMALLEST_TEAM:
            return tuple(sorted(first)), tuple(sorted(second))
    half = -(-len(seats) // 2)
    return seats[:half], seats[half:]


def allows_teams(people: Players) -> bool:
    return len(people) >= 2 * SMALLEST_TEAM


def allows_opinions(people: Players) -> bool:
    return sum(not person.bot for person in people) > 1


def round_counts(options: Options) -> range:
    return _ROUNDS[:: 2 if options.form == "teams" else 1]


def rounds_of(options: Options, players: Players) -> int:
    """By default, enough for everyone to be Operator, as far as the longest match allows."""
    if options.rounds:
        return options.rounds
    teams, each = teams_of(options, players), _round_seconds(options, players)
    wanted = len(teams) * max(map(len, teams))
    fitting = [count for count in round_counts(options) if count * each <= LONGEST_MATCH]
    return next((count for count in fitting if count >= wanted), fitting[-1])


def seconds(options: Options, people: Players, phones: Collection[int] = ()) -> Seconds:
    return Seconds(rounds_of(options, people) * _round_seconds(options, people))


def _round_seconds(options: Options, players: Players) -> int:
    usual, relaxed = _ROUND_SECONDS[options.tempo], _ROUND_SECONDS["relaxed"]
    if options.opinions:
        usual, relaxed = usual + _OPINION_SECONDS[options.tempo], relaxed + _OPINION_SECONDS["relaxed"]
    own = [own_estimate(usual, relaxed, player.time) for player in players if not player.away] or [usual]
    is_alone = sum(not player.away for player in players) == 1
    calls = _CALL_SECONDS if options.form == "teams" else 0
    return round(sum(own) / len(own)) + calls - (_OPERATOR_SECONDS if is_alone else 0)


def fit(options: Options, people: Players) -> Options:
    options = options if allows_teams(people) else replace(options, form="together")
    rounds = options.rounds + options.rounds % 2 if options.form == "teams" else options.rounds
    opinions = allows_opinions(people) and not options.facts_only
    return replace(options, rounds=rounds if rounds in round_counts(options) else 0, opinions=opinions)


def choose(options: Options, people: Players, tap: Tap) -> Options:
    match tap.action:
        case "level" if tap.arg in LEVELS:
            return replace(options, level=tap.arg)
        case "tempo" if tap.arg in TEMPOS:
            return replace(options, tempo=tap.arg)
        case "form" if tap.arg in FORMS:
            return fit(replace(options, form=tap.arg), people)
        case "opinions" | "facts-only":
            return fit(replace(options, facts_only=tap.action == "facts-only"), people)
        case "rounds" if (rounds := tap.index(_ROUNDS.stop)) and rounds in round_counts(options):
            # The default is kept as 0, so that it goes on following the party.
            is_default = rounds == rounds_of(replace(options, rounds=0), people)
            return replace(options, rounds=0 if is_default else rounds)
        case "change-team" if options.form == "teams" and (seat := tap.index(len(people))) is not None:
            return replace(options, teams=_moved(teams_of(options, people), seat, people))
    return options


def _moved(teams: Teams, seat: int, people: Players) -> tuple[tuple[str, ...], ...]:
    """If that would leave the seat's team too small, the next of the other team comes over in exchange."""
    own, other = teams if seat in teams[0] else reversed(teams)
    moving = {seat}
    if len(own) <= SMALLEST_TEAM:
        moving.add(min(other, key=lambda each: (each - seat) % len(people)))
    return tuple(tuple(people[each].key for each in sorted({*team} ^ moving)) for team in teams)
