"""The bot earthling of a mission in which the people are the alien."""

from itertools import chain
from random import Random

from signaltable.core.actions import Move
from signaltable.games.first_contact.actions import Ask, Note, Vote
from signaltable.games.first_contact.history import Question
from signaltable.games.first_contact.missions import teaching
from signaltable.games.first_contact.missions.actions import HoldUp
from signaltable.games.first_contact.missions.fits import Fit, cards, cells_of, fits_of
from signaltable.games.first_contact.missions.view import View


def move(view: View, rng: Random) -> Move:
    contact = view.contact
    fits = fits_of(contact.field, contact.traits)
    if not contact.message:
        given = {sign.note for sign in contact.signs if sign.given}
        return Ask(
            contact.key, tuple(cells_of(teaching.question(fits, given, len(view.asked), cards(view.in_play))))
        )
    meanings, marks = _meanings(view, fits), contact.message.marks

    def match(cell: int) -> tuple[int, int, int]:
        """How well it fits the known symbols, then the guessed ones, and how many were taught with it."""
        known = guessed = taught = 0
        for mark in marks:
            sign, fit = contact.signs[mark.sign], fits[meanings[mark.sign]]
            grade = 2 if cell in sign.cells else (fit.clear >> cell & 1) + (fit.possible >> cell & 1)
            if sign.given or sign.cells:
                known += grade
            else:
                guessed += grade
            taught += cell in sign.cells
        return known, guessed, taught

    free = [cell for cell in view.in_play if cell not in view.refused]
    best, *others = sorted(
        rng.sample(free, len(free)), key=lambda cell: (match(cell), cell in view.held_up), reverse=True
    )
    if others and match(best) == match(others[0]) and not view.held_up:
        return HoldUp(contact.key, (min(best, others[0]), max(best, others[0])))
    notes = (Note(sign, trait) for sign, trait in meanings.items() if not contact.signs[sign].given)
    return Vote(contact.key, best, tuple(notes))


def _meanings(view: View, fits: dict[str, Fit]) -> dict[int, str]:
    """By sign. It takes each for what sets its cards apart, and makes a wild guess at one that has none."""
    signs = view.contact.signs
    meanings = {index: sign.note for index, sign in enumerate(signs) if sign.given and sign.note}
    answers = [each for each in view.contact.history if isinstance(each, Question)]
    for index in sorted(set(range(len(signs))) - meanings.keys(), key=lambda n: (not signs[n].cells, n)):
        asked = (
            cells for cells, each in zip(view.asked[::-1], answers[::-1], strict=False) if each.sign == index
        )
        shown, pointed_at = cards(chain.from_iterable(asked)), cards(signs[index].cells)
        guesses = Random(str(signs[index].strokes)).sample(list(fits), len(fits))  # the same at every vote
        unlikeness = {
            trait: (
                (fits[trait].clear & shown ^ pointed_at).bit_count(),
                (pointed_at & ~fits[trait].possible).bit_count(),
            )
            for trait in guesses
            if trait not in meanings.values()
        }
        meanings[index] = min(unlikeness, key=unlikeness.__getitem__)
    return meanings
