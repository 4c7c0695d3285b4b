"""A mission as JSON: First Contact's report, with the mission's terms and result."""

from signaltable.core import codec
from signaltable.games.first_contact.history import NewField, Question
from signaltable.games.first_contact.missions.state import PEOPLE, Reply, State
from signaltable.games.first_contact.report import report as contact_report
from signaltable.games.first_contact.state import CELLS

_PLAIN_MISSIONS = range(1, 4)


def report(state: State) -> codec.Json:
    made, terms = contact_report(state.contact), state.terms
    fields = made.get("fields", [made])
    examples = fields[0]["turns"][: terms.examples]
    for field, turns in zip(fields, _turns(state, fields), strict=True):
        field["turns"] = turns
    if terms.message_first:
        pictures = {trait: card for each in state.requests for trait, card in each.new.items()}
        made |= {"questions_allowed": terms.allowance, "questions_spent": state.spent, "pictures": pictures}
    if terms.phrase_book:
        made["phrase_book"] = {
            trait: entry for each in state.requests for trait, entry in each.phrase_book.items()
        }
    return made | {
        "alien_winners": [],
        "earthling_winners": [],
        "mission": state.mission or None,
        "daily": state.day or None,
        "people": PEOPLE,
        # The report keeps a key of earlier versions, in which it was a term of every later mission.
        "terms": codec.encode(terms) | {"subtle": state.mission not in _PLAIN_MISSIONS},
        "examples": {example["answer"]: example["cells"] for example in examples},
        "riddle": state.riddle or None,
        "rounds_allowed": terms.rounds,
        "wrong_votes": state.wrong_votes,
        "won": state.won,
        "stars": state.stars,
    }


def _turns(state: State, fields: list[codec.Json]) -> list[list[codec.Json]]:
    """For each field, First Contact's turns without the examples, and with the replies in their places."""
    told, asked = (turn for field in fields for turn in field["turns"]), iter(state.asked)
    turns = [[_reply(state, reply) for reply in state.replies if not reply.after]]
    for count, event in enumerate(state.contact.history, 1):
        if isinstance(event, NewField):
            turns.append([])
        elif not isinstance(event, Question):
            turns[-1].append(next(told))
        elif (turn := next(told)) and count > state.terms.examples:
            whole = {"cells": [cell % CELLS for cell in next(asked)], "pointed_at": turn["cells"]}
            turns[-1].append(turn | whole | {"answers": [turn["answer"]], "shrug": False})
        turns[-1] += [_reply(state, reply) for reply in state.replies if reply.after == count]
    return turns


def _reply(state: State, reply: Reply) -> codec.Json:
    signs = reply.said if reply.overheard is None else (reply.overheard,)
    answers = [state.contact.signs[sign].trait for sign in signs]
    cells = [cell % CELLS for cell in reply.cells]
    return {
        "kind": "question",
        "seat": PEOPLE,
        "cells": cells,
        "answer": next(iter(answers), None),
        "answers": answers,
        "pointed_at": cells if answers else [],
        "shrug": reply.is_shrug,
        **({"tears": True} if reply.tears else {}),
    }
