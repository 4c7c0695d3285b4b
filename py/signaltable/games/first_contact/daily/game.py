"""Today's signal behind the `Game` interface. Its terms and its deal follow from the date alone."""

from signaltable.core.actions import Refusal
from signaltable.core.game import Campaign, Flag
from signaltable.core.players import Players
from signaltable.games.first_contact.missions import rules
from signaltable.games.first_contact.missions.actions import DailyOptions
from signaltable.games.first_contact.missions.campaign import DAILY, day_number, open_days
from signaltable.games.first_contact.missions.game import AnyMission
from signaltable.games.first_contact.missions.state import State
from signaltable.games.first_contact.missions.terms import of_the_day


def _day(day: str, _players: int) -> dict[str, str]:
    if day_number(day) is None:
        raise ValueError(f"--daily must be a date such as 2027-01-31, not {day}")
    return {"day": day}


class Daily(AnyMission[DailyOptions]):
    name = DAILY
    options_type = DailyOptions
    campaign = Campaign(open_days)
    flags = (Flag("--daily", "the signal of this day", _day, "YYYY-MM-DD"),)

    def seat(self, options: DailyOptions, people: Players) -> Players:
        return rules.seat(of_the_day(options.day), people)

    def start(self, players: Players, options: DailyOptions) -> State | Refusal[str]:
        if day_number(options.day) is None:
            return Refusal("bad_options")
        return rules.start(players, of_the_day(options.day), day=options.day)


GAME = Daily()
