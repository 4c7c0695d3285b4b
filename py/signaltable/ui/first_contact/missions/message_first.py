"""The step of a mission in which the message comes first: asking about it, or bringing a card."""

from collections import Counter
from collections.abc import Sequence

from signaltable import deck
from signaltable.games.first_contact.history import Mark
from signaltable.games.first_contact.missions.solver import Solver
from signaltable.games.first_contact.missions.state import as_shown
from signaltable.games.first_contact.missions.view import View
from signaltable.ui import tags as h
from signaltable.ui.cards import face
from signaltable.ui.first_contact import evidence, parts, signs
from signaltable.ui.first_contact.characters import alien
from signaltable.ui.first_contact.field import field
from signaltable.ui.first_contact.missions import terms
from signaltable.ui.first_contact.missions.answers import unseen
from signaltable.ui.first_contact.missions.notes import notes_of
from signaltable.ui.first_contact.missions.steps import Model, Step, confirm
from signaltable.ui.first_contact.notes import Notes
from signaltable.ui.icons import Icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node, html

_TEACHES = 2  # the mission whose first message is explained step by step
_CARDS_BY_A_SYMBOL = 12
_SURE = 0.8
_LIKELY = 5  # percent; a guess that an answer has ruled out has less
_GUESSES = 3  # that the lesson names


def asking(model: Model) -> Step:
    view, picked, contact = model.view, model.draft.cells, model.view.contact
    notes, is_bringing = notes_of(view, model.draft), len(picked) == 1 or not view.may_ask
    free = [cell for cell in view.in_play if view.may_ask or cell not in view.refused]
    lacking = (view.held,) if view.may_ask and view.held is not None and view.held not in picked else ()
    cards = field(
        contact,
        turned=() if is_bringing else picked,
        chosen=picked if is_bringing else (),
        highlighted=notes.highlighted() or lacking,
        held=view.held,
        refused=view.refused,
        free=picked if len(picked) == view.terms.longest_question else free,
        in_the_dark=bool(view.unseen),
    )
    label: tuple[str, Icon] = (_("Bring it"), "check") if is_bringing else (_("Ask"), "message-circle")
    if view.unseen and not picked:
        label = _("Strike a match"), "flame"
    return Step(
        f"message-{view.delivered}",
        _prompt(view, picked),
        _messages(view, notes),
        cards,
        confirm(model, *label),
        spoken=", ".join(map(signs.sign_name, signs.sentence(contact, view.on_show[0]))) + ".",
        cue="event",
    )


def _prompt(view: View, picked: Sequence[int]) -> str:
    if view.unseen and not picked:
        if view.may_ask and view.matches_left == 1:
            return _("Ask all that you need first: this is the last match, and no question can follow it.")
        if view.may_ask:
            return _("Ask more from memory, or strike a match to see the cards and the answers.")
        return _("No questions are left. Strike a match to see the answers.")
    if not view.questions_left:
        return _("No questions are left. Bring the one card that fits every symbol.")
    if view.questions_left < view.terms.price:
        return _("Too few questions are left for three cards. Bring the one card that fits every symbol.")
    if not view.may_ask:
        return _("No matches are left. Bring the one card that fits every symbol.")
    if len(picked) > 1 or (picked and picked[0] not in view.refused):
        return _about_the_picked(view, picked)
    if view.mission == _TEACHES and not view.delivered:
        return _lesson(view)
    if not (picked or view.replies or view.delivered or view.wrong_votes):
        return " ".join(each.text for each in terms.twists_in_play(view))
    if view.held is not None:
        return _(
            "Bring a card, or ask with “{card}”, which the cousin holds. What could it test?",
            card=_name(view, view.held),
        )
    if view.terms.phrase_book:
        return _(
            "The phrase book is right about one symbol, and wrong about the other. Ask, or bring a card."
        )
    if any(_is_earlier_and_unnoted(view, mark.sign) for mark in view.on_show[0]):
        return _(
            "One symbol is from an earlier message: go by its cards. The guest answers only about new ones."
        )
    if view.delivered < view.terms.goal - view.terms.items:
        return _("A new symbol may come back on a later field. Make sure of it before you bring the card.")
    if view.terms.tears:
        return _(
            "Which card does the guest want? Show one that the mystery symbol fits, and you get only tears."
        )
    if view.terms.triangles:
        return _("Which card does the guest want? Bring it, or pick three and ask.")
    return _("Which card does the guest want? Bring it, or pick several and ask.")


def _is_earlier_and_unnoted(view: View, sign: int) -> bool:
    return not (sign in view.new or sign == view.mystery or view.contact.signs[sign].note)


def _name(view: View, cell: int) -> str:
    return parts.card_names(view.contact.field, [cell])


def _about_the_picked(view: View, picked: Sequence[int]) -> str:
    if view.held is not None and view.held not in picked:
        card = _name(view, view.held)
        if len(picked) == 1:
            return _("Bring this card, or tap “{card}” too and ask about both.", card=card)
        return _("The cousin holds “{card}”, so add it to your question.", card=card)
    if len(picked) == 1:
        return _("Bring this card, or pick more to ask about them.")
    if len(picked) < view.terms.shortest_question:
        return _("Pick more cards: here a question takes at least {n}.", n=view.terms.shortest_question)
    warning = _("This question costs a star.") if view.questions_before_a_star < view.terms.price else ""
    return f"{warning} {_before_asking(view, picked)}".strip()


def _before_asking(view: View, picked: Sequence[int]) -> str:
    if view.terms.chain:
        return _(
            "After the answer the cousin will hold “{card}”. Will it suit your next question?",
            card=_name(view, as_shown(picked, view.held)[-1]),
        )
    if view.terms.triangles:
        return _("These make three pairs. Does each pair share a different one of your guesses?")
    return _("Does a new symbol fit all of these? Ask the guest.")


def _lesson(view: View) -> str:
    """It goes by the deck's labels, which are no secret."""
    solver, sign = Solver(view), view.new[0]
    labels = [deck.labels(view.contact.field[cell]) for cell in view.in_play]
    chances: Counter[str] = Counter()
    for guess, chance in solver.guesses[0].items():
        chances[guess.traits[-1]] += round(100 * chance)
    askable = [
        trait
        for trait, percent in chances.most_common()
        if percent >= _LIKELY and sum(card.get(trait) == deck.CLEARLY for card in labels) > 1
    ]
    traits = ", ".join(_("“{trait}”", trait=signs.trait_name(each)) for each in askable[:_GUESSES])
    if view.evidence[sign].fits and max(solver.chances.values()) < _SURE:
        return _("What do all its cards share? Tap the symbol to note it, then bring a card or ask again.")
    if not traits or max(solver.chances.values()) >= _SURE:
        if not view.contact.signs[sign].note:
            return _("Now you can tell. Tap the new symbol to note its meaning, then bring the card.")
        return _("Now you can tell. Tap the one card that fits both symbols, and bring it.")
    if view.spent:
        return _("It could still be {traits}. Ask about two cards that fit your guess.", traits=traits)
    return _(
        "What is the new symbol: {traits}, or something else? Ask about two cards that fit your guess.",
        traits=traits,
    )


def _messages(view: View, notes: Notes) -> Node:
    """A second alien's message stands behind its face."""
    own, *waiting = view.on_show
    if notes.draft.sign is not None:
        return notes.message(own)
    queue = [
        h.span(".next-in-line")[alien((view.delivered + 1) % view.terms.aliens, "curious"), _("Then this")],
        [_symbol(view, notes, mark) for marks in waiting for mark in marks],
    ]
    css = ["message", "pictured", {"many-signs": bool(waiting)}]
    symbols = [_symbol(view, notes, mark) for mark in own]
    return h.div(class_=css)[symbols, bool(waiting) and queue, unseen(view)]


def _symbol(view: View, notes: Notes, mark: Mark) -> Node:
    """Its picture is a card with its name. Under a "not", the evidence is still that of the symbol itself."""
    known, picture = notes.evidence(mark.sign), view.evidence[mark.sign].picture
    shown = (
        picture
        and h.span(".symbol-picture")[h.span(".sr-only")[_("for example")], h.span(".card")[face(picture)]]
    )
    cards = evidence.cards(view.contact.field, known._replace(examples=()), _CARDS_BY_A_SYMBOL)
    return notes.symbol(mark, 0, html([shown, cards]))
