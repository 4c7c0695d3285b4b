"""A match as JSON for outside tools."""

from signaltable.core.codec import Json
from signaltable.games.first_contact import notes
from signaltable.games.first_contact.actions import Notes
from signaltable.games.first_contact.history import Message, NewField, Question
from signaltable.games.first_contact.result import alien_winners, earthling_winners
from signaltable.games.first_contact.state import CELLS, PastField, State


def report(state: State) -> Json:
    deal, earthlings, fields = state.deal, state.earthlings, _fields(state)
    return {
        "game": "first_contact",
        "level": state.options.level,
        "players": [player.title for player in state.players],
        "aliens": fields[0]["aliens"],
        "earthlings": list(earthlings),
        "goal": state.options.items_to_win,
        **(_expedition(state, fields) if state.options.expedition else fields[0]),
        "language": list(deal.language),
        "given": list(deal.given),
        "notes": {str(seat): _meant(state, notes.given(state) + state.notes[seat]) for seat in earthlings},
        "tokens": {str(seat): state.scores[seat] for seat in earthlings},
        "decoded": {str(seat): notes.decoded(state, seat) for seat in earthlings},
        "alien_winners": list(alien_winners(state)),
        "earthling_winners": list(earthling_winners(state)),
        "house_rules": list(state.options.house_rules),
        "round": state.round,
        "left": [seat for seat, player in enumerate(state.players) if player.away],
        "ended_early": state.ended_early,
    }


def _fields(state: State) -> list[Json]:
    fields: list[Json] = [
        {
            "aliens": list(each.aliens),
            "field": list(state.deal.field[nth * CELLS : (nth + 1) * CELLS]),
            "needs": {
                str(alien): _places(cells) for alien, cells in zip(each.aliens, each.needs, strict=False)
            },
            "turns": [],
        }
        for nth, each in enumerate((*state.past, PastField(state.aliens, state.deal.needs)))
    ]
    turns, meant = fields[0]["turns"], iter(state.meant)
    for event in state.history:
        if isinstance(event, NewField):
            turns = fields[event.number - 1]["turns"]
        elif isinstance(event, Question):
            turns.append(_question(state, event))
        elif isinstance(event, Message):
            turns.append(_message(state, event, next(meant)))
    return fields


def _expedition(state: State, fields: list[Json]) -> Json:
    checks = [
        {
            "seat": each.seat,
            "after_field": each.field,
            "notes": _meant(state, each.notes),
            "right": each.right,
        }
        for each in state.checks
    ]
    return {
        "expedition": True,
        "fields": fields,
        "items": {str(alien): state.scores[alien] for alien in fields[0]["aliens"]},
        "seen": list(dict.fromkeys(sign.trait for sign in state.signs)),
        "checks": checks,
    }


def _places(cells: tuple[int, ...]) -> list[int]:
    """Each field of a report has the cells 0–24."""
    return [cell % CELLS for cell in cells]


def _question(state: State, event: Question) -> Json:
    answer = state.signs[event.sign].trait
    return {"kind": "question", "seat": event.seat, "cells": _places(event.cells), "answer": answer}


def _message(state: State, event: Message, meant: int | None) -> Json:
    return {
        "kind": "message",
        "seat": event.seat,
        "traits": [("!" if mark.negated else "") + state.signs[mark.sign].trait for mark in event.marks],
        "meant": None if meant is None else meant % CELLS,
        "votes": {str(vote.seat): vote.cell % CELLS for vote in event.votes},
        "delivered": _places(event.delivered),
    }


def _meant(state: State, pinned: Notes) -> dict[str, str]:
    return {note.trait: state.signs[note.sign].trait for note in pinned}
