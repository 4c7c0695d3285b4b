"""Chooses which of First Contact's screens to show for a `MatchModel`."""

from dataclasses import replace
from typing import get_args

from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.state import ALIENS
from signaltable.games.first_contact.view import View
from signaltable.session.model import MatchModel
from signaltable.ui import tags as h
from signaltable.ui.first_contact.aliens import aliens
from signaltable.ui.first_contact.delivery import delivery_screen, staged
from signaltable.ui.first_contact.earthling import earthling
from signaltable.ui.first_contact.final import final
from signaltable.ui.first_contact.parts import ScreenName
from signaltable.ui.first_contact.table import step, table
from signaltable.ui.screen import GameScreens, Screen


def play(model: MatchModel[View, Draft]) -> Screen[ScreenName]:
    view = model.view
    if view.result:
        deciding = staged(view) if model.status.result_waits and not (view.tied or view.ended_early) else None
        return delivery_screen(view, deciding) if deciding else final(model)
    if view.seat is None:
        return table(model)
    return aliens(model) if view.seat == ALIENS else earthling(model)


def replay(model: MatchModel[View, Draft]) -> Screen[ScreenName]:
    """A seat's screen is shown on every turn, so a line says whose turn it was."""
    view = model.view
    if view.result:
        return final(model, in_full=True)
    screen = play(model)
    if view.seat is None:
        return screen
    title, task = step(view)
    return replace(screen, body=[h.p(".note")[h.b[h.bdi[title]], " · ", task], screen.body])


def phone(model: MatchModel[View, Draft]) -> Screen[ScreenName]:
    if model.status.result_waits and not model.view.result and (opened := staged(model.view)):
        return delivery_screen(model.view, opened)
    return replace(play(model), private=not model.view.result)


SCREENS = GameScreens(get_args(ScreenName), play, replay, phone)
