"""How weaker bots misread: they jump to a plausible meaning, and hold to it until the evidence breaks it."""

from random import Random

from signaltable.core.players import Strength
from signaltable.games.first_contact.bots.fits import TraitFits
from signaltable.games.first_contact.history import Question
from signaltable.games.first_contact.signs import Sign
from signaltable.games.first_contact.view import View

_JUMP_CHANCES = {Strength.NOVICE: 0.75, Strength.SKILLED: 0.35, Strength.EXPERT: 0}
_PLAUSIBLE = 0.55  # the least mean fit to the first question's cards
_BROKEN = 0.4  # a later question whose cards fit less than this breaks a reading


def misreadings(view: View, trait_fits: TraitFits, seat: int, strength: Strength) -> dict[int, int]:
    """The trait that this bot takes a sign for against the odds, by sign."""
    own = {
        event.sign: trait_fits.shared_by(event.cells)
        for event in view.history
        if isinstance(event, Question) and event.seat == seat
    }
    known = {
        *own.values(),
        *(view.traits.index(sign.note) for sign in view.signs if sign.locked and sign.note),
    }
    failed = {(note.sign, note.trait) for check in view.checks if not check.right for note in check.notes}
    held: dict[int, int] = {}
    for index, sign in enumerate(view.signs):
        if sign.locked or index in own or not sign.answered:
            continue
        trait = _first_impression(sign, trait_fits, seat, strength)
        if trait is None or trait in known or trait in held.values() or (index, view.traits[trait]) in failed:
            continue
        if all(trait_fits.mean(trait, cells) >= _BROKEN for cells in sign.answered):
            held[index] = trait
    return held


def _first_impression(sign: Sign, trait_fits: TraitFits, seat: int, strength: Strength) -> int | None:
    # A bot keeps no memory, so what it first saw seeds its choice, which is then the same on every turn.
    cells = sign.answered[0]
    rng = Random(f"{seat} {sign.glyph and sign.glyph.name} {cells}")
    best = trait_fits.shared_by(cells)
    others = [
        trait
        for trait in range(len(trait_fits.fits))
        if trait != best and trait_fits.mean(trait, cells) >= _PLAUSIBLE
    ]
    return rng.choice(others) if others and rng.random() < _JUMP_CHANCES[strength] else None
