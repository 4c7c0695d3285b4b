"""A match as JSON for outside tools."""

from signaltable.core.codec import Json
from signaltable.games.first_contact import notes
from signaltable.games.first_contact.history import LookEvent, Message, Question
from signaltable.games.first_contact.result import alien_winners, earthling_winners
from signaltable.games.first_contact.state import State


def report(state: State) -> Json:
    deal, earthlings = state.deal, state.earthlings
    return {
        "game": "first_contact",
        "level": state.options.level,
        "players": [player.title for player in state.players],
        "aliens": list(state.aliens),
        "earthlings": list(earthlings),
        "field": list(deal.field),
        "goal": state.options.items_to_win,
        "needs": {str(alien): list(cells) for alien, cells in zip(state.aliens, deal.needs, strict=False)},
        "turns": [_turn(state, event) for event in state.history if not isinstance(event, LookEvent)],
        "language": list(deal.language),
        "given": list(deal.given),
        "notes": {str(seat): _notes(state, seat) for seat in earthlings},
        "tokens": {str(seat): state.scores[seat] for seat in earthlings},
        "decoded": {str(seat): notes.decoded(state, seat) for seat in earthlings},
        "alien_winners": list(alien_winners(state)),
        "earthling_winners": list(earthling_winners(state)),
        "house_rules": list(state.options.house_rules),
        "round": state.round,
        "left": [seat for seat, player in enumerate(state.players) if player.away],
        "ended_early": state.ended_early,
    }


def _turn(state: State, event: Question | Message) -> Json:
    if isinstance(event, Question):
        answer = state.signs[event.sign].trait
        return {"kind": "question", "seat": event.seat, "cells": list(event.cells), "answer": answer}
    return {
        "kind": "message",
        "seat": event.seat,
        "traits": [("!" if mark.negated else "") + state.signs[mark.sign].trait for mark in event.marks],
        "votes": {str(vote.seat): vote.cell for vote in event.votes},
        "delivered": list(event.delivered),
    }


def _notes(state: State, seat: int) -> dict[str, str]:
    return {note.trait: state.signs[note.sign].trait for note in notes.given(state) + state.notes[seat]}
