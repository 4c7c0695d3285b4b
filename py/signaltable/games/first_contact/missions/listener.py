"""The bot earthling of a mission in which the people are the alien."""

from itertools import combinations
from random import Random

from signaltable.core.actions import Move
from signaltable.games.first_contact.actions import Ask, Note, Vote
from signaltable.games.first_contact.missions.actions import HoldUp
from signaltable.games.first_contact.missions.fits import (
    EXAMPLE_CARDS,
    Cards,
    Fit,
    cards,
    cells_of,
    fits_of,
    teachable,
)
from signaltable.games.first_contact.missions.view import View


def move(view: View, rng: Random) -> Move:
    contact = view.contact
    fits = fits_of(contact.field, contact.traits)
    if not contact.message:
        return Ask(contact.key, _question(view, fits, rng))
    meanings, marks = _meanings(view, fits), contact.message.marks

    def match(cell: int) -> tuple[int, int]:
        """How well the card fits, and then how many of the symbols were taught with it."""
        taught = [cell in contact.signs[mark.sign].cells for mark in marks]
        grades = (fits[meanings[mark.sign]] for mark in marks)
        fitting = (
            2 if is_taught else (fit.clear >> cell & 1) + (fit.possible >> cell & 1)
            for fit, is_taught in zip(grades, taught, strict=True)
        )
        return sum(fitting), sum(taught)

    free = [cell for cell in view.in_play if cell not in view.refused]
    shuffled = rng.sample(free * 2 if len(free) < 2 else free, max(2, len(free)))
    *_, second, best = sorted(shuffled, key=match)
    if best != second and match(best) == match(second) and not view.held_up:
        return HoldUp(contact.key, (min(best, second), max(best, second)))
    notes = (Note(sign, trait) for sign, trait in meanings.items() if not contact.signs[sign].given)
    return Vote(contact.key, best, tuple(notes))


def _question(view: View, fits: dict[str, Fit], rng: Random) -> tuple[int, ...]:
    """It asks about the traits in the order that the deal counts on, with cards that are still in play."""
    given, free = {sign.note for sign in view.contact.signs if sign.given}, cards(view.in_play)
    lessons = [(trait, sets) for trait, sets in teachable(fits).items() if trait not in given]
    for trait, sets in lessons[len(view.asked) :]:
        if whole := [some for some in sets if not some & ~free]:
            return tuple(cells_of(rng.choice(whole)))
        if left := fits[trait].clear & free:
            return _plainest(left, fits)
    return _plainest(
        rng.choice([left for fit in fits.values() if (left := fit.clear & free)] or [free]), fits
    )


def _plainest(some: Cards, fits: dict[str, Fit]) -> tuple[int, ...]:
    """The few of these cards that share the fewest traits."""
    few = combinations(cells_of(some), min(EXAMPLE_CARDS, some.bit_count()))
    return min(few, key=lambda cells: sum(not cards(cells) & ~fit.possible for fit in fits.values()))


def _meanings(view: View, fits: dict[str, Fit]) -> dict[int, str]:
    """By sign. It takes each for what its cards share, and makes a wild guess at one that has none."""
    signs = view.contact.signs
    meanings = {index: sign.note for index, sign in enumerate(signs) if sign.given and sign.note}
    for index in sorted(set(range(len(signs))) - meanings.keys(), key=lambda n: (not signs[n].cells, n)):
        shown = cards(signs[index].cells)
        guesses = Random(str(signs[index].strokes)).sample(list(fits), len(fits))  # the same at every vote
        free = [trait for trait in guesses if trait not in meanings.values()]
        likeness = {
            trait: ((fits[trait].clear & shown).bit_count(), (fits[trait].possible & shown).bit_count())
            for trait in free
        }
        meanings[index] = max(likeness, key=likeness.__getitem__)
    return meanings
