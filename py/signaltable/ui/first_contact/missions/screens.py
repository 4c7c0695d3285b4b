"""Chooses which of a mission's screens to show for a `MatchModel`."""

from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.missions.view import View
from signaltable.session.model import MatchModel
from signaltable.ui.first_contact.missions.final import final
from signaltable.ui.first_contact.missions.table import table
from signaltable.ui.screen import GameScreens, Screen


def play(model: MatchModel[View, Draft]) -> Screen[str]:
    contact, waits = model.view.contact, model.status.result_waits
    if contact.result and (contact.ended_early or not waits):
        return final(model)
    return table(model, staged=waits)


def replay(model: MatchModel[View, Draft]) -> Screen[str]:
    """Each turn shows what the one before it brought."""
    return final(model) if model.view.contact.result else table(model, staged=True)


SCREENS = GameScreens(("table", "final"), play, replay)
