"""A bot alien's answers and messages. It only ever says what it holds true of a card."""

from collections.abc import Iterator, Sequence
from random import Random

from signaltable.games.first_contact.actions import Word
from signaltable.games.first_contact.bots.reading import Reading, Sense, votes
from signaltable.games.first_contact.history import Mark
from signaltable.games.first_contact.state import LONGEST_MESSAGE

_HOPELESS = 0.3  # below this chance of a right vote, a message may as well teach a new symbol


def answer(sense: Sense, cells: Sequence[int], rng: Random) -> str:
    contrasts = sense.contrasts(cells)
    best = max(contrasts)
    return rng.choice(
        [trait for trait, gap in zip(sense.traits, contrasts, strict=True) if gap > best - 1e-9]
    )


def message(reading: Reading, rng: Random) -> tuple[Word, ...]:
    """The description, of any needed card, that the earthlings are likeliest to answer with a needed card."""
    view, silence = reading.view, reading.silence()
    wanted = view.wanted(view.mover)

    def chance(weights: Sequence[float]) -> float:
        chances = votes(weights)
        return sum(chances[cell] for cell in wanted)

    drafts = [
        (chance(weights) * rng.uniform(0.97, 1) if words else 0, cell, words)
        for cell in wanted
        for words, weights in _descriptions(reading, cell, silence)
    ]
    best, cell, words = max(drafts, key=lambda draft: draft[0])
    if best < _HOPELESS and len(words) < LONGEST_MESSAGE:
        words += _new_word(reading, cell)
    return words or (Word(answer(reading.sense, [cell], rng)),)


def _descriptions(
    reading: Reading, cell: int, weights: Sequence[float]
) -> Iterator[tuple[tuple[Word, ...], Sequence[float]]]:
    """Ever longer descriptions in shown symbols, each adding the one that points best at the cell."""
    view = reading.view
    fits = {trait: fits[cell] for trait, fits in zip(view.traits, reading.sense.fits, strict=True)}
    truths = {
        Word(symbol.trait, not fits[symbol.trait]): Mark(symbol.signs[0], not fits[symbol.trait])
        for symbol in view.language
        if symbol.signs and (fits[symbol.trait] or view.options.negation)
    }
    words: tuple[Word, ...] = ()
    yield words, weights
    while truths and len(words) < LONGEST_MESSAGE:
        heard = {word: reading.hear(weights, mark) for word, mark in truths.items()}
        _, _, word = max((after[cell] / sum(after), w.trait, w) for w, after in heard.items())
        words, weights = (*words, word), heard[word]
        del truths[word]
        yield words, weights


def _new_word(reading: Reading, cell: int) -> tuple[Word, ...]:
    """The most telling trait of the cell among those not yet shown, if there is one."""
    sense = reading.sense
    unshown = {symbol.trait for symbol in reading.view.language if not symbol.signs}
    ranked = sorted(zip(sense.contrasts([cell]), sense.traits, strict=True), reverse=True)
    return tuple(Word(trait) for gap, trait in ranked if gap > 0 and trait in unshown)[:1]
