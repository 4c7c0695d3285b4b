"""The steps of a mission's message: voting on it, the opened vote and, as the alien, sending it."""

from functools import partial

from signaltable.games.first_contact.history import Message
from signaltable.ui import tags as h
from signaltable.ui.first_contact import aliens, parts, signs
from signaltable.ui.first_contact.field import field
from signaltable.ui.first_contact.missions import vote
from signaltable.ui.first_contact.missions.notes import notes_of
from signaltable.ui.first_contact.missions.steps import Model, Step, confirm
from signaltable.ui.language import _, ngettext
from signaltable.ui.tags import Node


def voting(model: Model, message: Message) -> Step:
    view, draft, contact = model.view, model.draft, model.view.contact
    notes = notes_of(view, draft)
    key, words = f"message-{len(contact.messages)}", notes.message(message.marks)
    if contact.task != "vote":
        return Step(key, _("The earthling is thinking…"), words, field(contact, refused=view.refused))
    free = [cell for cell in view.in_play if cell not in view.refused]
    has_new = any(
        not (sign.locked or sign.answered) for sign in (contact.signs[mark.sign] for mark in message.marks)
    )
    prompt = _("The guest wants a card that fits all of these. Which?")
    if has_new and not view.terms.riddle:
        prompt = _("Which card fits all of these? Some symbols you must guess.")
    return Step(
        key,
        prompt,
        words,
        field(contact, chosen=draft.cells, highlighted=notes.highlighted(), refused=view.refused, free=free),
        confirm(model, _("Bring it"), "check"),
        spoken=", ".join(map(signs.sign_name, signs.sentence(contact, message.marks))) + ".",
        cue="event",
    )


def opened(model: Model, message: Message) -> Step:
    view = model.view
    prompt = _("That card was needed. The message was:") if message.delivered else vote.explanation(view)
    if view.meant is not None:
        meant = parts.card_names(view.contact.field, [view.meant])
        prompt = _("You asked for “{card}”, but luckily you need this one too.", card=meant)
    key, spoken = f"opened-{len(view.contact.messages)}", vote.spoken(view, message)
    words = notes_of(view, model.draft).message(message.marks, partial(vote.reaction, view, message))
    return Step(key, prompt, words, vote.staged(view, message), spoken=spoken, cue="reveal")


def sending(model: Model) -> Step:
    view, draft, contact = model.view, model.draft, model.view.contact
    prompt = _("You need the framed cards. Tap the one that you will ask for.")
    words: Node = h.p[
        _("The earthling has been taught the symbols that have an eye, and guesses at the rest.")
    ]
    if view.terms.single_use:
        words = h.p[_("The earthling knows the symbols that have an eye. Each can be sent only once.")]
    if draft.cells:
        most = view.terms.longest_message
        prompt = ngettext("Describe it in up to {n} symbol.", "Describe it in up to {n} symbols.", most)
    if view.held_up:
        prompt = _("The earthling is torn between two cards. Add a symbol that it knows, or it will guess.")
    if draft.cells or draft.words:
        sent = len(view.unfinished.words) if view.unfinished else 0
        said = aliens.composed(contact, draft, sent) if draft.words else words
        held_up = [parts.chips(contact.field, view.held_up), h.b(".shrug", aria_hidden="true")["?"]]
        words = [
            bool(view.held_up) and h.div(".held-up")[held_up],
            parts.minis(contact.field, draft.cells, 1),
            said,
        ]
    free = () if view.held_up else contact.wanted(contact.mover)
    cards = field(contact, turned=view.held_up, chosen=draft.cells, refused=view.refused, free=free)
    return Step(
        contact.key, prompt, words, cards, confirm(model, _("Send"), "send"), side_first=bool(draft.cells)
    )
