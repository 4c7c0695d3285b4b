"""A bot earthling's questions, votes and notes."""

from random import Random

from signaltable.games.first_contact.actions import Note, Notes
from signaltable.games.first_contact.bots.beliefs import Beliefs, votes
from signaltable.games.first_contact.state import LONGEST_QUESTION

_TRIES = 3  # random questions tried for each trait


def question(beliefs: Beliefs, rng: Random) -> tuple[int, ...]:
    """The cells most likely to be answered with a new, unambiguous sign that fits about half the field."""
    trait_fits, markers = beliefs.trait_fits, beliefs.view.markers
    best: tuple[int, ...] = (rng.randrange(len(markers)),)
    most = 0.0
    for trait, fits in enumerate(trait_fits.fits):
        unknown = 1 - sum(meaning[trait] for meaning in beliefs.meanings)
        share = sum(fit for fit, marker in zip(fits, markers, strict=True) if marker is None) / len(fits)
        fitting = [cell for cell, fit in enumerate(fits) if fit]
        for _ in range(_TRIES if fitting else 0):
            clearest = sorted((rng.random() / 2 - fits[cell], cell) for cell in fitting)
            cells = tuple(sorted(cell for _, cell in clearest[:LONGEST_QUESTION]))
            gain = (
                trait_fits.answer_chances(cells)[trait] * unknown * share * (1 - share) * rng.uniform(0.9, 1)
            )
            if gain > most:
                best, most = cells, gain
    return best


def vote(beliefs: Beliefs, rng: Random) -> int:
    weights, message = beliefs.prior_weights(), beliefs.view.message
    for mark in dict.fromkeys(message.marks if message else ()):
        weights = beliefs.weights_after(weights, mark)
    return rng.choices(range(len(weights)), votes(weights))[0]


def notes(beliefs: Beliefs, min_chance: float) -> Notes:
    """Notes for every guess at least as likely as `min_chance`. The likelier of two in conflict wins."""
    view = beliefs.view
    guesses = [
        (chance, sign, trait)
        for sign, meaning in enumerate(beliefs.meanings)
        for trait, chance in zip(view.traits, meaning, strict=True)
        if chance >= min_chance
    ]
    given = {sign: known.note for sign, known in enumerate(view.signs) if known.given}
    pins: dict[int, str] = {}
    for _, sign, trait in sorted(guesses, reverse=True):
        if sign not in given and sign not in pins and trait not in (*given.values(), *pins.values()):
            pins[sign] = trait
    return tuple(Note(sign, trait) for sign, trait in sorted(pins.items()))
