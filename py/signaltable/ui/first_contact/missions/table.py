"""A mission in play. It has one screen: the terms, the guest's words, the field, and the notes."""

from dataclasses import replace

from signaltable.games.first_contact.history import Message, Question
from signaltable.games.first_contact.missions.state import Reply
from signaltable.games.first_contact.missions.view import View
from signaltable.games.first_contact.state import CELLS
from signaltable.games.first_contact.view import View as ContactView
from signaltable.ui.controls import action_bar, button
from signaltable.ui.first_contact import layout, parts, trait_board
from signaltable.ui.first_contact.characters import alien
from signaltable.ui.first_contact.missions import (
    answers,
    backdrops,
    letter,
    message_first,
    messages,
    questions,
    terms,
)
from signaltable.ui.first_contact.missions.notes import notes_of
from signaltable.ui.first_contact.missions.steps import Model, Step, waiting
from signaltable.ui.first_contact.missions.story import chapter, label
from signaltable.ui.first_contact.notes import Notes, pinning_prompt
from signaltable.ui.language import _
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node


def table(model: Model, *, staged: bool) -> Screen[str]:
    """With `staged`, it shows the last answer or vote in place of the next turn."""
    model = replace(model, view=_as_noted(model.view))
    view, draft, contact = model.view, model.draft, model.view.contact
    event = view.latest if staged else None
    step, notes = _step(model, event), notes_of(view, draft)
    pinning = step.pinning if draft.sign is None else draft.sign
    prompt, words = step.prompt, step.words
    if draft.sign is not None:
        is_message_up = bool(contact.message or (view.on_show and not event))
        prompt, words = pinning_prompt(), [is_message_up and words, notes.puzzle(draft.sign)]
    if view.is_alien:
        side = trait_board.language(_as_taught(view), draft, disabled=view.unteachable, used_up=view.used_up)
    elif pinning is None:
        is_asking = event is None and contact.phase in ("question", "answer")
        on_stage = [mark.sign for marks in view.on_show for mark in marks if is_asking]
        side = notes.dictionary(model.tab, with_traits=is_asking, without=on_stage)
    else:
        side = trait_board.pinboard(contact, pinning)
    last = event if isinstance(event, Message) else contact.messages[-1] if view.on_show else None
    speaker = last.seat if last else contact.mover
    # Continue is not at the foot, where the tap that brought this result was.
    onward = model.status.result_waits and button("continue", _("Continue"), look="primary")
    face = alien(parts.colour_of(contact, speaker) or 0, step.mood)
    cost = bool(view.on_show) and view.may_ask and not event and draft.sign is None and terms.star_cost(view)
    body = layout.layout(
        terms.strip(view, round_=event.round if isinstance(event, Question | Message) else contact.round),
        layout.stage(
            step.key,
            prompt,
            words,
            face=face,
            buttons=[notes.undo(), onward],
            notice=notes.notice(),
            scenery=bool(words)
            and draft.sign is None
            and not view.unseen
            and backdrops.scenery(view.mission),
        ),
        step.main,
        side,
        action_bar([_switch(model, step, notes), cost], _main_button(model, step)),
        shows_side=pinning is not None or layout.side_is_shown(model.tab, side_first=step.side_first),
        css=f"backdrop {_scene(view, event)}".strip(),
        style=backdrops.colours(view.mission),
    )
    names = [each.name for each in terms.twists_in_play(view)]
    if view.terms.fields > 1:  # the match may be on the next field while a vote is on show
        cell = event.votes[0].cell if isinstance(event, Message) else contact.cells.start
        names = [parts.field_title(cell // CELLS + 1)]
    subtitle = " · ".join(names if view.day else [label(view.mission), *names])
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


def _scene(view: View, event: Reply | Question | Message | None) -> str:
    if isinstance(event, Message):
        return "opened-vote"
    is_lit = not view.terms.matches or view.letter or (event and not view.unseen)
    return "" if is_lit else "unlit"


def _as_noted(view: View) -> View:
    """The last vote is on show when the match is over. The true meanings wait for the ending."""
    contact = view.contact
    if view.is_alien or not contact.result:
        return view
    signs = tuple(sign if sign.given else replace(sign, meaning=None) for sign in contact.signs)
    return replace(view, contact=replace(contact, signs=signs))


def _as_taught(view: View) -> ContactView:
    """A symbol that has only been in messages gets no eye, since the earthling still guesses at it."""
    language = (
        each if each.trait in view.taught else replace(each, signs=()) for each in view.contact.language
    )
    return replace(view.contact, language=tuple(language))


def _step(model: Model, event: Reply | Question | Message | None) -> Step:
    contact = model.view.contact
    if isinstance(event, Reply):
        return answers.step(model, event)
    if isinstance(event, Question):
        return questions.answered(model.view, event)
    if isinstance(event, Message):
        return messages.opened(model, event)
    if model.view.letter:
        return letter.reading(model)
    if model.view.on_show:
        return message_first.asking(model)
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
