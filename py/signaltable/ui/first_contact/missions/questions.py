"""The steps of a mission's question: asking, reading the answer and, as the alien, answering."""

from dataclasses import replace

from signaltable.games.first_contact.history import Question
from signaltable.games.first_contact.missions.fits import cards as cards_of
from signaltable.games.first_contact.missions.fits import cells_of, fits_of
from signaltable.games.first_contact.missions.rounds import EXAMPLES_ROUND
from signaltable.games.first_contact.missions.teaching import mistaken_for
from signaltable.games.first_contact.missions.view import View
from signaltable.games.first_contact.state import NEEDS
from signaltable.ui import tags as h
from signaltable.ui.context import current
from signaltable.ui.first_contact import aliens, parts, signs
from signaltable.ui.first_contact.field import field
from signaltable.ui.first_contact.missions.notes import notes_of
from signaltable.ui.first_contact.missions.steps import Model, Step, confirm
from signaltable.ui.language import _, ngettext
from signaltable.ui.tags import Node

_CARDS_BY_AN_ANSWER = 6


def asking(model: Model) -> Step:
    view, picked, contact = model.view, model.draft.cells, model.view.contact
    most, notes = view.terms.longest_question, notes_of(view, model.draft)
    prompt = ngettext(
        "Pick up to {n} card with something in common.",
        "Pick up to {n} cards with something in common.",
        most,
    )
    if view.terms.questions > 1:
        prompt = _("Question {n} of {all}.", n=view.question_number, all=view.terms.questions) + " " + prompt
    words = parts.minis(contact.field, picked, most) if picked else h.p[_advice(view, notes.unsolved())]
    free = picked if len(picked) == most else view.in_play
    cards = field(contact, turned=picked, highlighted=notes.highlighted(), refused=view.refused, free=free)
    return Step(contact.key, prompt, words, cards, confirm(model, _("Ask"), "message-circle"))


def _advice(view: View, unsolved: int) -> str:
    if not view.asked:
        trait = signs.trait_name(_worth_asking(view))
        return _("Want the word for “{trait}”? Show three cards that fit it.", trait=trait)
    if unsolved:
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


def answered(view: View, question: Question) -> Step:
    contact, asked = view.contact, view.asked[-1]
    sign, word = contact.signs[question.sign], signs.shown_sign(contact, question.sign)
    answers = (
        each for each in contact.history if isinstance(each, Question) and each.round != EXAMPLES_ROUND
    )
    if len(question.cells) < len(asked):
        prompt = _("This symbol clearly fits only some of your cards. The rest are grey.")
    elif sign.locked:
        prompt = _("You know this symbol already.")
    elif sum(each.sign == question.sign for each in answers) > 1:
        prompt = _("You have had this answer before. What do all its cards share?")
    elif _could_mean(view, question) > 1:
        prompt = _("They share more than one trait. Which could this be?")
    else:
        prompt = _("This is what they share. What does it mean? Tap a trait.")
    words = [
        signs.line((word,), large=True),
        parts.minis(contact.field, tuple(dict.fromkeys((*question.cells, *sign.cells))), _CARDS_BY_AN_ANSWER),
        _not_pointed_at(view, asked, question.cells),
    ]
    return Step(
        f"answer-{len(view.asked)}",
        prompt,
        words,
        field(contact, turned=question.cells, refused=view.refused),
        spoken=_("The answer: {symbol}.", symbol=word.name),
        cue="event",
        pinning=None if sign.locked or current().mode == "watching" else question.sign,
    )


def _not_pointed_at(view: View, asked: tuple[int, ...], pointed_at: tuple[int, ...]) -> Node:
    others = tuple(cell for cell in asked if cell not in pointed_at)
    grey = h.span(".not-pointed-at", aria_hidden="true")[parts.minis(view.contact.field, others, len(asked))]
    return bool(others) and grey


def _could_mean(view: View, question: Question) -> int:
    """How many traits clearly fit all these cards, besides those that are noted for other symbols."""
    contact, asked = view.contact, cards_of(question.cells)
    free = [trait for trait in contact.traits if contact.pinned(trait) in (None, question.sign)]
    return sum(not asked & ~fit.clear for fit in fits_of(contact.field, free).values())


def answering(model: Model) -> Step:
    view, contact, trait = model.view, model.view.contact, model.draft.trait
    prompt, pointed_at = _("What do these cards share? Teach the earthling its symbol."), contact.question
    if view.terms.pointing:
        prompt = _(
            "Teach one symbol that fits some of these cards. Which would help you ask for what you need?"
        )
    if view.terms.pointing and trait:
        fits, shown = fits_of(contact.field, contact.traits), cards_of(contact.question)
        pointed_at = tuple(cells_of(fits[trait].clear & shown))
        prompt = _("You point at the cards that it fits. No other new symbol fits just these.")
        if trait in view.taught:
            prompt = _("The earthling has seen this symbol already.")
        elif others := mistaken_for(trait, shown, fits, view.taught):
            prompt = _(
                "The earthling may take it for “{trait}”, which fits the same cards.",
                trait=signs.trait_name(others[0]),
            )
    return Step(
        contact.key,
        prompt,
        [
            h.div(".exchange")[
                _not_pointed_at(view, contact.question, pointed_at),
                aliens.answer(replace(contact, question=pointed_at), model.draft),
            ],
            view.terms.pointing
            and h.p(".still-needed")[
                _("You need"), parts.minis(contact.field, contact.wanted(contact.aliens[0]), NEEDS)
            ],
        ],
        field(contact, turned=contact.question, refused=view.refused),
        confirm(model, _("Answer"), "send"),
        spoken=parts.card_names(contact.field, contact.question) + ".",
        cue="event",
        side_first=True,
    )
