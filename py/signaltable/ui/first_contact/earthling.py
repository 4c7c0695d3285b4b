"""An earthling's screen: the message to vote on, the field, and their notes."""

from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.state import LONGEST_QUESTION
from signaltable.games.first_contact.taps import ready
from signaltable.games.first_contact.view import View
from signaltable.session.model import MatchModel
from signaltable.ui.controls import action_bar, button
from signaltable.ui.first_contact import check, history, layout, parts, signs, trait_board
from signaltable.ui.first_contact.characters import alien
from signaltable.ui.first_contact.evidence import Evidence
from signaltable.ui.first_contact.field import field
from signaltable.ui.first_contact.latest import latest, waiting_for
from signaltable.ui.first_contact.notes import Notes, pinning_prompt
from signaltable.ui.first_contact.parts import ScreenName
from signaltable.ui.language import _
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node

_CARDS_ON_A_BUTTON = 2


def earthling(model: MatchModel[View, Draft]) -> Screen[ScreenName]:
    view, draft, tab, message = model.view, model.draft, model.tab, model.view.message
    notes = Notes(view, draft, _evidence(view).__getitem__)
    # Every drawing is new, so a vote on drawings starts with the earlier ones.
    side_first = view.options.drawn if view.task == "vote" else view.task not in ("question", "check")
    if draft.sign is not None:
        side, buttons = trait_board.pinboard(view, draft.sign), notes.switch(tab)
    elif history.is_open(tab):
        side, buttons = history.history(view, tab), history.close()
    else:
        side = notes.dictionary(tab, with_traits=message is None)
        buttons = [notes.switch(tab, side_first=side_first), history.open_button()]
    prompt = _task(view) if draft.sign is None else pinning_prompt()
    key, words = _words(notes)
    colour = parts.colour_of(view, message.seat) if message else None
    sender = message and parts.person(view.players[message.seat], colour)
    body = layout.layout(
        sender if sender and view.holder is None else parts.standings(view),
        layout.stage(
            key,
            prompt,
            words,
            face=colour is not None and alien(colour, "curious"),
            buttons=[notes.undo(), view.task == "check" and not view.check and button("done", _("Skip"))],
            notice=notes.notice(),
        ),
        check.panel(view, draft) if view.task == "check" else _field(notes),
        side,
        action_bar(buttons, _confirm(view, draft)),
        shows_side=draft.sign is not None or layout.side_is_shown(tab, side_first=side_first),
    )
    said = ", ".join(map(signs.sign_name, signs.sentence(view, message.marks) if message else ()))
    return Screen(
        "earthling",
        _("Earthlings"),
        body,
        _("The last round") if view.last_round else parts.stage(view),
        hint=_hint(view),
        spoken=notes.lost_note() or f"{prompt} {said}".strip(),
    )


def _shows_evidence(view: View) -> bool:
    """A vote on Hard is made from one's own notes and the history."""
    return view.options.level != "hard" or view.message is None


def _evidence(view: View) -> list[Evidence]:
    """For each sign: the cards that it answered, and the others that its messages brought."""
    is_shown, nothing = _shows_evidence(view), Evidence()
    return [
        Evidence(sign.cells, delivered=sign.brought) if is_shown and (sign.cells or sign.brought) else nothing
        for sign in view.signs
    ]


def _words(notes: Notes) -> tuple[str, Node]:
    """The key of the stage, and what is on it."""
    view, sign = notes.view, notes.draft.sign
    puzzle = sign is not None and notes.puzzle(sign)
    if view.message:
        return f"message-{len(view.messages)}", [notes.message(view.message.marks), puzzle]
    if puzzle:
        return f"sign-{sign}", puzzle
    if view.task == "check":
        return "check", None
    if view.holder is None:
        return "look", parts.last_vote(view)
    shown = latest(view)
    return shown.key, shown.words


def _field(notes: Notes) -> Node:
    view, picked, highlighted = notes.view, notes.draft.cells, notes.highlighted()
    if view.task == "question":
        free = picked if len(picked) == LONGEST_QUESTION else view.cells
        return field(view, turned=picked, highlighted=highlighted, free=free)
    if view.task == "vote":
        undelivered = [cell for cell in view.cells if view.markers[cell] is None]
        return field(view, chosen=picked, highlighted=highlighted, free=undelivered)
    return field(view, turned=view.question, highlighted=highlighted)


def _confirm(view: View, draft: Draft) -> Node:
    is_ready = ready(view, draft) is not None
    picked = bool(draft.cells) and parts.minis(view.field, draft.cells, _CARDS_ON_A_BUTTON)
    if view.task == "question":
        return parts.confirm(_("Ask"), "message-circle", ready=is_ready, card=picked)
    if view.task == "vote":
        return parts.confirm(_("Vote"), "check", ready=is_ready, card=picked)
    if view.task == "check" and not view.check:
        return parts.confirm(_("Test"), "check", ready=is_ready)
    return None if view.holder is not None and view.task is None else parts.done()


def _task(view: View) -> str:
    if view.holder is not None and view.task is None:
        return waiting_for(view)
    if view.task == "question":
        return _("Ask the aliens: pick 1–5 cards that share a trait.")
    if view.message:
        return _("Which card is this message about?")
    if view.task == "check":
        return check.task(view)
    if view.task == "last_look":
        return _("A last look: after this your notes are final.")
    return _("Your notes. Nobody else sees them until the end.")


def _hint(view: View) -> str:
    if not _shows_evidence(view):
        return _("Read the message by your notes and the history. Guess the item, tap it and vote.")
    if view.task == "question":
        return _("The aliens will show the symbol for what the turned cards share.")
    if view.task == "last_look":
        return _("Each symbol that you have noted correctly scores a point in the tie-break.")
    if view.task == "vote":
        if view.options.drawn:
            return _("Look for these symbols among the earlier drawings. Guess the item, tap it and vote.")
        return _("Each symbol that you have seen before is listed with its cards. Tap your guess and vote.")
    return _("Pin symbols on their traits: notes help you vote, and they break a tie.")
