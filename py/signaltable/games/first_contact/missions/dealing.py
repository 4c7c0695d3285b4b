"""A mission's deal: a field and a language, with first symbols and needs that make it winnable."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import reduce
from itertools import chain, combinations, product
from operator import and_
from random import Random

from signaltable import deck
from signaltable.core.card_pool import CardPool
from signaltable.games.first_contact import dealing
from signaltable.games.first_contact.actions import Deal
from signaltable.games.first_contact.missions.actions import DealMission, DealNextField, DealRequests, Grades
from signaltable.games.first_contact.missions.fields import first_fields, later_fields
from signaltable.games.first_contact.missions.fits import Fit, cards, fits_of
from signaltable.games.first_contact.missions.requests import Plan, Planner
from signaltable.games.first_contact.missions.state import State
from signaltable.games.first_contact.missions.teaching import lessons, question, teachable
from signaltable.games.first_contact.missions.terms import Terms
from signaltable.games.first_contact.script import Glyph, invent
from signaltable.games.first_contact.state import CELLS, NEEDS, TRAITS

_LOOK_ALIKE = ("alive", "animal")  # their names do in Russian, so a language has only one of them
_TO_PAIR = 13  # the traits that pairs of given symbols are made from
_MOST_LUCK = 1 / 8  # with single-use symbols: the chance that pairs picked with no plan will do
_READY = 1  # of a bot alien's needs, those that the given symbols describe; the others take a question


def deal(state: State, pool: CardPool, rng: Random) -> DealMission | DealRequests:
    if state.day:
        pool, rng = CardPool(deck.card_ids()), Random(f"deal {state.day}")
    terms, key = state.terms, state.contact.key
    draws = [rng.random() for _ in range(terms.goal)]
    for field, riddle in first_fields(terms, pool, rng):
        fits = _language(field, riddle, rng)
        language, suited = dealing.in_order(list(fits)), _suited_to_give(terms, fits, riddle, rng)
        given = suited[: terms.given]
        if terms.message_first:
            blank = Plan(language, {trait: [trait] for trait in given}, riddle)
            if plan := _planned(terms, blank, field, draws, pool, rng):
                glyphs = _glyphs(language, list(plan.meanings), rng)
                dealt = Deal(key, plan.cards, language, glyphs, (), given)
                return DealRequests(key, terms, dealt, _grades(plan.cards, language), plan.requests, riddle)
            continue
        if terms.single_use:
            paired, needs = _pairs({trait: fits[trait] for trait in suited[:_TO_PAIR]}, rng)
            # Any more are spare. Their order must not show the pairs.
            given = tuple(sorted([*dict.fromkeys((*paired, *suited))][: terms.given]))
            if needs and _chance_without_plan([fits[trait] for trait in given], needs) > _MOST_LUCK:
                continue
        else:
            needs = _needs_to_teach_for(fits, given, rng) if terms.as_alien else _needs(fits, given, rng)
        if needs:
            glyphs = _glyphs(language, (*given, *teachable(fits, given)), rng)
            dealt = Deal(key, field, language, glyphs, (needs,), given)
            return DealMission(key, terms, dealt, _grades(field, language), (), "")
    raise RuntimeError("no field can be won on this mission's terms")


def deal_field(state: State, pool: CardPool, rng: Random) -> DealNextField:
    """In rounds, a later field is an expedition's."""
    dealt = dealing.deal_field(state.contact, pool, rng)
    return DealNextField(state.contact.key, dealt, _grades(dealt.field, state.contact.deal.language))


def _planned(
    terms: Terms, blank: Plan, first: Sequence[str], draws: Sequence[float], pool: CardPool, rng: Random
) -> Plan | None:
    """Each later field is drawn to suit the symbols learnt before it."""
    plan = Planner(terms, blank, first, pool.cards, rng).plan(draws)
    while (before := plan) and len(before.requests) < terms.goal:
        planners = (
            Planner(terms, before, field, pool.cards, rng) for field in later_fields(before, pool, rng)
        )
        plan = next(filter(None, (planner.plan(draws) for planner in planners)), None)
    return plan


def _language(field: Sequence[str], riddle: str, rng: Random) -> dict[str, Fit]:
    """Mostly the traits that fit the most cards, since those can be asked about."""
    left_out = rng.choice(_LOOK_ALIKE)
    fits = fits_of(field, [trait for trait in deck.trait_ids() if trait != left_out])
    commonest = sorted(fits, key=lambda trait: rng.random() - min(3, fits[trait].sure.bit_count()))
    commonest.sort(key=lambda trait: trait != riddle)  # which must not be left out
    return {trait: fits[trait] for trait in sorted(commonest[:TRAITS])}


def _suited_to_give(terms: Terms, fits: Mapping[str, Fit], riddle: str, rng: Random) -> tuple[str, ...]:
    """First the common traits that are doubtful of few cards: people are likelier to agree on those."""

    def suspects(trait: str) -> int:
        """The cards that it singles out with one more symbol. A message that comes first needs several."""
        own, others = fits[trait], fits.values() if terms.message_first else ()
        pairs = {own.sure & fit.sure for fit in others if own.sure & fit.sure == own.possible & fit.possible}
        return sum(some.bit_count() == 1 for some in pairs)

    def worth(trait: str) -> float:
        sure, possible = fits[trait].sure.bit_count(), fits[trait].possible.bit_count()
        return min(5, sure) + 4 * sure / (possible or 1) + 2 * suspects(trait) + rng.random()

    return tuple(sorted((trait for trait in fits if trait != riddle), key=worth, reverse=True))


def _glyphs(language: Sequence[str], heard: Sequence[str], rng: Random) -> tuple[Glyph, ...]:
    """The symbols that will be heard get names with different first letters, as far as those go."""
    initials: Counter[str] = Counter()

    def repeats(glyph: Glyph) -> int:
        initials[glyph.name[0]] += 1
        return initials[glyph.name[0]]

    glyphs = sorted(invent(rng, TRAITS), key=repeats)
    by_trait = dict(zip(dict.fromkeys((*heard, *language)), glyphs, strict=True))
    return tuple(by_trait[trait] for trait in language)


def _grades(field: Sequence[str], language: Sequence[str]) -> Grades:
    return tuple(
        "".join(str(grades.get(trait, 0)) for trait in language) for grades in map(deck.labels, field)
    )


def _needs(fits: Mapping[str, Fit], given: Sequence[str], rng: Random) -> tuple[int, ...]:
    """For each round, a card that the symbols taught by then single out; none if a round has no such card."""
    needs: list[int] = []
    earlier: Container[int] = ()
    for nth in range(NEEDS):
        taught = teachable(fits, given)[: nth + 1 if nth >= _READY else 0]
        cells = _singled_out({trait: fits[trait] for trait in (*given, *taught)}, 3)
        if not (free := [cell for cell in sorted(cells) if cell not in needs]):
            return ()
        needs.append(rng.choice([cell for cell in free if cell not in earlier] or free))
        earlier = cells
    return tuple(sorted(needs))


def _needs_to_teach_for(fits: Mapping[str, Fit], given: Sequence[str], rng: Random) -> tuple[int, ...]:
    """Each takes one more lesson. What all the cards of the earthling's questions share singles out none."""
    known = {trait: fits[trait] for trait in given}
    obvious = [fits[trait].clear for trait in (*given, *teachable(fits, given)[:NEEDS])]
    easy = [
        n for n in range(CELLS) if reduce(and_, (each for each in obvious if each >> n & 1), -1) == 1 << n
    ]
    needs: list[int] = []
    for nth in range(NEEDS):
        shown = question(fits, given, nth, cards(range(CELLS)) - cards(needs))
        plans = [
            (trait, cell)
            for trait in lessons(shown, fits, known)
            if fits[trait].sure & shown
            for cell in _singled_out(known | {trait: fits[trait]}, 3)
            if cell not in needs and cell not in easy
        ]
        if not plans:
            return ()
        trait, cell = rng.choice(plans)
        known[trait] = fits[trait]
        needs.append(cell)
    return tuple(sorted(needs))


def _pairs(fits: dict[str, Fit], rng: Random) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """Symbols to give, and needs, with a pair for each need, so that it can all be planned at once."""
    given: list[str] = []
    needs: list[int] = []
    for _ in range(NEEDS):
        cells = _singled_out({trait: fit for trait, fit in fits.items() if trait not in given}, 2)
        if not (free := [cell for cell in sorted(cells) if cell not in needs]):
            return (), ()
        # One that most pairs would fail to single out, so that the first words to hand do not do.
        needs.append(min(rng.sample(free, len(free)), key=lambda cell: _ease(cell, fits.values())))
        given += cells[needs[-1]]
    return tuple(given), tuple(sorted(needs))


def _chance_without_plan(fits: Sequence[Fit], needs: Sequence[int]) -> float:
    """The chance that no word is used twice, if each need gets any pair that singles it out."""
    pairs = list(combinations(range(len(fits)), 2))
    options = [[(a, b) for a, b in pairs if fits[a].clear & fits[b].clear == 1 << cell] for cell in needs]
    is_disjoint = [len(set(chain(*choice))) == 2 * len(needs) for choice in product(*options)]
    return sum(is_disjoint) / len(is_disjoint)


def _ease(cell: int, fits: Iterable[Fit]) -> float:
    """Of the pairs of words that fit a card, the share that fit no other."""
    true = [fit.clear for fit in fits if fit.clear >> cell & 1]
    is_alone = [one & other == 1 << cell for one, other in combinations(true, 2)]
    return sum(is_alone) / len(is_alone)


def _singled_out(known: Mapping[str, Fit], longest: int) -> dict[int, tuple[str, ...]]:
    """By card, two or more of these words that surely fit it, and no other card even doubtfully."""
    cells: dict[int, tuple[str, ...]] = {}
    for size in range(2, longest + 1):
        for words in combinations(known, size):
            sure = possible = -1
            for word in words:
                sure, possible = sure & known[word].sure, possible & known[word].possible
            if sure == possible and sure.bit_count() == 1:
                cells.setdefault(sure.bit_length() - 1, words)
    return cells
