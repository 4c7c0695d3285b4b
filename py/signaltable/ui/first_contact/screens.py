"""Which of First Contact's screens a stage calls for."""

from dataclasses import replace

from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.state import ALIENS
from signaltable.games.first_contact.view import View
from signaltable.table.stage import Stage
from signaltable.ui import tags as h
from signaltable.ui.first_contact.aliens import aliens
from signaltable.ui.first_contact.earthling import earthling
from signaltable.ui.first_contact.final import final
from signaltable.ui.first_contact.table import step, table
from signaltable.ui.screen import GameScreens, Screen


def play(stage: Stage[View, Draft]) -> Screen:
    view = stage.view
    if view.result:
        return final(stage)
    if view.seat is None:
        return table(stage)
    return aliens(stage) if view.seat == ALIENS else earthling(stage)


def replay(stage: Stage[View, Draft]) -> Screen:
    """A seat's screen is shown on every turn, so a line says whose turn it was."""
    view = stage.view
    if view.result:
        return final(stage, in_full=True)
    screen = play(stage)
    if view.seat is None:
        return screen
    title, task = step(view)
    return replace(screen, body=[h.p(".note")[h.b[h.bdi[title]], " · ", task], screen.body])


SCREENS = GameScreens(play, replay)
