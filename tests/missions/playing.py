"""Missions played through the rules."""

from random import Random

from signaltable import deck
from signaltable.core.actions import Refusal
from signaltable.core.card_pool import CardPool
from signaltable.games.first_contact.actions import Vote
from signaltable.games.first_contact.missions.game import GAME
from signaltable.simulate import new_match

POOL = CardPool(deck.card_ids())


def dealt(mission, seed=1):
    return new_match(GAME, 1, mission=mission).deal(POOL, Random(seed))


def play(match, kind, *fields):
    return match.must_play(kind(match.turn.key, *fields)).deal(POOL, Random(1))


def refusal(match, kind, *fields):
    after = match.play(kind(match.turn.key, *fields))
    return after.cause if isinstance(after, Refusal) else None


def until(match, phase):
    """Bots play every seat up to this phase."""
    while match.state.contact.phase != phase:
        match = match.must_play(match.bot_move(match.turn.actor, Random(1)))
    return match


def vote_for(state, *, right):
    contact = state.contact
    spent = (*contact.wanted(contact.mover), *contact.markers, *GAME.view(state, None).refused)
    return contact.meant[-1] if right else next(cell for cell in contact.cells if cell not in spent)


def votes(match, pattern):
    """A round for each letter: "y" for the card that was meant, and "n" for a wrong one."""
    for letter in pattern:
        match = until(match, "vote")
        match = play(match, Vote, vote_for(match.state, right=letter == "y"))
    return match
