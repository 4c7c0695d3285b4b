"""Bots for both sides. They see a seat's view and the deck's labels, and nothing else."""

from random import Random

from signaltable import deck
from signaltable.core.actions import Action
from signaltable.games.first_contact.actions import Answer, Ask, EndLook, Send, Vote
from signaltable.games.first_contact.bots import alien, earthling
from signaltable.games.first_contact.bots.reading import Labels, Reading, Sense
from signaltable.games.first_contact.view import View

# Weaker bots overlook some of what has happened, as people do.
_ATTENTION = {"novice": 0.65, "keen": 0.85, "expert": 1.0}


def bot_move(view: View, seat: int, rng: Random, labels: Labels = deck.labels) -> Action:
    sense = Sense(view, labels)
    if view.task == "answer":
        return Answer(view.key, alien.answer(sense, view.question, rng))
    attention = _ATTENTION[view.players[seat].bot or "expert"]
    reading = Reading(view, sense, [event for event in view.history if rng.random() < attention])
    match view.phase if view.looker is None else "look":
        case "question":
            return Ask(view.key, earthling.question(reading, rng))
        case "message":
            return Send(view.key, alien.message(reading, rng))
        case "vote":
            return Vote(view.key, earthling.vote(reading, rng), earthling.notes(reading, least=0.3))
    return EndLook(view.key, earthling.notes(reading, least=0) if seat in view.earthlings else None)
