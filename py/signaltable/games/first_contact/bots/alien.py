"""A bot alien's messages. It says only what its labels say of a card, and prefers what nobody disputes."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from signaltable.core.players import Strength
from signaltable.games.first_contact.actions import Send, Word
from signaltable.games.first_contact.bots.beliefs import Beliefs, multiplied, votes
from signaltable.games.first_contact.bots.fits import CLEAR, DISPUTED, UNLABELLED
from signaltable.games.first_contact.history import Mark

_MOST_WORDS = {Strength.NOVICE: 3, Strength.SKILLED: 4, Strength.EXPERT: 5}
# How far it may misjudge a description.
_CARELESSNESS = {Strength.NOVICE: 0.5, Strength.SKILLED: 0.2, Strength.EXPERT: 0.02}
_WORDS_TRIED = 6  # for each card, the most telling ones
_READER_SHARPNESS = 1.5  # less than a bot's own, so that it leaves a margin for readers with other labels
_CLEAR_WORD, _DISPUTED_WORD = 0.9, 0.7  # each makes a description this much less attractive
_NOTHING_NEW = 0.5  # likewise, having only words of the message that just failed
_TEACH_BELOW = 0.25  # when a right vote is less likely than this, the message also shows a new symbol


class _Term(NamedTuple):
    word: Word
    factors: Sequence[float]
    appeal: float


def message(beliefs: Beliefs, strength: Strength, rng: Random) -> Send:
    """The description that is most likely to get a needed card, and has not failed before."""
    view = beliefs.view
    wanted = view.wanted(view.mover)
    failed = [
        {Word(view.signs[mark.sign].meaning or "", mark.negated) for mark in miss.marks}
        for miss in beliefs.misses
    ]
    candidates = []
    for cell in wanted:
        for words, weights, appeal in _descriptions(beliefs, cell, _MOST_WORDS[strength]):
            chances = votes(weights, _READER_SHARPNESS)
            chance = sum(chances[each - view.cells.start] for each in wanted)
            if failed and failed[-1].issuperset(words):
                appeal *= _NOTHING_NEW
            candidates.append((chance * appeal * (1 - _CARELESSNESS[strength] * rng.random()), cell, words))
    for chance, cell, words in sorted(candidates, key=lambda candidate: -candidate[0]):
        sent = words + _new_word(beliefs, cell) if chance < _TEACH_BELOW or not words else words
        if sent and set(sent) not in failed:
            return Send(view.key, sent, cell)
    # Its labels give it nothing more to say, so it tries any trait.
    untried = [trait for trait in view.traits if {Word(trait)} not in failed[-len(view.traits) + 1 :]]
    return Send(view.key, (Word(rng.choice(untried)),), wanted[0])


def _descriptions(
    beliefs: Beliefs, cell: int, most: int
) -> Iterator[tuple[tuple[Word, ...], Sequence[float], float]]:
    """Descriptions of the cell in shown symbols, each with the cells' weights after it, and its appeal."""
    place = cell - beliefs.view.cells.start
    terms = sorted(
        _terms(beliefs, cell), key=lambda term: -term.appeal * term.factors[place] / sum(term.factors)
    )
    terms = terms[:_WORDS_TRIED]
    found: dict[tuple[int, ...], tuple[Sequence[float], float]] = {(): (beliefs.prior_weights(), 1.0)}
    yield (), found[()][0], 0
    for size in range(1, most + 1):
        for chosen in combinations(range(len(terms)), size):
            (weights, appeal), term = found[chosen[:-1]], terms[chosen[-1]]
            found[chosen] = multiplied(weights, term.factors), appeal * term.appeal
            yield tuple(terms[each].word for each in chosen), *found[chosen]


def _terms(beliefs: Beliefs, cell: int) -> Iterator[_Term]:
    view = beliefs.view
    for symbol in view.language:
        fit = beliefs.trait_fits.fits[view.traits.index(symbol.trait)][cell]
        negated = fit == UNLABELLED
        if symbol.signs and (view.options.negation or not negated):
            factors = beliefs.factors(Mark(symbol.signs[0], negated))
            appeal = _DISPUTED_WORD if fit == DISPUTED else _CLEAR_WORD
            yield _Term(Word(symbol.trait, negated), factors, appeal)


def _new_word(beliefs: Beliefs, cell: int) -> tuple[Word, ...]:
    """The word for the cell's most distinctive clear trait not yet shown, or an empty tuple."""
    view, trait_fits = beliefs.view, beliefs.trait_fits
    unshown = {symbol.trait for symbol in view.language if not symbol.signs}
    ranked = sorted(
        zip(trait_fits.contrasts([cell]), view.traits, trait_fits.fits, strict=True), reverse=True
    )
    return tuple(Word(trait) for _, trait, fits in ranked if fits[cell] == CLEAR and trait in unshown)[:1]
