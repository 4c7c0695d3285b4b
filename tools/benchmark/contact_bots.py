"""How well First Contact's bots play: standard games of two aliens and three earthlings, all experts."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from signaltable import deck, simulate
from signaltable.core.card_pool import CardPool
from signaltable.games.first_contact.bots import bot_move
from signaltable.games.first_contact.bots.beliefs import Labels
from signaltable.games.first_contact.game import GAME
from signaltable.games.first_contact.result import alien_winners
from signaltable.games.first_contact.state import State

GAMES = 500
PLAYER_COUNTS = 5
DISTURBANCE = 0.15


def disturbed(rng: Random) -> Labels:
    """Labels for one bot, in which each true label has a 15% chance of being replaced by a false one."""

    @cache
    def labels(card: str) -> dict[str, int]:
        true = deck.labels(card)
        lost = [trait for trait in true if rng.random() < DISTURBANCE]
        false = rng.sample([trait for trait in deck.trait_ids() if trait not in true], len(lost))
        swaps = dict(zip(lost, false, strict=True))
        return {swaps.get(trait, trait): grade for trait, grade in true.items()}

    return labels


def play(games: int, *, disturb: bool = False, equal_turns: bool = False) -> list[State]:
    """The last state of each game."""
    rng, pool = Random(1), CardPool(deck.card_ids())
    seated = simulate.new_match(GAME, PLAYER_COUNTS, "expert", equal_turns=equal_turns)
    ends = []
    for _ in range(games):
        labels = [disturbed(rng) if disturb else deck.labels for _ in range(PLAYER_COUNTS)]
        match = seated.deal(pool, rng)
        while turn := match.turn:
            if (seat := turn.actor) is None:
                match = match.must_play(GAME.random_move(match.state, rng))  # only opens the votes
            else:
                match = match.must_play(bot_move(GAME.view(match.state, seat), seat, rng, labels[seat]))
        ends.append(match.state)
    return ends


def right_votes(ends: Sequence[State]) -> float:
    messages = [message for state in ends for message in state.messages]
    return sum(len(message.rewarded) for message in messages) / sum(
        len(message.votes) for message in messages
    )


def ended_within(ends: Sequence[State], rounds: int) -> float:
    return sum(state.round <= rounds for state in ends) / len(ends)


def red_share(ends: Sequence[State]) -> float:
    """The share of games that the red alien won. A shared win counts as a fraction."""
    wins = (1 / len(alien_winners(state)) for state in ends if state.aliens[0] in alien_winners(state))
    return sum(wins) / len(ends)


def lines() -> Iterator[str]:
    yield f"First Contact, {GAMES} standard games at 2+3, expert bots"
    ends = play(GAMES)
    yield f"  right votes: {right_votes(ends):.1%} (target 70%)"
    yield f"  games ended within 5 rounds: {ended_within(ends, 5):.1%} (target 90%)"
    yield f"  right votes with disturbed labels: {right_votes(play(GAMES, disturb=True)):.1%} (target 45%)"
    yield f"  red's share of wins: {red_share(ends):.1%}"
    yield f"  red's share of wins with Equal turns: {red_share(play(GAMES, equal_turns=True)):.1%}"
