"""A mission in play. It has one screen: the terms, the guest's words, the field, and the notes."""

from signaltable.games.first_contact.history import Message, NewField, Question
from signaltable.games.first_contact.missions.view import View
from signaltable.ui import tags as h
from signaltable.ui.controls import button
from signaltable.ui.first_contact import aliens, parts
from signaltable.ui.first_contact.characters import alien
from signaltable.ui.first_contact.missions import messages, notes, questions, terms
from signaltable.ui.first_contact.missions.steps import Model, Step, waiting
from signaltable.ui.first_contact.missions.story import chapter
from signaltable.ui.language import _
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node

_SIDE_TAB = "side"  # a phone has room for the field or for what is beside it, and this tab swaps them


def table(model: Model, *, staged: bool) -> Screen[str]:
    """With `staged`, it shows the last answer or vote in place of the next turn."""
    view, draft, contact = model.view, model.draft, model.view.contact
    event = _last_result(view) if staged else None
    step = _step(model, event)
    pinning = step.pinning if draft.sign is None else draft.sign
    if view.is_alien:
        side = aliens.symbol_grid(contact, draft)
    elif pinning is None:
        side = notes.dictionary(view, with_traits=event is None and contact.phase in ("question", "answer"))
    else:
        side = notes.pinboard(view, pinning, with_sign=pinning != step.pinning)
    shows_side = pinning is not None or step.side_first != (model.tab == _SIDE_TAB)
    speaker = event.seat if isinstance(event, Message) else contact.mover
    colour = contact.aliens.index(speaker) if speaker in contact.aliens else 0
    stage = h.section(".mission-stage.night", id=f"stage-{step.key}")[
        alien(colour, "curious"),
        h.h2[step.prompt],
        # Not in the dock, where the tap that brought this result was.
        model.status.result_waits and button("continue", _("Continue"), look="primary"),
        h.div(".stage-words")[step.words],
    ]
    pieces = [
        terms.strip(view, round_=event.round if event else contact.round),
        stage,
        h.div(".mission-main")[step.main],
        h.div(".mission-side")[side],
        h.div(".mission-dock")[_switch(model, step, shows_side), _main_button(model, step)],
    ]
    flags = {"shows-side": shows_side, "opened-vote": isinstance(event, Message)}
    body = h.div(".mission-frame")[h.div(class_=["mission-table", flags])[pieces]]
    subtitle = _("Mission {n}", n=view.mission)
    if view.terms.fields > 1:
        subtitle += " · " + parts.field_title(contact.field_number)
    spoken = f"{step.spoken} {step.prompt}".strip()
    return Screen(
        "table",
        chapter(view.mission).title,
        body,
        subtitle,
        spoken=spoken,
        cue=step.cue,
        event=(contact.field, step.key),
    )


def _last_result(view: View) -> Question | Message | None:
    last = next((event for event in view.contact.history[::-1] if not isinstance(event, NewField)), None)
    if view.contact.question or (isinstance(last, Question) and (view.is_alien or not view.asked)):
        return None
    return last if isinstance(last, Question) or (isinstance(last, Message) and last.votes) else None


def _step(model: Model, event: Question | Message | None) -> Step:
    contact = model.view.contact
    if isinstance(event, Question):
        return questions.answered(model.view, event)
    if isinstance(event, Message):
        return messages.opened(model, event)
    if contact.message:
        return messages.voting(model, contact.message)
    if contact.task == "question":
        return questions.asking(model)
    if contact.task == "answer":
        return questions.answering(model)
    return messages.sending(model) if contact.task == "message" else waiting(model.view)


def _switch(model: Model, step: Step, shows_side: bool) -> Node:
    """The button that closes the traits or, on a phone, swaps the field and what is beside it."""
    if model.draft.sign is not None:
        return button("sign", _("Close"), arg=model.draft.sign, icon="x", look="close-traits")
    if step.confirm is None:  # an open tab would hold up the bots
        return None
    side = _("Symbols") if model.view.is_alien else _("Notes")
    if not model.view.is_alien and (unsolved := notes.unsolved(model.view)):
        side += f" · {unsolved}?"
    tab = "" if model.tab == _SIDE_TAB else _SIDE_TAB
    if shows_side:
        return button("tab", _("Cards"), arg=tab, icon="image", look="side-switch")
    return button("tab", side, arg=tab, icon="notebook-pen", look="side-switch")


def _main_button(model: Model, step: Step) -> Node:
    status = model.status
    if status.result_waits:
        return None
    if status.bot and (status.held or model.tab):
        return button("resume" if status.held else "tab", _("Continue"), icon="play", look="primary big")
    return step.confirm
