"""Set-up: level, tempo and crews, and how long a match will take with them."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from signaltable.core.players import TIMES, Player, Players, Time, longest_time
from signaltable.core.turns import Tap, as_index
from signaltable.core.units import Seconds

Level: TypeAlias = Literal["easy", "standard", "hard"]
Tempo: TypeAlias = Literal["classic", "brisk", "relaxed"]

LEVELS: tuple[Level, ...] = ("easy", "standard", "hard")
TEMPOS: tuple[Tempo, ...] = ("classic", "brisk", "relaxed")
PLAYER_COUNTS = range(4, 13)
LARGEST_CREW = 3
LONGEST_MATCH = 35 * 60

# Seconds of a round, hand-overs included: for everyone together; then for its Operator and for each Analyst.
_TABLE_SECONDS: dict[Tempo, int] = {"relaxed": 25, "classic": 15, "brisk": 73}
_ROUND_SECONDS: dict[Tempo, tuple[int, int]] = {"relaxed": (55, 100), "classic": (38, 72), "brisk": (38, 35)}
_OPERATOR, _ANALYST = range(2)
# On phones: for the Operator, and for all the Analysts together.
_PHONE_SECONDS: dict[Tempo, tuple[int, int]] = {"relaxed": (45, 105), "classic": (32, 80), "brisk": (32, 38)}
_BOT_SECONDS = 0.4
_SLOWEST_PACE = 100_000  # percent


@dataclass(frozen=True)
class Options:
    level: Level = "standard"
    tempo: Tempo = "classic"
    crews: int = 0  # how many seats the party is grouped into, bots' included; 0 for a seat each


def own_limit(usual: int | None, time: Time) -> Seconds | None:
    if usual is None or time == "unlimited":
        return None
    return Seconds(2 * usual if time == "double" else usual)


def own_estimate(usual: int, relaxed: int, time: Time) -> float:
    """Someone with no clock takes as long as in the Relaxed tempo, and double time is halfway to that."""
    return usual + (relaxed - usual) * TIMES.index(time) / 2


def crew_counts(people: Players) -> range:
    """The values of `crews`, besides 0, that suit these people."""
    bots = sum(person.bot is not None for person in people)
    fullest = -(-(len(people) - bots) // LARGEST_CREW)
    return range(max(PLAYER_COUNTS.start, bots + fullest), len(people))


def fit(options: Options, people: Players) -> Options:
    counts = crew_counts(people)
    crews = max(options.crews, counts.start) if options.crews > 0 else 0
    return replace(options, crews=crews if crews in counts else 0)


def seat(options: Options, people: Players) -> Players:
    """The seats, with neighbours in crews of near-equal size. A bot sits alone and does not split a crew."""
    if options.crews not in crew_counts(people):
        return people
    seats = {place: person for place, person in enumerate(people) if person.bot}
    chairs = [place for place in range(len(people)) if place not in seats]
    crews = options.crews - len(seats)
    for crew in range(crews):
        first, *rest = chairs[crew * len(chairs) // crews : (crew + 1) * len(chairs) // crews]
        seats[first] = replace(
            people[first],
            mates=tuple(people[place].name for place in rest),
            mate_ids=tuple(people[place].id for place in rest),
            time=longest_time(people[place].time for place in (first, *rest)),
        )
    return tuple(seats[place] for place in sorted(seats))


def seconds(options: Options, people: Players, phones: Collection[int] = ()) -> Seconds:
    """Phones play at once, and meanwhile the tablet goes round the other seats. A crew has no phone."""
    seats = seat(options, people)
    on_phones = {people[place] for place in phones}

    def part(player: Player, role: int) -> float:
        figures = _PHONE_SECONDS if player in on_phones else _ROUND_SECONDS
        usual, relaxed = figures[options.tempo][role], figures["relaxed"][role]
        return _BOT_SECONDS if player.bot else own_estimate(usual, relaxed, player.time)

    def round_seconds(operator: int) -> float:
        others = seats[:operator] + seats[operator + 1 :]
        queue = sum(part(each, _ANALYST) for each in others if each not in on_phones)
        at_once = (part(each, _ANALYST) for each in others if each in on_phones)
        return _TABLE_SECONDS[options.tempo] + part(seats[operator], _OPERATOR) + max((queue, *at_once))

    return Seconds(round(sum(map(round_seconds, range(len(seats))))))


def fitting(
    options: Options, people: Players, pace: float = 1.0, phones: Collection[int] = ()
) -> Options | None:
    """The nearest arrangement that takes 35 minutes at most: `options` themselves, if they do.

    A quicker tempo is tried before a seat is given up. `pace` is the party's real time over the estimate.
    """
    options = fit(options, people)
    tempos = list(_ROUND_SECONDS)
    fewer = [count for count in reversed(crew_counts(people)) if count < (options.crews or len(people))]
    arrangements = (
        Options(options.level, tempo, crews)
        for crews in (options.crews, *fewer)
        for tempo in tempos[tempos.index(options.tempo) :]
    )
    return next(
        (each for each in arrangements if seconds(each, people, phones) * pace <= LONGEST_MATCH), None
    )


def choose(options: Options, people: Players, tap: Tap) -> Options:
    match tap.action:
        case "level" if tap.arg in LEVELS:
            return replace(options, level=tap.arg)
        case "tempo" if tap.arg in TEMPOS:
            return replace(options, tempo=tap.arg)
        case "crews" if (crews := tap.index(len(people))) is not None:
            return replace(options, crews=crews) if crews in (0, *crew_counts(people)) else options
        case "quicken":
            # The argument is the pace in percent, and then the places of those on phones.
            percent, *places = tap.arg.split(" ")
            phones = [place for place in range(len(people)) if str(place) in places]
            return (
                fitting(options, people, (as_index(percent, _SLOWEST_PACE) or 100) / 100, phones) or options
            )
    return options
