"""The table up to an attempt's count: the curtain, the new clues, laying out a route, and the rivals' call."""

from signaltable.games.pulse_trail.facts import PLACES
from signaltable.games.pulse_trail.open_table.rounds import right_call
from signaltable.ui import tags as h
from signaltable.ui.clock import URGENT
from signaltable.ui.controls import action_bar, button, icon_button, tappable
from signaltable.ui.icons import picture
from signaltable.ui.language import _
from signaltable.ui.people import avatar, name, time_mark
from signaltable.ui.pulse_trail import editor
from signaltable.ui.pulse_trail.open_table import opinions, parts
from signaltable.ui.pulse_trail.open_table.parts import Model, ScreenName
from signaltable.ui.pulse_trail.parts import panel_cards, prompt, pulse_title
from signaltable.ui.screen import Cue, Screen
from signaltable.ui.turn_banner import turn_banner


def curtain(model: Model) -> Screen[ScreenName]:
    """Also the table while it is paused."""
    view, heading, art = model.view, None, None
    task = _("The Operator picks a clue set. No peeking!")
    if view.phase == "opine":
        task = _("The Operator lays opinions on the route. No peeking!")
    elif view.phase != "choose":
        task, heading, art = (
            _("Every card and mark is where you left it."),
            parts.title(view),
            picture("hourglass-not-done"),
        )
    elif view.attempts:
        task = _("The Operator was listening, and now picks new clues.")
    goal = _("Four of these six cards form a secret route. Only the Operator will see it.")
    body = parts.screen(
        parts.table_board(
            view,
            opinions.row(view.opinions),
            turn_banner(model, task, face=art, title=heading),
            panel_cards(view.panel),
            h.div(".footer")[parts.scoreboard(view, members=True), not view.packets and prompt(goal)],
        )
    )
    operator = view.players[view.operator].title if view.operator is not None and not heading else _("Paused")
    spoken = f"{operator}. {task}"
    cue: Cue = "" if model.status.bot or heading else "turn"
    return Screen("open-curtain", parts.title(view), body, parts.progress(view), spoken=spoken, cue=cue)


def clues(model: Model) -> Screen[ScreenName]:
    view, draft = model.view, model.draft
    text = _("Let everyone see, and read the clues aloud.")
    if model.status.alone or view.operator in model.status.phones:
        text = _("Read the clues aloud. Every clue is true.")
    if view.timed_out:
        text = _("The Operator ran out of time, so the first clue set was sent.") + f" {text}"
    if view.opinions and view.pulse == 1:
        text = _("Read the opinions aloud. Which card is each about?")
        if view.timed_out:
            text = _("The Operator ran out of time, so this is all there is.")
    start = _("Lay out a route") if view.tempo == "relaxed" else _("Start the clock")
    body = parts.screen(
        parts.far_clues(model),
        parts.table_board(
            view,
            opinions.row(view.opinions),
            # Above the cards, since the tap that brought these clues was at the foot.
            h.div(".footer")[button("ready", start, icon="play", look="primary big"), prompt(text)],
            editor.cards(view.panel, draft, draft.places),
            fresh=True,
        ),
    )
    subtitle, spoken = parts.progress(view), " ".join([text, *opinions.numbered(view.opinions)])
    return Screen("open-clues", parts.title(view), body, subtitle, spoken=spoken, cue="event", event=view.key)


def attempt(model: Model) -> Screen[ScreenName]:
    view, draft = model.view, model.draft
    assert view.last_word is not None
    last_word, is_bots = view.players[view.last_word], model.status.bot
    hurry = draft.complete and model.seconds is not None and model.seconds <= URGENT
    lock_in = button(
        "confirm",
        _("Lock in now!") if hurry else _("Lock it in"),
        icon="lock",
        look="primary big hurry" if hurry else "primary big",
        disabled=not draft.complete,
    )
    slots = editor.slots(view.panel, draft, draft.places, _("The table’s attempt"), done=is_bots)
    final_say = [avatar(last_word), h.span[_("Final say:"), " ", name(last_word)], time_mark(last_word)]
    body = parts.screen(
        parts.far_clues(model),
        parts.table_board(
            view,
            editor.cards(view.panel, draft, draft.places, done=is_bots),
            h.div(".laying-out")[
                opinions.over(view.opinions, slots),
                len(view.players) > 1 and h.p(".last-word")[final_say],
            ],
            action_bar(
                [
                    model.seconds is not None and icon_button("hold", "pause", _("Pause")),
                    prompt(_prompt(model)),
                    parts.scoreboard(view),
                ],
                lock_in,
            ),
        ),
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
        return _("Lock it in, or tap two places to swap them.")
    if model.draft.places == model.draft.last:
        return _("This route was just tried. Change it before you lock it in.")
    if model.status.alone:
        return _("Tap four cards in order, or drag them. ✕ rules a card out.")
    return _("Talk it over, and tap four cards in order. ✕ rules a card out.")


def call(model: Model) -> Screen[ScreenName]:
    view, called, rivals = model.view, model.draft.call, 1 - model.view.team
    question = _("{team}, your call: how many are in the right place?", team=parts.team_name(rivals))
    calls = [
        tappable("call", n, "segment", parts.count(n), pressed=n == called, disabled=model.status.bot)
        for n in range(PLACES + 1)
    ]
    show = button(
        "confirm", _("Show the result"), icon="sparkles", look="primary big", disabled=called is None
    )
    body = parts.screen(
        parts.far_clues(model),
        parts.table_board(
            view,
            parts.locked_route(view),
            h.section(".rivals-call")[h.h2[parts.team_badge(rivals), h.span[question]], h.div[calls]],
            action_bar(
                [
                    prompt(_("A right call scores {n}.", n=right_call(view.with_opinions))),
                    parts.scoreboard(view),
                ],
                show,
            ),
        ),
    )
    return Screen("open-call", parts.title(view), body, parts.progress(view), spoken=question, cue="lock")
