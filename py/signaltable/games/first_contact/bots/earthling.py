"""A bot earthling's questions, votes and notes."""

from random import Random

from signaltable.games.first_contact.actions import Note, Notes
from signaltable.games.first_contact.bots.reading import Reading, votes
from signaltable.games.first_contact.state import LONGEST_QUESTION

_DRAFTS = 3  # questions weighed for each trait


def question(reading: Reading, rng: Random) -> tuple[int, ...]:
    """The cards likeliest to draw out a new sign whose meaning is plain and which divides the field well."""
    sense, markers = reading.sense, reading.view.markers
    best: tuple[int, ...] = (rng.randrange(len(markers)),)
    most = 0.0
    for trait, fits in enumerate(sense.fits):
        unknown = 1 - sum(meaning[trait] for meaning in reading.meanings)
        share = sum(fit for fit, marker in zip(fits, markers, strict=True) if marker is None) / len(fits)
        fitting = [cell for cell, fit in enumerate(fits) if fit]
        for _ in range(_DRAFTS if fitting else 0):
            clearest = sorted((rng.random() / 2 - fits[cell], cell) for cell in fitting)
            cells = tuple(sorted(cell for _, cell in clearest[:LONGEST_QUESTION]))
            lesson = sense.answers(cells)[trait] * unknown * share * (1 - share) * rng.uniform(0.9, 1)
            if lesson > most:
                best, most = cells, lesson
    return best


def vote(reading: Reading, rng: Random) -> int:
    weights, message = reading.silence(), reading.view.message
    for mark in dict.fromkeys(message.marks if message else ()):
        weights = reading.hear(weights, mark)
    return rng.choices(range(len(weights)), votes(weights))[0]


def notes(reading: Reading, least: float) -> Notes:
    """Pin the surest guesses first, down to a chance of `least`."""
    view = reading.view
    guesses = [
        (chance, sign, trait)
        for sign, meaning in enumerate(reading.meanings)
        for trait, chance in zip(view.traits, meaning, strict=True)
        if chance >= least
    ]
    given = {sign: known.note for sign, known in enumerate(view.signs) if known.given}
    pins: dict[int, str] = {}
    for _, sign, trait in sorted(guesses, reverse=True):
        if sign not in given and sign not in pins and trait not in (*given.values(), *pins.values()):
            pins[sign] = trait
    return tuple(Note(sign, trait) for sign, trait in sorted(pins.items()))
