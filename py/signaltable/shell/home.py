"""The home screen. All its taps are common ones."""

from signaltable.shell.context import Context
from signaltable.shell.models import HomeModel


def model(context: Context) -> HomeModel:
    waiting = tuple(context.stores.running.waiting())
    if not context.stores.evening.party.people:
        return HomeModel(waiting=waiting)
    party = context.party
    winners = sorted((person for person in party.people if person.wins), key=lambda person: -person.wins)
    return HomeModel(len(party.playing), tuple((person.player, person.wins) for person in winners), waiting)
