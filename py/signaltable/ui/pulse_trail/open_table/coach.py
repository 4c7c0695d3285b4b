"""What the practice's coach says to whatever the pupil has just done."""

from signaltable.games.pulse_trail.open_table.draft import TableDraft
from signaltable.games.pulse_trail.open_table.rounds import award
from signaltable.games.pulse_trail.open_table.view import View
from signaltable.ui.language import _
from signaltable.ui.pulse_trail.coach import broken_clue
from signaltable.ui.pulse_trail.open_table.parts import Model
from signaltable.ui.screen import Coaching

_STEPS = 4


def coach(model: Model, _own: View) -> Coaching:
    view = model.view
    if view.round > 1:
        return Coaching(4, _STEPS, _operator(view))
    if view.phase == "reveal":
        return Coaching(
            3, _STEPS, _("Your first cards, beside those that were meant. Next, you are the Operator.")
        )
    return Coaching(min(view.pulse, 2), _STEPS, _analyst(view, model.draft))


def _analyst(view: View, draft: TableDraft) -> str:
    if view.phase == "count":
        if award(view.attempts):
            return _("Solving on pulse 1, 2 or 3 scores 300, 200 or 100. Not solving scores 0.")
        return _("The count says how many cards stand in the right place, never which.")
    if view.phase != "attempt":
        if view.attempts:
            return _("After a miss come clues. Unlike opinions, they are always true.")
        return _("Four of these six cards form a secret route. Each opinion is about one of them.")
    if not draft.complete:
        if view.pulse == 1:
            return _("Tap the card that suits each opinion, in order. Where there is none, guess.")
        return _("Tap four cards that fit the clues as well as the opinions.")
    if clue := broken_clue(view.packets, view.panel, draft.cards):
        return _(
            "This breaks the clue “{clue}”. Tap a card to take it out, or two places to swap.", clue=clue
        )
    return _("In a real game everyone argues first. Lock it in, and see how close it is.")


def _operator(view: View) -> str:
    if view.is_round_finished:
        return _("Your clues led them there. The table’s points are yours too.")
    if view.phase == "opine":
        return _("Only you see the route. Give three or four cards an opinion that suits no other.")
    if view.phase == "clues":
        return _("The table gets your clues. Tap “Lay out a route”, and watch them try.")
    if view.phase != "choose":
        return _("Now the others talk. You listen, and give nothing away.")
    return _("Their attempt is under the route. Pick the clues that fix their mistake.")
