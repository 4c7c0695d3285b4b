"""The home screen. All its taps are common ones."""

from signaltable.shell.context import Context
from signaltable.shell.models import HomeModel


def model(context: Context) -> HomeModel:
    running = context.stores.running
    waiting, set_aside = tuple(running.waiting()), len(running.parked_headers())
    if not context.stores.evening.party.people:
        return HomeModel(waiting=waiting, set_aside=set_aside)
    party = context.party
    counts = context.stores.past.wins(party)
    winners = sorted(
        (person for person in party.people if counts[person.id]), key=lambda each: -counts[each.id]
    )
    wins = tuple((person.player, counts[person.id]) for person in winners)
    return HomeModel(len(party.playing), wins, waiting, set_aside)
