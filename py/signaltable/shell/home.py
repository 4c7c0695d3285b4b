"""The home screen. All its taps are common ones."""

from collections import Counter

from signaltable.shell.context import Context
from signaltable.shell.models import HomeModel


def model(context: Context) -> HomeModel:
    running = context.stores.running
    waiting, set_aside = tuple(running.waiting()), len(running.parked_headers())
    if not context.stores.evening.party.people:
        return HomeModel(waiting=waiting, set_aside=set_aside)
    party = context.party
    past = context.stores.past
    counts = Counter[str]() if past.is_slow_to_read else past.wins(party)  # until ticks have read them
    winners = sorted(
        (person for person in party.people if counts[person.id]), key=lambda each: -counts[each.id]
    )
    wins = tuple((person.player, counts[person.id]) for person in winners)
    return HomeModel(len(party.playing), wins, waiting, set_aside)
