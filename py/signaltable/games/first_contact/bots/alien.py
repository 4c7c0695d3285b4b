"""A bot alien's answers and messages. It says only what the labels say is true of a card."""

from collections.abc import Iterator, Sequence
from random import Random

from signaltable.games.first_contact.actions import Word
from signaltable.games.first_contact.bots.beliefs import Beliefs, TraitFits, votes
from signaltable.games.first_contact.history import Mark
from signaltable.games.first_contact.state import LONGEST_MESSAGE

_TEACH_BELOW = 0.3  # when a right vote is less likely than this, the message also shows a new symbol


def answer(trait_fits: TraitFits, cells: Sequence[int], rng: Random) -> str:
    contrasts = trait_fits.contrasts(cells)
    best = max(contrasts)
    return rng.choice(
        [trait for trait, gap in zip(trait_fits.traits, contrasts, strict=True) if gap > best - 1e-9]
    )


def message(beliefs: Beliefs, rng: Random) -> tuple[Word, ...]:
    """The description that is most likely to make the earthlings vote for a needed card."""
    view, prior = beliefs.view, beliefs.prior_weights()
    wanted = view.wanted(view.mover)

    def chance(weights: Sequence[float]) -> float:
        chances = votes(weights)
        return sum(chances[cell] for cell in wanted)

    candidates = [
        (chance(weights) * rng.uniform(0.97, 1) if words else 0, cell, words)
        for cell in wanted
        for words, weights in _descriptions(beliefs, cell, prior)
    ]
    best, cell, words = max(candidates, key=lambda candidate: candidate[0])
    if best < _TEACH_BELOW and len(words) < LONGEST_MESSAGE:
        words += _new_word(beliefs, cell)
    return words or (Word(answer(beliefs.trait_fits, [cell], rng)),)


def _descriptions(
    beliefs: Beliefs, cell: int, weights: Sequence[float]
) -> Iterator[tuple[tuple[Word, ...], Sequence[float]]]:
    """Descriptions of the cell in shown symbols, each one word longer, with the cell weights after each."""
    view = beliefs.view
    fits = {trait: fits[cell] for trait, fits in zip(view.traits, beliefs.trait_fits.fits, strict=True)}
    true_words = {
        Word(symbol.trait, not fits[symbol.trait]): Mark(symbol.signs[0], not fits[symbol.trait])
        for symbol in view.language
        if symbol.signs and (fits[symbol.trait] or view.options.negation)
    }
    words: tuple[Word, ...] = ()
    yield words, weights
    while true_words and len(words) < LONGEST_MESSAGE:
        updated = {word: beliefs.weights_after(weights, mark) for word, mark in true_words.items()}
        _, _, word = max((after[cell] / sum(after), w.trait, w) for w, after in updated.items())
        words, weights = (*words, word), updated[word]
        del true_words[word]
        yield words, weights


def _new_word(beliefs: Beliefs, cell: int) -> tuple[Word, ...]:
    """The word for the cell's most distinctive trait not yet shown, or an empty tuple."""
    trait_fits = beliefs.trait_fits
    unshown = {symbol.trait for symbol in beliefs.view.language if not symbol.signs}
    ranked = sorted(zip(trait_fits.contrasts([cell]), trait_fits.traits, strict=True), reverse=True)
    return tuple(Word(trait) for gap, trait in ranked if gap > 0 and trait in unshown)[:1]
