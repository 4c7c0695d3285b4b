"""A bot earthling's questions, votes and notes."""

from collections.abc import Iterator
from random import Random

from signaltable.games.first_contact.actions import Note, Notes
from signaltable.games.first_contact.bots.beliefs import Beliefs, multiplied, votes
from signaltable.games.first_contact.bots.fits import CLEAR
from signaltable.games.first_contact.state import CHECKED

_SIZES = (2, 3, 3, 3, 3, 4)  # of the random questions tried for each trait


def question(beliefs: Beliefs, rng: Random, longest: int) -> tuple[int, ...]:
    """A few cards that clearly share a trait which has no symbol yet, and little else."""
    view, trait_fits = beliefs.view, beliefs.trait_fits
    asked = {frozenset(each.cells) for each in beliefs.questions}
    answered = {trait_fits.shared_by(each.cells) for each in beliefs.questions}
    free = [cell for cell in view.cells if view.markers[cell] is None]
    ranked = []
    for trait, cells in _questions(beliefs, rng, longest):
        chances = trait_fits.answer_chances(cells)
        if frozenset(cells) not in asked and chances[trait] == max(chances):
            unknown = 1 - sum(meaning[trait] for meaning in beliefs.meanings)
            share = trait_fits.mean(trait, free)  # a word for half of the cards says the most
            gain = chances[trait] ** 2 * share * (1 - share) * rng.uniform(0.9, 1)
            ranked.append((trait not in answered and unknown > 0.5, gain * (unknown + 0.2), cells))
    if ranked:
        return max(ranked)[-1]
    pairs = [(a, b) for a in view.cells for b in view.cells if a < b]
    return rng.choice([pair for pair in pairs if frozenset(pair) not in asked] or pairs)


def _questions(beliefs: Beliefs, rng: Random, longest: int) -> Iterator[tuple[int, tuple[int, ...]]]:
    for trait, fits in enumerate(beliefs.trait_fits.fits):
        clear = [cell for cell in beliefs.view.cells if fits[cell] == CLEAR]
        tried = (tuple(sorted(rng.sample(clear, min(size, longest, len(clear))))) for size in _SIZES)
        yield from ((trait, cells) for cells in dict.fromkeys(tried) if cells)


def vote(beliefs: Beliefs, rng: Random) -> int:
    weights, message = beliefs.prior_weights(), beliefs.view.message
    for mark in dict.fromkeys(message.marks if message else ()):
        weights = multiplied(weights, beliefs.factors(mark))
    return rng.choices(beliefs.view.cells, votes(weights))[0]


def notes(beliefs: Beliefs, min_chance: float) -> Notes:
    """Notes for every guess at least as likely as `min_chance`. The likelier of two in conflict wins."""
    view = beliefs.view
    guesses = [
        (chance, sign, trait)
        for sign, meaning in enumerate(beliefs.meanings)
        for trait, chance in zip(view.traits, meaning, strict=True)
        if chance >= min_chance
    ]
    pins = {index: sign.note for index, sign in enumerate(view.signs) if sign.locked and sign.note}
    for _, sign, trait in sorted(guesses, reverse=True):
        if sign not in pins and trait not in pins.values():
            pins[sign] = trait
    return tuple(Note(sign, trait) for sign, trait in sorted(pins.items()) if not view.signs[sign].given)


def to_check(beliefs: Beliefs, pinned: Notes) -> tuple[int, ...]:
    """The signs of its three least certain notes, or none if it cannot make a test."""
    view = beliefs.view
    doubts = sorted(
        (beliefs.meanings[note.sign][view.traits.index(note.trait)], note.sign)
        for note in pinned
        if not view.signs[note.sign].locked
    )
    return () if view.check or len(doubts) < CHECKED else tuple(sign for _, sign in doubts[:CHECKED])
