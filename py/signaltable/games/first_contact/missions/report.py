"""A mission as JSON: First Contact's report, with the mission's terms and result."""

from signaltable.core import codec
from signaltable.games.first_contact.missions.state import PEOPLE, State
from signaltable.games.first_contact.report import report as contact_report
from signaltable.games.first_contact.state import CELLS


def report(state: State) -> codec.Json:
    made, terms = contact_report(state.contact), state.terms
    fields = made.get("fields", [made])
    examples = fields[0]["turns"][: terms.examples]
    del fields[0]["turns"][: terms.examples]
    questions = (turn for field in fields for turn in field["turns"] if turn["kind"] == "question")
    for turn, cells in zip(questions, state.asked, strict=True):
        turn["pointed_at"], turn["cells"] = turn["cells"], [cell % CELLS for cell in cells]
    return made | {
        "alien_winners": [],
        "earthling_winners": [],
        "mission": state.mission,
        "people": PEOPLE,
        "terms": codec.encode(terms),
        "examples": {example["answer"]: example["cells"] for example in examples},
        "riddle": state.riddle or None,
        "rounds_allowed": terms.rounds,
        "wrong_votes": state.wrong_votes,
        "won": state.won,
        "stars": state.stars,
    }
