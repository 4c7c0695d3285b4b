"""How hard each mission is, and how fair. `python -m tools.benchmark.missions 40` takes a quicker look."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import mean
from typing import TypeAlias

from signaltable import deck, simulate
from signaltable.core.actions import Action
from signaltable.core.card_pool import CardPool
from signaltable.core.players import Strength
from signaltable.games.first_contact.actions import Vote
from signaltable.games.first_contact.missions.bots import bot_move
from signaltable.games.first_contact.missions.game import GAME
from signaltable.games.first_contact.missions.state import PEOPLE, State
from signaltable.games.first_contact.missions.terms import NUMBERS
from signaltable.games.first_contact.missions.view import View
from tools.benchmark.contact_bots import disturbed

PLAYS = 200

Policy: TypeAlias = Callable[[View, int, Random], Action]
"""The move of whichever seat is to play."""


def skilled(rng: Random) -> Policy:
    """The people's seat has disturbed labels, and the other side the deck's."""
    labels = disturbed(rng)[0]
    return lambda view, seat, rng: bot_move(view, seat, rng, labels if seat == PEOPLE else deck.labels)


def agreeing(_rng: Random) -> Policy:
    return bot_move


def without_notes(_rng: Random) -> Policy:
    """The earthling asks as a bot does, and votes for the card that is most in the matching questions."""

    def move(view: View, seat: int, rng: Random) -> Action:
        contact = view.contact
        if not contact.message:
            return bot_move(view, seat, rng)
        counts: Counter[int] = Counter()
        for mark in contact.message.marks:
            counts.update(dict.fromkeys(contact.signs[mark.sign].cells, -1 if mark.negated else 1))
        free = [cell for cell in contact.cells if contact.markers[cell] is None and cell not in view.refused]
        return Vote(contact.key, max(rng.sample(free, len(free)), key=counts.__getitem__))

    return move


def play(mission: int, plays: int, policy: Callable[[Random], Policy]) -> list[State]:
    """The last state of each play."""
    rng, pool = Random(mission), CardPool(deck.card_ids())
    seated, ends = simulate.new_match(GAME, 1, Strength.SKILLED, mission=mission), []
    for _ in range(plays):
        move, match = policy(rng), seated
        while turn := (match := match.deal(pool, rng)).turn:
            assert turn.actor is not None
            match = match.must_play(move(GAME.view(match.state, turn.actor), turn.actor, rng))
        ends.append(match.state)
    return ends


def wins(ends: Sequence[State]) -> float:
    return mean(end.won for end in ends)


def long_messages(ends: Sequence[State]) -> float:
    return mean(len(message.marks) > 1 for end in ends for message in end.contact.messages)


def lines(plays: int = PLAYS, missions: Sequence[int] = NUMBERS) -> Iterator[str]:
    yield f"Missions, {plays} plays each"
    yield (
        "| mission | items / rounds | wins | with no notes "
        "| on the deck's labels | three stars | two symbols or more | symbols seen |"
    )
    for mission in missions:
        ends, naive, same = (play(mission, plays, policy) for policy in (skilled, without_notes, agreeing))
        shares = (
            wins(ends),
            wins(naive),
            wins(same),
            mean(end.stars == 3 for end in same),
            long_messages(same),
        )
        terms, seen = ends[0].terms, mean(len(end.contact.signs) for end in same)
        figures = " | ".join(f"{share:.1%}" for share in shares)
        yield f"| {mission} | {terms.goal} / {terms.rounds} | {figures} | {seen:.1f} |"


if __name__ == "__main__":
    count, *chosen = map(int, sys.argv[1:] or [str(PLAYS)])
    for line in lines(count, chosen or NUMBERS):
        print(line, flush=True)
