"""An Analyst's screen: arranging an attempt, then reading its count.

A seat that has solved gets the very same layout and colours, so a glance from the side tells nothing.
"""

from signaltable.games.pulse_trail.draft import Draft
from signaltable.games.pulse_trail.facts import PLACES
from signaltable.games.pulse_trail.rounds import Attempt
from signaltable.games.pulse_trail.view import View
from signaltable.session.model import MatchModel
from signaltable.ui import tags as h
from signaltable.ui.controls import action_bar, button
from signaltable.ui.language import _
from signaltable.ui.pulse_trail import editor, parts
from signaltable.ui.pulse_trail.facts import Panel
from signaltable.ui.pulse_trail.parts import ScreenName
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node


def analyst(model: MatchModel[View, Draft]) -> Screen[ScreenName]:
    view, draft, entered = model.view, model.draft, model.view.entered
    # A phone shows the last attempt and its count for as long as the seat has nothing to do.
    waiting = model.holder is not None and not view.my_turn
    earlier = view.attempts[:-1] if waiting else view.attempts[: view.pulse - 1]
    entered = next(reversed(view.attempts), None) if waiting else entered
    places = (entered.route or (None,) * PLACES) if entered else (None,) * PLACES if waiting else draft.places
    done, prompt = (
        waiting or bool(entered),
        _waiting_prompt(view, entered) if waiting else _prompt(view, draft, alone=model.status.alone),
    )
    bar = action_bar(
        parts.prompt(prompt),
        parts.confirm_button(_("Confirm"), "check", model.seconds, ready=draft.complete),
    )
    if done:
        # The button changes sides, so that a second tap on Confirm cannot hide the count.
        onward = h.p(".awaited")[_awaited(view)] if waiting else _pass_button(alone=model.status.alone)
        bar = action_bar(onward, [_count(entered), parts.prompt(prompt)], css="onward")
    body = parts.board(
        parts.published(view.packets, view.panel, attempt_lines(earlier, view.panel), only_sent=True),
        editor.cards(view.panel, draft, places, done=done),
        editor.slots(view.panel, draft, places, _("Your attempt"), done=done),
        bar,
    )
    if waiting:
        return Screen(
            "analyst-waiting", _("Analyst"), body, parts.progress(view), spoken=f"{prompt} {_awaited(view)}"
        )
    if entered:
        hint = _(
            "The count says how many cards stand in the right place, but not which. Keep it to yourself."
        )
        return Screen("result", _("Analyst"), body, parts.progress(view), hint, spoken=prompt)
    hint = _("Tap four cards in an order that fits the clues, or drag them to any place. ✕ rules a card out.")
    if earlier:
        hint = _("Use the new clues and your counts. Tap two places to swap their cards, or drag a card.")
    return Screen("analyst", _("Analyst"), body, parts.progress(view), hint)


def _pass_button(*, alone: bool) -> Node:
    if alone:
        return button("pass", _("Next"), icon="arrow-right", look="primary big")
    return button("pass", _("Hide and pass"), icon="eye-off", look="primary big")


def _waiting_prompt(view: View, last: Attempt | None) -> str:
    """One sentence for every count, so that a solved Analyst's phone looks like the others."""
    if last is None:
        return _("Four of these six cards form a secret route.")
    return (
        _("No attempt was made: this one is a miss.")  # time ran out, or the table went on without them
        if last.route is None
        else _("In the right place: {n} of 4.", n=last.hits)
    )


def _awaited(view: View) -> str:
    if view.phase == "choose":
        return _("The Operator is choosing…")
    if view.phase == "think":
        return _("Time to think")
    return _("The reveal is next") if view.phase == "gather" else _("Waiting for the others…")


def attempt_lines(attempts: tuple[Attempt, ...], panel: Panel) -> list[Node]:
    return [parts.attempt_line(each.route, each.hits, panel) for each in attempts]


def _prompt(view: View, draft: Draft, *, alone: bool) -> str:
    entered = view.entered
    if entered is None:
        if view.solved:
            return _("Solved, and the points are yours. Now bluff: enter another route.")
        if selection := editor.selection_prompt(draft):
            return selection
        if draft.places == draft.last:
            return _("Change your last attempt: tap a place, then a card.")
        return _("Happy with it? Confirm.") if draft.complete else _("Arrange the route.")
    if view.bluffing:
        return _("Your solution stands. Keep a straight face.")
    if entered.route is None:
        return _("Time is up: this one is a miss.")
    if entered.hits == PLACES and alone:
        return _("All 4 in the right place: solved!")
    if entered.hits == PLACES:
        return _("All 4 in the right place: solved! Keep a straight face.")
    return _("In the right place: {n} of 4.", n=entered.hits)


def _count(entered: Attempt | None) -> Node:
    if entered is None:
        return None
    return h.p(".count", aria_hidden="true")[h.b["–" if entered.hits is None else entered.hits], h.span["/4"]]
