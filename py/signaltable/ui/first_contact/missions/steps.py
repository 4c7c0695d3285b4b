"""One step of a mission's round, and what its questions and messages share."""

from typing import NamedTuple

from signaltable.games.first_contact.actions import Vote
from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.missions.taps import ready
from signaltable.games.first_contact.missions.view import View
from signaltable.session.model import MatchModel
from signaltable.ui.first_contact import parts
from signaltable.ui.first_contact.characters import Mood
from signaltable.ui.first_contact.field import field
from signaltable.ui.icons import Icon
from signaltable.ui.language import _
from signaltable.ui.screen import Cue
from signaltable.ui.tags import Node
from signaltable.ui.turn_banner import thinking

Model = MatchModel[View, Draft]


class Step(NamedTuple):
    """What the screen has in one step of a round."""

    key: str  # a new one restarts the animation of `words`
    prompt: str
    words: Node
    main: Node  # the field, or what takes its place
    confirm: Node = None
    spoken: str = ""
    cue: Cue = ""
    pinning: int | None = None  # the sign that has just arrived
    side_first: bool = False  # on a phone
    mood: Mood = "curious"


def confirm(model: Model, text: str, icon: Icon) -> Node:
    view, draft = model.view, model.draft
    move = ready(view, draft)
    card = isinstance(move, Vote) and parts.minis(view.contact.field, draft.cells, 1)
    return parts.confirm(text, icon, ready=move is not None, card=card)


def waiting(view: View) -> Step:
    contact = view.contact
    prompts = {
        "question": _("The earthling is choosing cards…"),
        "answer": _("The guest is looking at your cards…"),
    }
    prompt = prompts.get(contact.phase) or _("Now the guest asks for something…")
    return Step(
        contact.key, prompt, thinking(), field(contact, turned=contact.question, refused=view.refused)
    )
