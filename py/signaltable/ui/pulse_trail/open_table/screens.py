"""Chooses which of Open table's screens to show for a `MatchModel`."""

from dataclasses import replace
from typing import get_args

from signaltable.core.turns import as_index
from signaltable.games.pulse_trail.open_table.view import View
from signaltable.ui.context import rendering
from signaltable.ui.language import _
from signaltable.ui.pulse_trail.open_table import opinions, parts, table
from signaltable.ui.pulse_trail.open_table.count import count
from signaltable.ui.pulse_trail.open_table.final import final
from signaltable.ui.pulse_trail.open_table.operator import laying, operator, route_and_attempts
from signaltable.ui.pulse_trail.open_table.parts import Model, ScreenName
from signaltable.ui.pulse_trail.open_table.reveal import debrief, past_round, reveal
from signaltable.ui.pulse_trail.parts import board, panel_cards, prompt
from signaltable.ui.screen import GameScreens, Screen
from signaltable.ui.tags import html

_BY_PHASE = {
    "clues": table.clues,
    "attempt": table.attempt,
    "call": table.call,
    "count": count,
    "reveal": reveal,
    "over": final,
}


def play(model: Model) -> Screen[ScreenName]:
    view, status = model.view, model.status
    if _is_choosing(model):
        return laying(model) if view.hand else operator(model)
    tab, _colon, number = model.tab.partition(":")
    if (index := as_index(number, len(view.past))) is not None:
        return debrief(view, index) if tab == "debrief" else past_round(view, index)
    is_paused = status.held and (status.bot or model.seconds is not None or status.phones)
    return table.curtain(model) if is_paused else _BY_PHASE.get(view.phase, table.curtain)(model)


def _is_choosing(model: Model) -> bool:
    return bool(model.view.offered or model.view.hand) and model.status.seat == model.seat


def replay(model: Model) -> Screen[ScreenName]:
    """The screen as it was, and under it what the Operator knew."""
    view, screen = model.view, play(model)
    is_in_the_know = view.route and view.phase not in ("opine", "choose", "reveal")
    return replace(screen, body=[screen.body, route_and_attempts(view)]) if is_in_the_know else screen


def phone(model: Model) -> Screen[ScreenName]:
    """With two teams it is headed by its player's own, whichever has the round."""
    view, screen = model.view, _phone(model)
    if not view.has_rivals or view.phase == "over":
        return screen
    return replace(screen, title=parts.team_name(_own_team(view)))


def _own_team(view: View) -> int:
    return next((team for team, seats in enumerate(view.teams) if view.seat in seats), view.team)


def _phone(model: Model) -> Screen[ScreenName]:
    """Only the Operator's choice is made on a phone. The rest of the time it shows what the table knows."""
    view = model.view
    if _is_choosing(model):
        return replace(play(model), private=True)
    if view.phase == "over":
        return play(model)
    if view.phase in ("count", "reveal"):
        with rendering(mode="watching"):
            screen = _BY_PHASE[view.phase](model)
            return replace(screen, body=html(screen.body))
    text = _phone_prompt(view)
    if view.route:
        body = board(route_and_attempts(view), prompt(text), css="desk")
        return Screen("open-waiting", _("Operator"), body, parts.progress(view), spoken=text, private=True)
    shown = parts.screen(
        parts.table_board(view, opinions.row(view.opinions), panel_cards(view.panel), prompt(text))
    )
    return Screen("open-waiting", parts.title(view), shown, parts.progress(view), spoken=text)


def _phone_prompt(view: View) -> str:
    if view.route:
        return _("Not a word, and keep a straight face.")
    if _own_team(view) != view.team:
        if view.phase == "call":
            return _("Your team makes its call on the tablet.")
        return _("{team} has this round. Your team calls the count.", team=parts.team_name(view.team))
    if view.phase in ("opine", "choose"):
        return _("The Operator is choosing…")
    if view.phase == "clues":
        return _("Read the clues together, then go on at the tablet.")
    if view.phase == "call":
        return _("The rivals make their call on the tablet.")
    if view.seat == view.last_word:
        return _("You have the final say. Lock the route in on the tablet.")
    return _("The route is laid out on the tablet.")


SCREENS = GameScreens(get_args(ScreenName), play, replay, phone)
