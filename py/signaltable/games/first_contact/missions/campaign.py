"""How far the missions have got. A mission's record is its number and its stars, which are 0 for a loss."""

from signaltable.core.outcome import Records
from signaltable.games.first_contact.missions.actions import Options
from signaltable.games.first_contact.missions.terms import MOST_STARS, NUMBERS

NAME = "missions"


def stars(records: Records) -> dict[int, int]:
    """The most stars for each mission that has been won."""
    best = dict(sorted(record for way, record in records if way == NAME and 0 < record[1] <= MOST_STARS))
    return {number: best[str(number)] for number in NUMBERS if str(number) in best}


def open_missions(records: Records, _today: str) -> dict[str, Options]:
    """Every mission up to the one after the furthest win is open, even if an earlier win was deleted."""
    furthest = max(stars(records), default=0)
    return {str(number): Options(number) for number in NUMBERS[: furthest + 1]}
