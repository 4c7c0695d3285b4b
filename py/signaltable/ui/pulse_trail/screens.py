"""Chooses which of Pulse Trail's screens to show for a `MatchModel`."""

from dataclasses import replace
from typing import get_args

from signaltable.core.turns import as_index
from signaltable.games.pulse_trail.draft import Draft
from signaltable.games.pulse_trail.view import View
from signaltable.session.model import MatchModel
from signaltable.ui import tags as h
from signaltable.ui.language import _
from signaltable.ui.pulse_trail import parts
from signaltable.ui.pulse_trail.analyst import analyst, attempt_lines
from signaltable.ui.pulse_trail.debrief import debrief, explained
from signaltable.ui.pulse_trail.final import final
from signaltable.ui.pulse_trail.operator import operator, operator_waiting
from signaltable.ui.pulse_trail.parts import ScreenName
from signaltable.ui.pulse_trail.reveal import past_round, reveal
from signaltable.ui.pulse_trail.table import table
from signaltable.ui.screen import GameScreens, Screen
from signaltable.ui.tags import Node


def play(model: MatchModel[View, Draft]) -> Screen[ScreenName]:
    view = model.view
    if _is_acting(model):
        return operator(model) if view.phase == "choose" else analyst(model)
    tab, _, number = model.tab.partition(":")
    if (index := as_index(number, len(view.past))) is not None:
        return debrief(view, index) if tab == "debrief" else past_round(view, index)
    return {"reveal": reveal, "over": final}.get(view.phase, table)(model)


def _is_acting(model: MatchModel[View, Draft]) -> bool:
    """Whether this seat is the one acting on the screen. Several seats may have a turn at once."""
    return model.view.my_turn and model.status.seat == model.seat


def replay(model: MatchModel[View, Draft]) -> Screen[ScreenName]:
    """The screen as it was, and under it what the chosen seat knew or what the debrief says."""
    view, screen = model.view, play(model)
    more: Node = None
    if view.phase == "reveal":
        more = explained(view.past[-1], view.players)
    elif view.seat is not None and not _is_acting(model) and view.phase != "over":
        more = (
            parts.route_line(view.route, view.panel)
            if view.route
            else h.div(".own-attempts")[h.h3[_("Your attempts")], attempt_lines(view.attempts, view.panel)]
        )
    return replace(screen, body=[screen.body, more])


def phone(model: MatchModel[View, Draft]) -> Screen[ScreenName]:
    view = model.view
    if view.phase in ("reveal", "over"):
        return play(model)
    if view.seat == view.operator:
        return replace(operator(model) if view.my_turn else operator_waiting(model), private=True)
    return replace(analyst(model), private=True)


SCREENS = GameScreens(get_args(ScreenName), play, replay, phone)
