"""What the practice's coach says to whatever the pupil has just done."""

from collections.abc import Iterable

from signaltable import deck
from signaltable.core.lesson import PUPIL
from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.history import Message, Question
from signaltable.games.first_contact.lessons import ANIMALS, FOODS, TO_DECODE, TO_TEACH
from signaltable.games.first_contact.view import View
from signaltable.session.model import MatchModel
from signaltable.ui.cards import card_name
from signaltable.ui.first_contact.signs import shown_sign, trait_name
from signaltable.ui.language import _
from signaltable.ui.screen import Coaching

_STEPS = 5


def coach(model: MatchModel[View, Draft], own: View) -> Coaching:
    """`own` is the pupil's view, which the table's screen lacks."""
    step, text = (_alien if PUPIL in own.aliens else _earthling)(own, model.draft)
    return Coaching(step, _STEPS, text)


def _earthling(view: View, draft: Draft) -> tuple[int, str]:
    question, outcome = _question(view), view.outcome
    if question is None:
        return 1, _asking(view, view.question or draft.cells)
    symbol = shown_sign(view, question.sign).name
    if isinstance(outcome, Message):
        return 3, _own_vote(view, outcome, symbol)
    if view.message is None:
        if off_topic := _off_topic(view, question.cells):
            return 1, off_topic
        if odd := _unfit(_cards(view, question.cells), TO_DECODE):
            return 1, _("With “{card}” in the question, you cannot be sure what this symbol means.", card=odd)
        return 1, _(
            "{symbol} is their word for what these cards share. It is not “alive”: you know that one.",
            symbol=symbol,
        )
    note = view.signs[question.sign].note
    if note == TO_DECODE:
        return 3, _("Decoded! Now read the whole message, tap the one card that fits both symbols, and vote.")
    if note is None:
        return 2, _(
            "The alien asks for an item with your new word. Tap {symbol}, then what you think it means.",
            symbol=symbol,
        )
    if odd := _unfit(_cards(view, question.cells), note):
        text = _(
            "{symbol} also answered “{card}”, which is hardly “{trait}”.",
            symbol=symbol,
            card=odd,
            trait=trait_name(note),
        )
    else:
        text = _("“{trait}” fits, but what kind of thing are those cards?", trait=trait_name(note))
    return 2, text + " " + _("Tap the symbol, and try another trait.")


def _off_topic(view: View, cells: tuple[int, ...]) -> str:
    """Cards with no animal among them may make a sound question, but not the one that the lesson needs."""
    if not cells or any(TO_DECODE in deck.labels(card) for card in _cards(view, cells)):
        return ""
    return _(
        "That asks for another word. In this practice you need the one for: {cards}.", cards=_names(ANIMALS)
    )


def _asking(view: View, cells: tuple[int, ...]) -> str:
    if off_topic := _off_topic(view, cells):
        return off_topic
    if odd := _unfit(_cards(view, cells), TO_DECODE):
        return _(
            "“{card}” is the odd one out, and would muddle the answer. Stick to: {cards}.",
            card=odd,
            cards=_names(ANIMALS),
        )
    if len(cells) > 1:
        return _("These have something in common. Ask, and the aliens will show their symbol for it.")
    return _(
        "You are an earthling. To learn a word, show cards that share a trait. Tap: {cards}.",
        cards=_names(ANIMALS),
    )


def _own_vote(view: View, message: Message, symbol: str) -> str:
    if message.delivered:
        return _(
            "You learnt a word and used it: {symbol} means “{trait}”. A right vote earns a token.",
            symbol=symbol,
            trait=trait_name(TO_DECODE),
        )
    card = view.field[message.votes[0].cell]
    if TO_DECODE in deck.labels(card):
        return _(
            "“{card}” fits {symbol}, but the second symbol means “{trait}”. Try again.",
            card=card_name(card),
            symbol=symbol,
            trait=trait_name("flying"),
        )
    return _(
        "“{card}” is not like the cards that {symbol} answered. The item must fit both symbols. Try again.",
        card=card_name(card),
        symbol=symbol,
    )


def _alien(view: View, draft: Draft) -> tuple[int, str]:
    question, outcome = _question(view), view.outcome
    if question is None:
        if draft.trait is None:
            return 4, _(
                "You are the alien. The earthling wants your word for what these share: {cards}.",
                cards=_names(FOODS),
            )
        return 4, _answer(draft.trait) or _(
            "Yes, that is what they share. The earthling will see only its symbol."
        )
    if wrong := _answer(view.signs[question.sign].meaning or ""):
        return 4, wrong
    if isinstance(outcome, Message):
        return 5, _tutors_vote(view, outcome)
    sent = [view.signs[mark.sign].meaning or "" for mark in view.message.marks] if view.message else []
    traits = sent or [word.trait for word in draft.words]
    if not traits:
        return 5, _(
            "You have taught a word! You need the red cards. Ask for the ice cream, using symbols with an eye."
        )
    return 5, _flaw(view, traits) or _("Only one card fits these symbols, and the earthling knows them all.")


def _answer(trait: str) -> str:
    if trait == TO_TEACH:
        return ""
    card = _unfit(FOODS, trait) or card_name(FOODS[0])
    return _(
        "Is “{card}” really “{trait}”? The earthling would learn the wrong word. Pick what all three share.",
        card=card,
        trait=trait_name(trait),
    )


def _tutors_vote(view: View, message: Message) -> str:
    if message.delivered:
        return _("Understood, thanks to the word that you taught! The first alien to get three items wins.")
    return (
        _flaw(view, [view.signs[mark.sign].meaning or "" for mark in message.marks]) + " " + _("Try again.")
    )


def _flaw(view: View, traits: list[str]) -> str:
    """Why these words do not single out a needed card, or nothing if they do."""
    known = [sign.meaning for sign in view.signs if sign.given or sign.answered]
    if unknown := [trait for trait in traits if trait not in known]:
        return _(
            "The earthling has not learnt the symbol for “{trait}”, so it won’t help.",
            trait=trait_name(unknown[0]),
        )
    fitting = [
        cell
        for cell in view.cells
        if all(deck.labels(view.field[cell]).get(t) == deck.CLEARLY for t in traits)
    ]
    others = [cell for cell in fitting if cell not in view.needs[0]]
    if len(others) == len(fitting):
        return _("That does not describe the ice cream. Which two symbols with an eye do?")
    return (
        _(
            "That fits “{card}” too. Add a symbol to single out the ice cream.",
            card=card_name(view.field[others[0]]),
        )
        if others
        else ""
    )


def _question(view: View) -> Question | None:
    return next((event for event in view.history if isinstance(event, Question)), None)


def _cards(view: View, cells: Iterable[int]) -> list[str]:
    return [view.field[cell] for cell in cells]


def _unfit(cards: Iterable[str], trait: str) -> str:
    """The name of the first card that the trait does not fit."""
    return next((card_name(card) for card in cards if trait not in deck.labels(card)), "")


def _names(cards: Iterable[str]) -> str:
    return ", ".join(map(card_name, cards))
