"""The table up to an attempt's count: the curtain, the new clues, laying out a route, and the rivals' call."""

from signaltable.games.pulse_trail.facts import PLACES
from signaltable.games.pulse_trail.open_table.rounds import RIGHT_CALL
from signaltable.games.pulse_trail.open_table.view import View
from signaltable.games.pulse_trail.rounds import AWARDS
from signaltable.ui import tags as h
from signaltable.ui.clock import URGENT
from signaltable.ui.controls import button, icon_button, tappable
from signaltable.ui.icons import icon, picture
from signaltable.ui.language import _
from signaltable.ui.people import avatar, name, time_mark
from signaltable.ui.pulse_trail import editor
from signaltable.ui.pulse_trail.facts import facts
from signaltable.ui.pulse_trail.open_table import parts
from signaltable.ui.pulse_trail.open_table.parts import Model, ScreenName
from signaltable.ui.pulse_trail.parts import panel_cards, pulse_title
from signaltable.ui.screen import Cue, Screen
from signaltable.ui.tags import Node
from signaltable.ui.turn_banner import turn_banner


def curtain(model: Model) -> Screen[ScreenName]:
    """Also the table while it is paused."""
    view, heading, art = model.view, None, None
    task = _("The Operator picks a clue set. No peeking!")
    if view.phase != "choose":
        task, heading, art = (
            _("Every card and mark is where you left it."),
            parts.title(view),
            picture("hourglass-not-done"),
        )
    elif view.attempts:
        task = _("The Operator was listening, and now picks new clues.")
    body = parts.board(
        turn_banner(model, task, face=art, title=heading),
        panel_cards(view.panel),
        parts.pulse_log(view.packets, view.attempts, view.panel) if view.packets else _goal(view),
        h.div(".table-foot")[parts.scoreboard(view, members=True)],
    )
    operator = view.players[view.operator].title if view.operator is not None and not heading else _("Paused")
    spoken = f"{operator}. {task}"
    cue: Cue = "" if model.status.bot or heading else "turn"
    return Screen("open-curtain", parts.title(view), body, parts.progress(view), spoken=spoken, cue=cue)


def _goal(view: View) -> Node:
    return h.div(".round-goal")[
        h.p[_("Four of these six cards form a secret route. Only the Operator will see it.")],
        parts.pulse_log((), (), view.panel),
    ]


def clues(model: Model) -> Screen[ScreenName]:
    view, draft = model.view, model.draft
    prompt = _("Let everyone see, and read the clues aloud.")
    if model.status.alone or view.operator in model.status.phones:
        prompt = _("Read the clues aloud. Every clue is true.")
    start = _("Lay out a route") if view.tempo == "relaxed" else _("Start the clock")
    body = parts.board(
        parts.far_side(model, parts.clue_sentences(view.packets[-1:], view.panel)),
        h.section(".fresh-clues")[
            h.h2[icon("radio"), pulse_title(view.pulse), h.b(".prize")[f"+{AWARDS[view.pulse - 1]}"]],
            facts(view.packets[-1], view.panel, "short"),
            view.timed_out and h.p[_("The Operator ran out of time, so the first clue set was sent.")],
        ],
        # Above the cards, since the tap that brought these clues was at the foot.
        h.div(".table-foot")[
            h.p(".table-prompt")[prompt], button("ready", start, icon="play", look="primary big")
        ],
        editor.cards(view.panel, draft, draft.places),
        css="new-clues",
    )
    subtitle = parts.progress(view)
    return Screen("open-clues", parts.title(view), body, subtitle, spoken=prompt, cue="event", event=view.key)


def attempt(model: Model) -> Screen[ScreenName]:
    view, draft = model.view, model.draft
    assert view.last_word is not None
    last_word, is_bots = view.players[view.last_word], model.status.bot
    hurry = draft.complete and model.seconds is not None and model.seconds <= URGENT
    body = parts.board(
        parts.far_side(model, parts.clue_sentences(view.packets, view.panel)),
        parts.pulse_log(view.packets, view.attempts, view.panel),
        editor.cards(view.panel, draft, draft.places, done=is_bots),
        h.div(".laying-out")[
            h.ol(".route", aria_label=_("The table’s attempt"))[
                editor.slots(view.panel, draft, draft.places, done=is_bots)
            ],
            h.div(".last-word")[
                len(view.players) > 1
                and h.p[
                    avatar(last_word),
                    h.span[h.span[_("Final say:")], " ", name(last_word)],
                    time_mark(last_word),
                ],
                button(
                    "confirm",
                    _("Lock in now!") if hurry else _("Lock it in"),
                    icon="lock",
                    look="primary big hurry" if hurry else "primary big",
                    disabled=not draft.complete,
                ),
            ],
        ],
        h.div(".table-foot")[
            h.p(".table-prompt")[_prompt(model)],
            parts.scoreboard(view),
            model.seconds is not None and icon_button("hold", "pause", _("Pause")),
        ],
    )
    spoken = f"{pulse_title(view.pulse)}. {last_word.title}"
    cue: Cue = "event" if view.operator is None else ""
    return Screen("open-attempt", parts.title(view), body, parts.progress(view), spoken=spoken, cue=cue)


def _prompt(model: Model) -> str:
    if model.status.bot:
        return _("A bot’s turn")
    if selection := editor.selection_prompt(model.draft):
        return selection
    if model.draft.complete:
        return _("Lock it in, or tap a card to take it back.")
    if model.draft.places == model.draft.last:
        return _("This route was just tried. Change it before you lock it in.")
    if model.status.alone:
        return _("Tap four cards in order, or drag them. ✕ rules a card out.")
    return _("Talk it over, and tap four cards in order. ✕ rules a card out.")


def call(model: Model) -> Screen[ScreenName]:
    view, called, rivals = model.view, model.draft.call, 1 - model.view.team
    question = _("{team}, your call: how many are in the right place?", team=parts.team_name(rivals))
    calls = [
        tappable("call", n, "call-choice", parts.count(n), pressed=n == called, disabled=model.status.bot)
        for n in range(PLACES + 1)
    ]
    body = parts.board(
        parts.far_side(model, parts.clue_sentences(view.packets, view.panel)),
        parts.pulse_log(view.packets, view.attempts[:-1], view.panel),
        h.div(".laying-out")[
            parts.locked_route(view.attempts[-1].route or (), view.panel),
            h.p(".locked-stamp")[icon("lock"), _("Locked in")],
        ],
        h.section(".rivals-call")[h.h2[parts.team_badge(rivals), h.span[question]], h.div[calls]],
        h.div(".table-foot")[
            h.p(".table-prompt")[_("A right call scores {n}.", n=RIGHT_CALL)],
            parts.scoreboard(view),
            button(
                "confirm",
                _("Show the result"),
                icon="sparkles",
                look="primary big half",
                disabled=called is None,
            ),
        ],
    )
    return Screen("open-call", parts.title(view), body, parts.progress(view), spoken=question, cue="lock")
