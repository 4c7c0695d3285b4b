"""What the practice's coach says to whatever the pupil has just done."""

from markupsafe import Markup

from signaltable.core.lesson import PUPIL
from signaltable.games.pulse_trail.draft import Draft
from signaltable.games.pulse_trail.facts import PLACES, Packet, Route
from signaltable.games.pulse_trail.routes import COUNT, holds, left_by
from signaltable.games.pulse_trail.view import View
from signaltable.session.model import MatchModel
from signaltable.ui.language import _
from signaltable.ui.pulse_trail.facts import Panel, sentence
from signaltable.ui.screen import Coaching

_STEPS = 5


def coach(model: MatchModel[View, Draft], _own: View) -> Coaching:
    view = model.view
    if view.round > 1:
        if view.phase in ("gather", "reveal"):
            return Coaching(5, _STEPS, _operators_result(view))
        return Coaching(4, _STEPS, _operator(view, model.draft))
    if view.phase == "gather":
        return Coaching(3, _STEPS, _("All attempts are in. Reveal the route."))
    if view.phase == "reveal":
        text = _(
            "Your score: {n}. Solving on pulse 1, 2 or 3 gives 300, 200 or 100. Next, you are the Operator.",
            n=view.past[-1].points[PUPIL],
        )
        return Coaching(3, _STEPS, text)
    return Coaching(min(view.pulse, 2), _STEPS, _analyst(view, model.draft))


def _analyst(view: View, draft: Draft) -> str:
    if not view.my_turn:
        return _("Four of these six cards form a secret route. Every clue about it is true.")
    if view.bluffing and view.entered:
        return _("That was your bluff. It is not scored, and your solution stands.")
    if view.solved and not view.entered:
        return _(
            "You have solved it, and the points are yours. Enter any other route, so that nobody can tell."
        )
    if view.entered:
        return _count(view, view.entered.route or (), view.entered.hits or 0)
    if draft.complete:
        clue = broken_clue(view.packets, view.panel, draft.cards)
        if clue:
            return _(
                "This breaks the clue “{clue}”. Tap a card to take it out, or two places to swap.", clue=clue
            )
        if left_by(view.packets).bit_count() == 1:
            return _("That’s it! No other route fits all the clues. Confirm.")
        return _("This fits both clues, and so do other routes. Confirm, and see how close it is.")
    return (
        _("Find four cards in a secret order. Read the two clues, then tap four cards that fit them."),
        _("Now only one route fits. The mermaid is first, so where must the guitar be? Change your attempt."),
        _(
            "The last pulse. The mermaid, the guitar and the rocket have their places. What comes before the rocket?"
        ),
    )[view.pulse - 1]


def _count(view: View, route: Route, hits: int) -> str:
    if clue := broken_clue(view.packets, view.panel, route):
        return _(
            "In the right place: {n}. But this attempt broke the clue “{clue}”, so it could not win.",
            n=hits,
            clue=clue,
        )
    if hits < PLACES:
        return _("In the right place: {n}. Only you see this count, and it never says which cards.", n=hits)
    if view.pulse == 1:
        return _("A lucky guess: 1 chance in {n}!", n=left_by(view.packets).bit_count())
    return _("Solved by logic alone: the clues left 1 route of {n}.", n=COUNT)


def broken_clue(packets: tuple[Packet, ...], panel: Panel, route: Route) -> str:
    broken = (fact for packet in packets for fact in packet if not holds(fact, route))
    return next((Markup(sentence(fact, panel)).striptags() for fact in broken), "")


def _operator(view: View, draft: Draft) -> str:
    if not view.my_turn:
        return _("The Analysts are at work. Routes left: {n}.", n=left_by(view.packets).bit_count())
    if draft.packet is None:
        if view.packets:
            return _("Not everyone has solved it. Pick a set that tells them something new.")
        return _(
            "Now you know the route, and you score when the Analysts find it. Tap a set to see how much it helps."
        )
    left = [left_by((*view.packets, packet)).bit_count() for packet in view.offered]
    if left[draft.packet] > min(left):
        return _("Routes left after this set: {n}. Another set leaves fewer.", n=left[draft.packet])
    return _("Routes left after this set: {n}. No set is stronger: send it!", n=left[draft.packet])


def _operators_result(view: View) -> str:
    if view.phase == "gather":
        return _("All attempts are in. Reveal the route.")
    return _(
        "Your score: {n}, the middle one of the Analysts’. The stronger your clues, the sooner they solve.",
        n=view.past[-1].points[PUPIL],
    )
