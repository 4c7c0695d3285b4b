"""A mission in play. It has one screen: the terms, the guest's words, the field, and the notes."""

from typing import NamedTuple

from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.history import Mark, Message, NewField, Question
from signaltable.games.first_contact.missions.speech import cards as cards_of
from signaltable.games.first_contact.missions.speech import fits_of
from signaltable.games.first_contact.missions.taps import ready
from signaltable.games.first_contact.missions.view import View
from signaltable.session.model import MatchModel
from signaltable.ui import tags as h
from signaltable.ui.context import current
from signaltable.ui.controls import button
from signaltable.ui.first_contact import aliens, parts, signs
from signaltable.ui.first_contact.characters import alien
from signaltable.ui.first_contact.field import field
from signaltable.ui.first_contact.missions import notes, terms, vote
from signaltable.ui.first_contact.missions.story import chapter
from signaltable.ui.first_contact.signs import ShownSign
from signaltable.ui.icons import Icon
from signaltable.ui.language import _, ngettext
from signaltable.ui.screen import Cue, Screen
from signaltable.ui.tags import Node

Model = MatchModel[View, Draft]

_SIDE_TAB = "side"  # a phone has room for the field or for what is beside it, and this tab swaps them
_CARDS_BY_A_SYMBOL = 5
_CARDS_BY_AN_ANSWER = 6


class _Step(NamedTuple):
    """What the screen has in one step of a round."""

    key: str  # a new one restarts the animation of `words`
    prompt: str
    words: Node
    main: Node  # the field, or what takes its place
    confirm: Node = None
    spoken: str = ""
    cue: Cue = ""
    pinning: int | None = None  # the sign that has just arrived
    side_first: bool = False  # on a phone


def table(model: Model, *, staged: bool) -> Screen[str]:
    """With `staged`, it shows the last answer or vote in place of the next turn."""
    view, draft, contact = model.view, model.draft, model.view.contact
    event = _last_result(view) if staged else None
    step = _step(model, event)
    pinning = step.pinning if draft.sign is None else draft.sign
    if view.is_alien:
        side = aliens.symbol_grid(contact, draft)
    elif pinning is None:
        side = notes.dictionary(view)
    else:
        side = notes.pinboard(view, pinning, with_sign=pinning != step.pinning)
    shows_side = pinning is not None or step.side_first != (model.tab == _SIDE_TAB)
    speaker = event.seat if isinstance(event, Message) else contact.mover
    colour = contact.aliens.index(speaker) if speaker in contact.aliens else 0
    stage = h.section(".mission-stage.night", id=f"stage-{step.key}")[
        alien(colour, "curious"), h.h2[step.prompt], h.div(".stage-words")[step.words]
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


def _step(model: Model, event: Question | Message | None) -> _Step:
    contact = model.view.contact
    if isinstance(event, Question):
        return _answered(model.view, event)
    if isinstance(event, Message):
        return _opened(model, event)
    if contact.message:
        return _voting(model, contact.message)
    if contact.task == "question":
        return _asking(model)
    if contact.task == "answer":
        return _answering(model)
    return _sending(model) if contact.task == "message" else _waiting(model.view)


def _thinking() -> Node:
    return h.span(".thinking", aria_hidden="true")[h.i, h.i, h.i]


def _confirm(model: Model, text: str, icon: Icon) -> Node:
    return button("confirm", text, icon=icon, look="primary big", disabled=not ready(model.view, model.draft))


def _asking(model: Model) -> _Step:
    view, picked, contact = model.view, model.draft.cells, model.view.contact
    most, sign = view.terms.longest_question, model.draft.sign
    if sign is not None:
        lit = field(contact, highlighted=notes.known_cells(view, sign)[0], refused=view.refused, free=())
        prompt = _("What does this symbol mean? Tap a trait.")
        return _Step(f"sign-{sign}", prompt, notes.puzzle(view, sign), lit, pinning=sign)
    prompt = ngettext(
        "Pick up to {n} card with something in common.",
        "Pick up to {n} cards with something in common.",
        most,
    )
    if view.terms.questions > 1:
        prompt = _("Question {n} of {all}.", n=view.question_number, all=view.terms.questions) + " " + prompt
    words = parts.minis(contact.field, picked, most) if picked else h.p[_advice(view)]
    free = picked if len(picked) == most else contact.cells
    cards = field(contact, turned=picked, refused=view.refused, free=free)
    return _Step(contact.key, prompt, words, cards, _confirm(model, _("Ask"), "message-circle"))


def _advice(view: View) -> str:
    contact = view.contact
    if not view.asked and view.mission == 1:
        trait = signs.trait_name(_worth_asking(view))
        return _("Want the word for “{trait}”? Show three cards that fit it.", trait=trait)
    if not view.asked:
        return terms.twists(view.terms)[0].text
    if isinstance(contact.history[-1], NewField):
        return _("A new stop, with new cards. The language is the same.")
    if view.mystery is not None and not contact.signs[view.mystery].note and view.delivered > 1:
        return _("What do the delivered cards share? That is the mystery symbol: tap it in your notes.")
    if unsolved := notes.unsolved(view):
        return ngettext(
            "{n} symbol in your notes has no meaning yet. Tap it to work it out.",
            "{n} symbols in your notes have no meaning yet. Tap one to work it out.",
            unsolved,
        )
    return _("The guest knows 25 traits. Your notes list those that are left to find.")


def _worth_asking(view: View) -> str:
    """The unknown trait that is plainest to see on this field. Labels are no secret."""
    contact = view.contact
    fits = fits_of(
        contact.field, [trait for trait in contact.traits if contact.pinned(trait) is None] or contact.traits
    )
    return max(fits, key=lambda trait: 2 * fits[trait].clear.bit_count() - fits[trait].possible.bit_count())


def _waiting(view: View) -> _Step:
    contact = view.contact
    prompts = {
        "question": _("The earthling is choosing cards…"),
        "answer": _("The guest is looking at your cards…"),
    }
    prompt = prompts.get(contact.phase) or _("Now the guest asks for something…")
    return _Step(
        contact.key, prompt, _thinking(), field(contact, turned=contact.question, refused=view.refused)
    )


def _could_mean(view: View, question: Question) -> int:
    """How many traits clearly fit all these cards, besides those that are noted for other symbols."""
    contact, asked = view.contact, cards_of(question.cells)
    free = [trait for trait in contact.traits if contact.pinned(trait) in (None, question.sign)]
    return sum(not asked & ~fit.clear for fit in fits_of(contact.field, free).values())


def _answered(view: View, question: Question) -> _Step:
    contact, asked = view.contact, view.asked[-1]
    sign, word = contact.signs[question.sign], signs.shown_sign(contact, question.sign)
    others = tuple(cell for cell in asked if cell not in question.cells)
    if sign.locked:
        prompt = _("You know this symbol already.")
    elif len(sign.answered) > 1:
        prompt = _("You have had this answer before. What do all its cards share?")
    elif others:
        prompt = _("It clearly fits only some of your cards. What does it mean?")
    elif _could_mean(view, question) > 1:
        prompt = _("They share more than one trait. Which could this be?")
    else:
        prompt = _("This is what they share. What does it mean? Tap a trait.")
    words = [
        signs.line((word,), large=True),
        parts.minis(contact.field, tuple(dict.fromkeys((*question.cells, *sign.cells))), _CARDS_BY_AN_ANSWER),
        bool(others)
        and h.span(".not-pointed-at", aria_hidden="true")[parts.minis(contact.field, others, len(asked))],
    ]
    return _Step(
        f"answer-{len(view.asked)}",
        prompt,
        words,
        field(contact, turned=question.cells, refused=view.refused),
        spoken=_("The answer: {symbol}.", symbol=word.name),
        cue="event",
        pinning=None if sign.locked or current().mode == "watching" else question.sign,
    )


def _symbols(model: Model, message: Message) -> Node:
    view = model.view

    def symbol(mark: Mark) -> Node:
        verdict = vote.reaction(view, message, mark)
        cards = not (view.is_alien or message.votes) and notes.evidence(view, mark, _CARDS_BY_A_SYMBOL)
        return notes.chip(
            view, mark, "said-symbol", selected=mark.sign == model.draft.sign, cards=cards, more=verdict
        )

    return [symbol(mark) for mark in message.marks]


def _voting(model: Model, message: Message) -> _Step:
    view, draft, contact = model.view, model.draft, model.view.contact
    key, words = f"message-{len(contact.messages)}", _symbols(model, message)
    if contact.task != "vote":
        return _Step(key, _("The earthling is thinking…"), words, field(contact, refused=view.refused))
    free = [cell for cell in contact.cells if contact.markers[cell] is None and cell not in view.refused]
    lit = contact.signs[draft.sign].cells if draft.sign is not None and notes.shows_evidence(view) else ()
    has_new = any(
        not (sign.locked or sign.answered) for sign in (contact.signs[mark.sign] for mark in message.marks)
    )
    prompt = _("The guest wants a card that fits all of these. Which?")
    if has_new and not view.terms.riddle:
        prompt = _("Which card fits all of these? Some symbols you must guess.")
    return _Step(
        key,
        prompt,
        words,
        field(contact, chosen=draft.cells, highlighted=lit, refused=view.refused, free=free),
        _confirm(model, _("Bring it"), "check"),
        spoken=", ".join(map(signs.sign_name, signs.sentence(contact, message.marks))) + ".",
        cue="event",
    )


def _opened(model: Model, message: Message) -> _Step:
    view = model.view
    prompt = _("The message was:") if message.delivered else vote.explanation(view)
    key, spoken = f"opened-{len(view.contact.messages)}", vote.spoken(view, message)
    return _Step(
        key, prompt, _symbols(model, message), vote.staged(view, message), spoken=spoken, cue="reveal"
    )


def _own_words(view: View, traits: list[str]) -> Node:
    glyphs = {symbol.trait: symbol.glyph for symbol in view.contact.language}
    return signs.line(
        tuple(ShownSign(glyphs[each].strokes, signs.glyph_name(glyphs[each]), each) for each in traits)
    )


def _answering(model: Model) -> _Step:
    view, trait, contact = model.view, model.draft.trait, model.view.contact
    words = [parts.chips(contact.field, contact.question), trait and _own_words(view, [trait])]
    return _Step(
        contact.key,
        _("What do these cards share? Teach the earthling its symbol."),
        words,
        field(contact, turned=contact.question, refused=view.refused),
        _confirm(model, _("Answer"), "send"),
        spoken=parts.card_names(contact.field, contact.question) + ".",
        cue="event",
        side_first=True,
    )


def _sending(model: Model) -> _Step:
    view, draft, contact = model.view, model.draft, model.view.contact
    prompt = _("You need the framed cards. Tap the one that you will ask for.")
    words: Node = h.p[_("The earthling has seen only the symbols that have an eye.")]
    if draft.cells:
        most = view.terms.longest_message
        prompt = ngettext("Describe it in up to {n} symbol.", "Describe it in up to {n} symbols.", most)
    if draft.cells or draft.words:
        said = _own_words(view, [word.trait for word in draft.words]) if draft.words else words
        words = [parts.minis(contact.field, draft.cells, 1), said]
    cards = field(contact, chosen=draft.cells, refused=view.refused, free=contact.wanted(contact.mover))
    return _Step(
        contact.key, prompt, words, cards, _confirm(model, _("Send"), "send"), side_first=bool(draft.cells)
    )


def _switch(model: Model, step: _Step, shows_side: bool) -> Node:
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


def _main_button(model: Model, step: _Step) -> Node:
    status = model.status
    if status.result_waits:
        return button("continue", _("Continue"), icon="arrow-right", look="primary big")
    if status.bot and (status.held or model.tab):
        return button("resume" if status.held else "tab", _("Continue"), icon="play", look="primary big")
    return step.confirm
