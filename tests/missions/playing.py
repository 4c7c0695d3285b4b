"""Missions played through the rules."""

import json
from functools import cache
from itertools import combinations
from random import Random

from app.tablets import fixture
from signaltable import deck
from signaltable.core.actions import Refusal
from signaltable.core.card_pool import CardPool
from signaltable.core.match import Match
from signaltable.games.first_contact.actions import Ask, Vote
from signaltable.games.first_contact.missions.actions import StrikeMatch
from signaltable.games.first_contact.missions.game import GAME
from signaltable.games.first_contact.missions.terms import MISSIONS, NUMBERS
from signaltable.simulate import new_match
from signaltable.storage import saves

POOL = CardPool(deck.card_ids())
MESSAGE_FIRST = [number for number in NUMBERS if MISSIONS[number - 1].message_first]


@cache
def dealt(mission, seed=1):
    return new_match(GAME, 1, mission=mission).deal(POOL, Random(seed))


@cache
def old_saves():
    """By mission, one that version 3 saved."""
    texts = json.loads(fixture(3, "variants-storage")).values()
    found = (saves.read(text) for text in texts if '"DealMission"' in text)
    return {save.match.state.mission: save for save in found}


def dealt_by_version_3(mission):
    match = old_saves()[mission].match
    return Match.must_begin(GAME, match.players, match.options).replay(match.log[:1])


def play(match, kind, *fields):
    return match.must_play(kind(match.turn.key, *fields)).deal(POOL, Random(1))


def refusal(match, kind, *fields):
    after = match.play(kind(match.turn.key, *fields))
    return after.cause if isinstance(after, Refusal) else None


def until(match, phase):
    """Bots play every seat up to this phase."""
    while match.state.contact.phase != phase:
        match = match.must_play(match.bot_move(match.turn.actor, Random(1))).deal(POOL, Random(1))
    return match


def bringing_phase(state):
    return "question" if state.terms.message_first else "vote"


def vote_for(state, *, right):
    contact = state.contact
    spent = (*contact.wanted(contact.messages[-1].seat), *contact.markers, *GAME.view(state, None).refused)
    wrong = (cell for cell in contact.cells if cell not in spent)
    return contact.meant[-1] if right else next(wrong)


def votes(match, pattern):
    """A move for each letter: "y" brings the card that was meant, "n" a wrong one, and "?" asks."""
    for letter in pattern:
        match = until(match, bringing_phase(match.state))
        if letter == "?":
            match = play(match, Ask, question(match, lambda reply: not reply.is_shrug))
        else:
            match = play(match, Vote, vote_for(match.state, right=letter == "y"))
    return match


def askable(match):
    """Each of the shortest questions that can be asked now."""
    view = GAME.view(match.state, None)
    return filter(view.can_ask, combinations(view.in_play, view.terms.shortest_question))


def questions(match):
    """Each of those with its reply. Of three pairs, that is the last one's."""
    return ((cells, answered(match, cells).state.replies[-1]) for cells in askable(match))


def replies(match):
    return (reply for _, reply in questions(match))


def answered(match, cells):
    asked = play(match, Ask, cells)
    return play(asked, StrikeMatch) if asked.state.unseen else asked


def question(match, is_wanted):
    return next(cells for cells, reply in questions(match) if is_wanted(reply))
