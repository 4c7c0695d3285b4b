"""How far the missions have got. A record is a mission's number or a day, and its stars: 0 for a loss."""

from collections import Counter
from contextlib import suppress
from datetime import date

from signaltable.core.outcome import Records
from signaltable.games.first_contact.missions.actions import DailyOptions, Options
from signaltable.games.first_contact.missions.terms import MOST_STARS, NUMBERS

NAME, DAILY = "missions", "daily"
OPENS_DAILY = 2  # the mission to win
_LOSSES_THAT_OPEN = 2


def stars(records: Records) -> dict[int, int]:
    """The most stars for each mission that has been won."""
    best = dict(sorted(record for way, record in records if way == NAME and 0 < record[1] <= MOST_STARS))
    return {number: best[str(number)] for number in NUMBERS if str(number) in best}


def open_missions(records: Records, _today: str) -> dict[str, Options]:
    """Every mission up to the one after the furthest that was won, or lost twice."""
    losses = Counter(kind for way, (kind, score) in records if way == NAME and not score)
    passed = (*stars(records), *(number for number in NUMBERS if losses[str(number)] >= _LOSSES_THAT_OPEN))
    return {str(number): Options(number) for number in NUMBERS[: max(passed, default=0) + 1]}


def open_days(records: Records, today: str) -> dict[str, DailyOptions]:
    """A later win will do, for those who passed the second mission by losing it."""
    return {today: DailyOptions(today)} if max(stars(records), default=0) >= OPENS_DAILY else {}


def day_number(day: str) -> int | None:
    """None unless it is a date, written as YYYY-MM-DD."""
    with suppress(ValueError):
        if (parsed := date.fromisoformat(day)).isoformat() == day:
            return parsed.toordinal()
    return None


def first_tries(records: Records) -> dict[int, int]:
    """The stars of each day's first try, by `day_number`."""
    tries = ((day_number(day), score) for way, (day, score) in reversed(records) if way == DAILY)
    return {day: min(max(score, 0), MOST_STARS) for day, score in tries if day}


def run_of_days(records: Records, today: str) -> int:
    """The days won in a row. Today breaks no run until it is lost, and nor does a clock that was put back."""
    tries, day, run = first_tries(records), day_number(today) or 0, 0
    while day + 1 in tries:
        day += 1
    if day not in tries:
        day -= 1
    while tries.get(day - run):
        run += 1
    return run
