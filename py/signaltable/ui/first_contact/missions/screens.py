"""Chooses which of a mission's screens to show for a `MatchModel`."""

from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.missions.view import View
from signaltable.session.model import MatchModel
from signaltable.ui.first_contact.missions.final import final
from signaltable.ui.first_contact.missions.table import table
from signaltable.ui.language import _
from signaltable.ui.screen import GameScreens, Screen


def play(model: MatchModel[View, Draft]) -> Screen[str]:
    contact, waits = model.view.contact, model.status.result_waits
    if contact.result and (contact.ended_early or model.view.letter or not waits):
        return final(model)
    return table(model, staged=waits)


def replay(model: MatchModel[View, Draft]) -> Screen[str]:
    """Each turn shows what the one before it brought."""
    return final(model) if model.view.contact.result else table(model, staged=True)


def viewpoints(model: MatchModel[View, Draft]) -> dict[int, str]:
    """Only the bots, since the people's view is the table's."""
    names = [_("The earthling")] if model.view.terms.as_alien else [_("The guest"), _("The cousin")]
    return dict(zip((seat for seat, player in enumerate(model.players) if player.bot), names, strict=False))


SCREENS = GameScreens(("table", "final"), play, replay, viewpoints=viewpoints)
