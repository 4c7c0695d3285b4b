"""Another match that looks the same from one seat."""

from dataclasses import replace

from signaltable.games.first_contact.actions import Note
from signaltable.games.first_contact.history import Ballot
from signaltable.games.first_contact.script import Glyph
from signaltable.games.first_contact.state import ALIENS, CELLS, CHECKED, NEEDS, Check


def redraw(state, seat, rng):
    """`state` with all that `seat` (an index, "aliens", or None for the public) may not know drawn afresh."""
    if state.phase in ("deal", "over"):
        return state
    if state.screen(seat) != ALIENS:
        state = _other_needs(_other_language(state, rng), rng)
    free = [cell for cell in state.cells if cell not in state.markers]
    return replace(
        state,
        meant=tuple(rng.choice(free) for _ in state.meant),
        checks=(*(each for each in state.checks if each.seat == seat), *_any_checks(state, seat, rng)),
        ballots=tuple(b if b.seat == seat else Ballot(b.seat, rng.choice(free)) for b in state.ballots),
        notes=tuple(
            _any_notes(state, rng) if other in state.earthlings and other != seat else notes
            for other, notes in enumerate(state.notes)
        ),
    )


def _secret_traits(state):
    return [trait for trait in state.deal.language if trait not in state.deal.given]


def _other_language(state, rng):
    deal, secret = state.deal, _secret_traits(state)
    becomes = dict(zip(secret, rng.sample(secret, len(secret)), strict=True))
    seen = {meant.trait for meant in state.signs if not meant.drawing}
    glyphs = {
        becomes.get(trait, trait): glyph if trait in seen else Glyph(glyph.name + "q", glyph.strokes[::-1])
        for trait, glyph in zip(deal.language, deal.glyphs, strict=True)
    }
    language = tuple(rng.sample(deal.language, len(deal.language)))
    signs = tuple(
        replace(meant, trait=rng.choice(language) if meant.drawing else becomes.get(meant.trait, meant.trait))
        for meant in state.signs
    )
    deal = replace(deal, language=language, glyphs=tuple(glyphs[trait] for trait in language))
    return replace(state, deal=deal, signs=signs)


def _other_needs(state, rng):
    past = tuple(replace(each, needs=_any_needs(state, each.aliens, each.needs, rng)) for each in state.past)
    needs = _any_needs(state, state.aliens, state.deal.needs, rng)
    return replace(state, past=past, deal=replace(state.deal, needs=needs))


def _any_needs(state, aliens, dealt, rng):
    """An alien keeps what it was delivered, and cannot need a card that was voted for it in vain."""
    needs, first = dict(zip(aliens, dealt, strict=True)), dealt[0][0] // CELLS * CELLS
    for alien in aliens:
        voted = {vote.cell for message in state.messages if message.seat == alien for vote in message.votes}
        taken = {cell for other, cells in needs.items() if other != alien for cell in cells}
        kept = [cell for cell in needs[alien] if cell in state.markers]
        possible = sorted(set(range(first, first + CELLS)) - voted - taken)
        needs[alien] = tuple(sorted(kept + rng.sample(possible, NEEDS - len(kept))))
    return tuple(needs.values())


def _any_checks(state, seat, rng):
    """Whether the others made a test is as secret as its result."""
    ended = range(1, state.field_number + (state.phase == "check"))
    return [
        Check(other, field, _any_notes(state, rng)[:CHECKED], rng.random() < 0.5)
        for other in state.earthlings
        for field in ended
        if other != seat and rng.random() < 0.5
    ]


def _any_notes(state, rng):
    signs, traits = range(len(state.deal.given), len(state.signs)), _secret_traits(state)
    count = rng.randint(0, min(len(signs), len(traits)))
    return tuple(map(Note, rng.sample(signs, count), rng.sample(traits, count)))
