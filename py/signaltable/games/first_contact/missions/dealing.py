"""A mission's deal: a field and a language, with first symbols and needs that make it winnable."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import TypeAlias

from signaltable import deck
from signaltable.core.actions import Refusal
from signaltable.core.card_pool import CardPool
from signaltable.games.first_contact import dealing
from signaltable.games.first_contact.actions import Deal, DealField
from signaltable.games.first_contact.missions import rules, solving
from signaltable.games.first_contact.missions.actions import DealMission, DealNextField, Example, Grades
from signaltable.games.first_contact.missions.bots import bot_move
from signaltable.games.first_contact.missions.examples import EXAMPLE_CARDS, teachable
from signaltable.games.first_contact.missions.speech import Asked, Talk, cards, cells_of, fits_of
from signaltable.games.first_contact.missions.state import State
from signaltable.games.first_contact.missions.view import view
from signaltable.games.first_contact.script import invent
from signaltable.games.first_contact.state import CELLS, NEEDS, TRAITS

Needs: TypeAlias = tuple[tuple[int, ...], ...]

_TRIES = 8  # on one field
_FIELDS_OF_UNSEEN = 3  # after these, cards that were seen lately may come too
_MOST_FIELDS = 300  # a few are enough
_TOO_PLAIN = "alive"  # for a riddle: it fits so many cards that it would be the answer to most
_FIRST_LESSONS = 4
_READY = 2  # of an alien's needs, those that the first symbols describe; the others take a question


def deal(state: State, pool: CardPool, rng: Random) -> DealMission:
    terms, key = state.terms, state.contact.key
    glyphs = tuple(rng.sample(invent(rng, TRAITS), TRAITS))
    for field, traits in _layouts(state, pool, rng):
        language = dealing.in_order(traits)
        blank = Talk(terms, fits_of(field, language), cards(range(CELLS)), (), "")
        for _ in range(_TRIES):
            known = _first_symbols(blank, rng)
            needs = _needs(known, rng) if known else ()
            talk = _with_examples(known, needs, rng) if known and needs else None
            if talk and _is_winnable(state, talk, needs):
                examples = tuple(Example(each.answer, tuple(cells_of(each.cards))) for each in talk.asked)
                dealt = Deal(key, field, language, glyphs, needs, talk.given)
                action = DealMission(key, terms, dealt, _grades(field, language), examples, talk.riddle)
                if not terms.as_alien or _is_understood(state, action, rng):
                    return action
    raise RuntimeError("no field can be won on this mission's terms")


def deal_field(state: State, pool: CardPool, rng: Random) -> DealNextField:
    """A save may hold a language or terms that this deck cannot meet. Then the field is an expedition's."""
    contact = state.contact
    dealt = _winnable_field(state, pool, rng) or dealing.deal_field(contact, pool, rng)
    return DealNextField(contact.key, dealt, _grades(dealt.field, contact.deal.language))


def _winnable_field(state: State, pool: CardPool, rng: Random) -> DealField | None:
    contact = state.contact
    so_far = Talk.of(view(state, contact.aliens[0]))
    for field, language in _layouts(state, pool, rng):
        if language != contact.deal.language:  # the whole deck has no field for it
            break
        talk = replace(
            so_far, fits=fits_of(contact.deal.field + field, language), field=so_far.field << CELLS
        )
        if (needs := _needs(talk, rng)) and _is_winnable(state, talk, needs):
            return DealField(contact.key, field, needs)
    return None


def _layouts(state: State, pool: CardPool, rng: Random) -> Iterator[tuple[tuple[str, ...], tuple[str, ...]]]:
    for tried in range(_MOST_FIELDS):
        field, language, _ = dealing.lay_out(
            state.contact, pool if tried < _FIELDS_OF_UNSEEN else CardPool(pool.cards), rng
        )
        yield tuple(field), tuple(language)


def _grades(field: Sequence[str], language: Sequence[str]) -> Grades:
    return tuple(
        "".join(str(grades.get(trait, 0)) for trait in language) for grades in map(deck.labels, field)
    )


def _first_symbols(talk: Talk, rng: Random) -> Talk | None:
    """The talk with its riddle, and with the traits of the examples among the given ones."""
    terms = talk.terms
    counts = {trait: fit.sure.bit_count() for trait, fit in talk.fits.items()}
    # People are likelier to agree on a trait that is doubtful of few cards.
    traits = sorted(
        (trait for trait in counts if counts[trait] > EXAMPLE_CARDS),
        key=lambda trait: rng.random() - counts[trait] / talk.fits[trait].possible.bit_count(),
    )
    riddles = [trait for trait in traits if trait != _TOO_PLAIN and NEEDS <= counts[trait] <= 2 * NEEDS]
    riddle = rng.choice(riddles) if terms.riddle and riddles else ""
    if riddle:  # the first messages must do without it, so the first symbols are those of its cards
        traits.sort(key=lambda trait: -min(2, (talk.fits[trait].sure & talk.fits[riddle].sure).bit_count()))
    usable = teachable(talk.fits).keys() - {riddle}
    shown = [trait for trait in traits if trait in usable][: terms.examples]
    first = (*[trait for trait in traits if trait not in (riddle, *shown)][: terms.given], *shown)
    enough = len(first) == terms.given + terms.examples and bool(riddle) == terms.riddle
    return replace(talk, given=first, riddle=riddle) if enough else None


def _with_examples(talk: Talk, needs: Needs, rng: Random) -> Talk | None:
    """No example has a card that can be asked for at once, or it would point at the answer."""
    ready = cards(
        cell for cells in needs for cell in cells if not solving.rivals(talk, cell, talk.understood)
    )
    needed, examples = cards(cell for cells in needs for cell in cells), []
    for trait in talk.given[talk.terms.given :]:
        if not (sets := [some for some in teachable(talk.fits)[trait] if not some & ready]):
            return None
        shown = rng.choice([some for some in sets if not some & needed] or sets)
        examples.append(Asked(trait, shown, shown))
    return replace(talk, given=talk.given[: talk.terms.given], asked=tuple(examples))


def _needs(talk: Talk, rng: Random) -> Needs:
    """A few that can be described at once, and then those that the most questions would unlock; or none."""
    aliens, understood = talk.terms.aliens, talk.understood
    if talk.terms.as_alien:  # the bot's first questions are known
        understood |= {*[each for each in teachable(talk.fits) if each not in understood][:_FIRST_LESSONS]}
    cells = cells_of(talk.fits[talk.riddle].sure if talk.riddle else talk.field)
    rng.shuffle(cells)
    ready = [cell for cell in cells if not solving.rivals(talk, cell, understood)]
    if talk.terms.negation:  # those that take a "not" come first
        plain = replace(talk, terms=replace(talk.terms, negation=False))
        ready.sort(key=lambda cell: not solving.rivals(plain, cell, understood))
    for_each = 1 if talk.riddle else _READY  # a riddle leaves few cards to choose from
    first = talk.terms.items - 1 if talk.terms.as_alien else for_each + aliens - 1
    if len(ready) < first:
        return ()
    with_riddle = replace(talk, given=(*talk.given, talk.riddle)) if talk.riddle else talk
    keys = {cell: len(solving.keys(with_riddle, cell)) for cell in cells if cell not in ready}
    later = sorted(filter(keys.__getitem__, keys), key=lambda cell: -keys[cell])
    rich = (cell for cell in ready[:first] + later + ready[first:] if _has_two_traits(talk, cell))
    chosen = list(islice(rich, NEEDS * aliens))
    enough = len(chosen) == NEEDS * aliens
    return tuple(tuple(sorted(chosen[nth::aliens])) for nth in range(aliens)) if enough else ()


def _has_two_traits(talk: Talk, cell: int) -> bool:
    return sum(fit.sure >> cell & 1 for fit in talk.fits.values()) > 1


def _is_winnable(state: State, talk: Talk, needs: Needs) -> bool:
    return solving.solve(talk, dict(zip(state.contact.aliens, map(cards, needs), strict=True))) is not None


def _is_understood(state: State, dealt: DealMission, rng: Random) -> bool:
    """Whether the bot earthling brings every item at once, when a bot speaks for the people."""
    after = rules.apply(state, dealt)
    while (
        not isinstance(after, Refusal) and not after.wrong_votes and (seat := after.contact.actor) is not None
    ):
        after = rules.apply(after, bot_move(view(after, seat), seat, rng))
    return not isinstance(after, Refusal) and after.won and not after.wrong_votes
