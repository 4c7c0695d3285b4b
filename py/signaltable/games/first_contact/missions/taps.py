"""What a tap does in a mission. Those that are not listed here are First Contact's.

trait TRAIT     in a message: add the word, or take it out
confirm         when the message comes first: bring the one card that is picked, ask about several, or
                with none strike a match
done            have the letter translated
"""

from dataclasses import replace

from signaltable.core.actions import Action
from signaltable.core.turns import Tap
from signaltable.games.first_contact import draft as contact_draft
from signaltable.games.first_contact import taps
from signaltable.games.first_contact.actions import Ask, Vote
from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.missions.actions import StrikeMatch
from signaltable.games.first_contact.missions.view import View


def clean_draft(view: View, draft: Draft) -> Draft:
    draft = contact_draft.clean_draft(view.contact, draft)
    if _within_terms(view, draft):
        return draft
    first = view.unfinished
    if first and first.meant is not None:
        return Draft(draft.stamp, (first.meant,), words=first.words)
    return Draft(draft.stamp)


def _within_terms(view: View, draft: Draft) -> bool:
    if draft.trait in view.unteachable or any(word.trait in view.used_up for word in draft.words):
        return False
    if first := view.unfinished:
        return draft.cells == (first.meant,) and first.words in (draft.words, draft.words[:-1])
    return (
        len(draft.cells) <= (view.terms.longest_question if view.may_ask else 1)
        and set(draft.cells) <= set(view.in_play)
        and len(draft.words) <= view.terms.longest_message
    )


def ready(view: View, draft: Draft) -> Action | None:
    """The move that `confirm` would make. A message must say which need it means."""
    contact, cells = view.contact, draft.cells
    if not view.terms.message_first:
        return taps.ready(contact, draft) if contact.task != "message" or cells else None
    if contact.task == "question" and len(cells) == 1 and cells[0] not in view.refused:
        return Vote(contact.key, cells[0])
    if view.unseen and not cells:
        return StrikeMatch(contact.key)
    is_question = contact.task == "question" and view.can_ask(cells)
    return Ask(contact.key, cells) if is_question else None


def tap(view: View, draft: Draft, tap: Tap) -> tuple[Draft, Action | None]:
    said, before = [word.trait for word in draft.words], draft
    match tap.action:
        case "confirm":
            move = ready(view, draft)
            return Draft(draft.stamp) if move else draft, move
        case "trait" if tap.arg in said:
            tap = Tap("remove", str(said.index(tap.arg)))
        case "cell" if not view.may_ask:  # so one card takes another's place
            before = replace(draft, cells=())
    after, action = taps.tap(view.contact, before, tap)
    return (after, action) if _within_terms(view, after) else (draft, None)
