"""How well First Contact's bots play: standard games of two aliens and three earthlings."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random
from statistics import mean
from typing import TypeAlias

from signaltable import deck, simulate
from signaltable.core.card_pool import CardPool
from signaltable.core.players import Strength
from signaltable.deck.traits import PASSES, passes
from signaltable.games.first_contact.bots import bot_move
from signaltable.games.first_contact.bots.fits import Labels
from signaltable.games.first_contact.game import GAME
from signaltable.games.first_contact.history import Question
from signaltable.games.first_contact.result import alien_winners
from signaltable.games.first_contact.state import CELLS, State

GAMES = 500
ALIENS, EARTHLINGS = 2, 3
DISTURBANCE = 0.15

SeatLabels: TypeAlias = Callable[[Random], list[Labels]]


def shared(_rng: Random) -> list[Labels]:
    return [deck.labels] * (ALIENS + EARTHLINGS)


def disturbed(rng: Random) -> list[Labels]:
    """For each bot, each label has a 15% chance of being replaced by a false one."""

    def labels(card: str) -> dict[str, int]:
        true = deck.labels(card)
        lost = [trait for trait in true if rng.random() < DISTURBANCE]
        false = rng.sample([trait for trait in deck.trait_ids() if trait not in true], len(lost))
        swaps = dict(zip(lost, false, strict=True))
        return {swaps.get(trait, trait): grade for trait, grade in true.items()}

    return [cache(labels) for _ in range(ALIENS + EARTHLINGS)]


def different_passes(rng: Random) -> list[Labels]:
    """Each side knows only one labelling pass, and not the other side's."""

    def labels(number: str) -> Labels:
        return cache(lambda card: {t: deck.CLEARLY for t, agreed in passes(card).items() if number in agreed})

    aliens, earthlings = map(labels, rng.sample(PASSES, 2))
    return [aliens] * ALIENS + [earthlings] * EARTHLINGS


def play(
    games: int, labels: SeatLabels = shared, strength: Strength = Strength.EXPERT, **options: bool
) -> list[State]:
    """The last state of each game."""
    rng, pool = Random(1), CardPool(deck.card_ids())
    seated = simulate.new_match(GAME, ALIENS + EARTHLINGS, strength, **options)
    ends = []
    for _ in range(games):
        by_seat, match = labels(rng), seated
        while turn := (match := match.deal(pool, rng)).turn:
            if (seat := turn.actor) is None:
                match = match.must_play(GAME.random_move(match.state, rng))  # only opens the votes
            else:
                match = match.must_play(bot_move(GAME.view(match.state, seat), seat, rng, by_seat[seat]))
        ends.append(match.state)
    return ends


def right_votes(ends: Sequence[State], field: int | None = None) -> float:
    """On every field, or on an expedition's field with this number."""
    return mean(
        vote.cell in message.delivered
        for state in ends
        for message in state.messages
        for vote in message.votes
        if field in (None, vote.cell // CELLS + 1)
    )


def right_notes(ends: Sequence[State]) -> float:
    return mean(end.signs[note.sign].trait == note.trait for end in ends for own in end.notes for note in own)


def question_size(ends: Sequence[State]) -> float:
    return mean(len(event.cells) for state in ends for event in state.history if isinstance(event, Question))


def ended_within(ends: Sequence[State], rounds: int) -> float:
    return mean(state.round <= rounds for state in ends)


def symbols_seen(ends: Sequence[State]) -> float:
    return mean(len(state.signs) for state in ends)


def red_share(ends: Sequence[State]) -> float:
    """The share of games won by the alien who started as red. A shared win counts as a fraction."""
    return mean((0 in alien_winners(state)) / len(alien_winners(state)) for state in ends)


def lines() -> Iterator[str]:
    yield f"First Contact, {GAMES} standard games at 2+3"
    for strength in Strength:
        ends = play(GAMES, strength=strength)
        yield (
            f"  {strength}: right votes {right_votes(ends):.1%}, right notes {right_notes(ends):.1%}, "
            f"cards a question {question_size(ends):.2f}, over within 5 rounds {ended_within(ends, 5):.1%}"
        )
    yield f"  experts' right votes on different passes: {right_votes(play(GAMES, different_passes)):.1%}"
    yield f"  experts' right votes with disturbed labels: {right_votes(play(GAMES, disturbed)):.1%}"
    yield f"  red's share of wins: {red_share(ends):.1%}"
    yield f"  red's share of wins with Equal turns: {red_share(play(GAMES, equal_turns=True)):.1%}"
    yield f"First Contact, {GAMES} expeditions at 2+3, expert bots"
    ends = play(GAMES, expedition=True)
    yield f"  symbols seen: {symbols_seen(ends):.1f} (target 15)"
    yield "  right votes by field: " + ", ".join(f"{right_votes(ends, n):.1%}" for n in (1, 2, 3))
    yield f"  the first red's share of wins: {red_share(ends):.1%} (target 42–58%)"
