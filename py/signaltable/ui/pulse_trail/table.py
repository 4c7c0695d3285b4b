"""The table: the spectators' view and the curtain in one."""

from signaltable.games.pulse_trail.draft import Draft
from signaltable.games.pulse_trail.view import View
from signaltable.session.model import MatchModel
from signaltable.ui import tags as h
from signaltable.ui.controls import button
from signaltable.ui.icons import picture
from signaltable.ui.language import _, pgettext
from signaltable.ui.pulse_trail import parts
from signaltable.ui.pulse_trail.parts import ScreenName
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node
from signaltable.ui.turn_banner import turn_banner


def table(model: MatchModel[View, Draft]) -> Screen[ScreenName]:
    view = model.view
    task, title, step = _step(model)
    fresh = view.phase not in ("choose", "gather")
    body = parts.board(
        parts.published(view.packets, view.panel, newest="full" if fresh else None, unchosen=view.unchosen),
        turn_banner(model, task, face=title and picture("satellite-antenna"), title=title, step=step),
        parts.panel_cards(view.panel),
        h.div(".footer")[
            parts.totals(parts.seats(view), view.totals, view.operator),
            bool(view.past) and past_rounds(view),
        ],
    )
    name = title or ("" if view.actor is None else view.players[view.actor].title)
    return Screen(
        "table",
        _("Pulse Trail"),
        body,
        parts.progress(view),
        hint=_hint(model),
        spoken=f"{name}. {task}",
        cue="" if model.status.bot else "event" if _just_published(view) else "turn",
        event=(view.panel, view.packets),
    )


def past_rounds(view: View) -> Node:
    return button(
        "tab", _("Past rounds"), arg=f"round:{len(view.past) - 1}", icon="history", look="quiet collapsible"
    )


def _step(model: MatchModel[View, Draft]) -> tuple[str, str, Node]:
    """Return the task and, for a step that the whole table takes, its title and its button."""
    alone = model.status.alone
    match model.view.phase:
        case "choose":
            return _("The Operator picks a clue set."), "", None
        case "think":
            ready = button("ready", _("We’re ready"), icon="check", look="primary big")
            return _("Read the new clues aloud, then think in silence."), _("Time to think"), ready
        case "gather":
            title = _("The round is over") if alone else _("Let everyone see")
            reveal = button("reveal", pgettext("button", "Reveal"), icon="sparkles", look="primary big")
            return _("The route and all attempts are about to be shown."), title, reveal
        case "read":
            return _("The attempt is made. Only this Analyst may read its count."), "", None
    if model.status.on_phones:
        return _("Arrange four cards, and confirm."), _("Analysts"), None
    return _("The Analyst arranges four cards."), "", None


def _just_published(view: View) -> bool:
    if view.tempo == "brisk" or view.operator is None:
        return view.phase == "think"
    return view.phase == "attempt" and view.actor in (None, (view.operator + 1) % len(view.players))


def _hint(model: MatchModel[View, Draft]) -> str:
    if model.status.alone:
        return _("Four of these six cards form a secret route. Every clue about it is true.")
    if model.view.phase == "gather" and model.view.tempo == "relaxed":
        return _("Nothing is secret any more, so everyone can look.")
    if model.view.phase == "gather":
        return _("The reveal is short. Pause holds it, and Past rounds brings it back.")
    if model.view.phase == "think":
        return _("Every clue is true. Work out your attempt now: your own turn is short.")
    if model.view.phase == "choose":
        return _("Four of these six cards form a secret route. Only the Operator will see it.")
    if model.status.on_phones:
        return _("Every clue is true. Each Analyst works alone, and keeps their count to themselves.")
    return _("Read the clues aloud. Every clue is true; think about it while you wait.")
