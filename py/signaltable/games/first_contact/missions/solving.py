"""The proof that a deal can be won: a way to play it in which no vote is a guess."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations, islice

from signaltable.games.first_contact.missions import speech
from signaltable.games.first_contact.missions.examples import teachable
from signaltable.games.first_contact.missions.speech import Asked, Cards, Sent, Talk, cards, cells_of

_QUESTION_SIZES = (3, 2)
_QUESTIONS_TRIED = 12  # of each size, for a trait


def solve(talk: Talk, needs: Mapping[int, Cards]) -> Talk | None:
    """The talk once this field's items are delivered with no wrong vote, or None if it finds no way.

    `needs` are by alien, in turn order. It begins with a round's questions.
    """
    left = talk.terms.items
    while True:
        for _ in range(talk.terms.questions):
            asked = _next_question(talk, sum(needs.values()) & talk.undelivered)
            talk = replace(talk, asked=(*talk.asked, asked))
        for alien, needed in needs.items():
            said = speech.message(talk, alien, needed & talk.undelivered)
            if not said.fair or said.candidates & ~needed:
                return None
            talk = replace(talk, sent=(*talk.sent, Sent(alien, said.words, 1 << said.cell, True)))
            if not (left := left - 1):
                return talk


def rivals(talk: Talk, cell: int, traits: frozenset[str]) -> Cards:
    """The other cards that these traits cannot tell from this one. There are none if one "not" settles it."""
    others = talk.undelivered & ~(1 << cell)
    for trait in traits:
        if talk.fits[trait].sure >> cell & 1:
            others &= talk.fits[trait].possible
    if not talk.terms.negation:
        return others
    deniable = (talk.fits[trait] for trait in traits)
    denials = [fit.negated.possible for fit in deniable if not fit.possible >> cell & 1]
    return 0 if any(not others & possible for possible in denials) else others


def keys(talk: Talk, cell: int) -> list[str]:
    """The traits that would each set the card apart, if its symbol were learnt next."""
    others = rivals(talk, cell, talk.understood)
    return [trait for trait, fit in talk.fits.items() if fit.sure >> cell & 1 and not fit.possible & others]


def questions_for(talk: Talk, trait: str, among: Cards) -> Iterator[Cards]:
    """Some questions of these cards that clearly share the trait, the longest first."""
    cells = cells_of(talk.fits[trait].clear & among)
    for size in dict.fromkeys(min(size, talk.terms.longest_question) for size in _QUESTION_SIZES):
        yield from map(cards, islice(combinations(cells, size), _QUESTIONS_TRIED))


def _next_question(talk: Talk, wanted: Cards) -> Asked:
    understood = talk.understood
    if talk.terms.as_alien:  # then the bot chooses the questions
        useful = list(teachable(talk.fits))
    else:
        undescribed = (cell for cell in cells_of(wanted) if rivals(talk, cell, understood))
        useful = [trait for cell in undescribed for trait in keys(talk, cell)]
    for trait in dict.fromkeys((*useful, *talk.fits)):
        if trait not in understood and trait != talk.riddle:
            for question in questions_for(talk, trait, talk.field):
                if speech.answer(talk, question) == trait:
                    return Asked(trait, question, question)
    any_pair = cards(cells_of(talk.field)[:2])
    trait = speech.answer(talk, any_pair)
    return Asked(trait, any_pair, any_pair & talk.fits[trait].clear or any_pair)
