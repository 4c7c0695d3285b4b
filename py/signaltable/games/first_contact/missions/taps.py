"""What a tap does in a mission. Those that are not listed here are First Contact's.

trait TRAIT     in a message: add the word, or take it out
"""

from signaltable.core.actions import Action
from signaltable.core.turns import Tap
from signaltable.games.first_contact import draft as contact_draft
from signaltable.games.first_contact import taps
from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.missions.view import View


def clean_draft(view: View, draft: Draft) -> Draft:
    draft = contact_draft.clean_draft(view.contact, draft)
    return draft if _within_terms(view, draft) else Draft(draft.stamp)


def _within_terms(view: View, draft: Draft) -> bool:
    return len(draft.cells) <= view.terms.longest_question and len(draft.words) <= view.terms.longest_message


def ready(view: View, draft: Draft) -> bool:
    """Whether `confirm` applies. A message must say which need it means."""
    return taps.ready(view.contact, draft) is not None and (
        view.contact.task != "message" or bool(draft.cells)
    )


def tap(view: View, draft: Draft, tap: Tap) -> tuple[Draft, Action | None]:
    contact, said = view.contact, [word.trait for word in draft.words]
    match tap.action:
        case "confirm" if not ready(view, draft):
            return draft, None
        case "trait" if tap.arg in said:
            tap = Tap("remove", str(said.index(tap.arg)))
    after, action = taps.tap(contact, draft, tap)
    return (after, action) if _within_terms(view, after) else (draft, None)
