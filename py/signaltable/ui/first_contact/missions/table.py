"""A mission in play. It has one screen: the terms, the guest's words, the field, and the notes."""

from signaltable.games.first_contact.history import Message, NewField, Question
from signaltable.games.first_contact.missions.view import View
from signaltable.ui.controls import action_bar, button
from signaltable.ui.first_contact import layout, parts, trait_board
from signaltable.ui.first_contact.characters import alien
from signaltable.ui.first_contact.missions import messages, questions, terms
from signaltable.ui.first_contact.missions.notes import notes_of
from signaltable.ui.first_contact.missions.steps import Model, Step, waiting
from signaltable.ui.first_contact.missions.story import chapter
from signaltable.ui.first_contact.notes import Notes, pinning_prompt
from signaltable.ui.language import _
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node


def table(model: Model, *, staged: bool) -> Screen[str]:
    """With `staged`, it shows the last answer or vote in place of the next turn."""
    view, draft, contact = model.view, model.draft, model.view.contact
    event = _last_result(view) if staged else None
    step, notes = _step(model, event), notes_of(view, draft)
    pinning = step.pinning if draft.sign is None else draft.sign
    prompt, words = step.prompt, step.words
    if draft.sign is not None:
        prompt, words = pinning_prompt(), [bool(contact.message) and words, notes.puzzle(draft.sign)]
    if view.is_alien:
        side = trait_board.language(contact, draft)
    elif pinning is None:
        side = notes.dictionary(
            model.tab, with_traits=event is None and contact.phase in ("question", "answer")
        )
    else:
        side = trait_board.pinboard(contact, pinning)
    speaker = event.seat if isinstance(event, Message) else contact.mover
    # Continue is not at the foot, where the tap that brought this result was.
    onward = model.status.result_waits and button("continue", _("Continue"), look="primary")
    face = alien(parts.colour_of(contact, speaker) or 0, "curious")
    body = layout.layout(
        terms.strip(view, round_=event.round if event else contact.round),
        layout.stage(
            step.key, prompt, words, face=face, buttons=[notes.undo(), onward], notice=notes.notice()
        ),
        step.main,
        side,
        action_bar(_switch(model, step, notes), _main_button(model, step)),
        shows_side=pinning is not None or layout.side_is_shown(model.tab, side_first=step.side_first),
        css="opened-vote" if isinstance(event, Message) else "",
    )
    subtitle = _("Mission {n}", n=view.mission)
    if view.terms.fields > 1:
        subtitle += " · " + parts.field_title(contact.field_number)
    spoken = notes.lost_note() or f"{step.spoken} {prompt}".strip()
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


def _switch(model: Model, step: Step, notes: Notes) -> Node:
    if step.confirm is None and model.draft.sign is None:  # an open tab would hold up the bots
        return None
    if model.view.is_alien:
        return layout.switch(model.tab, _("Symbols"), "languages", side_first=step.side_first)
    return notes.switch(model.tab)


def _main_button(model: Model, step: Step) -> Node:
    status = model.status
    if status.result_waits:
        return None
    if status.bot and (status.held or model.tab):
        return button("resume" if status.held else "tab", _("Continue"), icon="play", look="primary big")
    return step.confirm
