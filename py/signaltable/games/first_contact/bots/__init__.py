"""Bots for both sides. They see a seat's view and the deck's labels, and nothing else."""

from random import Random

from signaltable import deck
from signaltable.core.actions import Action
from signaltable.games.first_contact.actions import Answer, Ask, EndLook, Send, Vote
from signaltable.games.first_contact.bots import alien, earthling
from signaltable.games.first_contact.bots.beliefs import Beliefs, Labels, TraitFits
from signaltable.games.first_contact.view import View

# The chance of noticing each past event. Weaker bots overlook some, as people do.
_NOTICE_CHANCES = {"novice": 0.65, "keen": 0.85, "expert": 1.0}


def bot_move(view: View, seat: int, rng: Random, labels: Labels = deck.labels) -> Action:
    trait_fits = TraitFits(view, labels)
    if view.task == "answer":
        return Answer(view.key, alien.answer(trait_fits, view.question, rng))
    notice_chance = _NOTICE_CHANCES[view.players[seat].bot or "expert"]
    beliefs = Beliefs(view, trait_fits, [event for event in view.history if rng.random() < notice_chance])
    match view.phase if view.looker is None else "look":
        case "question":
            return Ask(view.key, earthling.question(beliefs, rng))
        case "message":
            return Send(view.key, alien.message(beliefs, rng))
        case "vote":
            return Vote(view.key, earthling.vote(beliefs, rng), earthling.notes(beliefs, min_chance=0.3))
    return EndLook(view.key, earthling.notes(beliefs, min_chance=0) if seat in view.earthlings else None)
