"""Missions that go in First Contact's rounds: questions, then a message, then a card."""

from dataclasses import replace

from signaltable import deck
from signaltable.core.actions import Move, Refusal
from signaltable.games.first_contact import flow, rules
from signaltable.games.first_contact.actions import Answer, Ask, Send, Vote, Word
from signaltable.games.first_contact.causes import Refused
from signaltable.games.first_contact.missions.actions import DealMission, DealNextField, HoldUp, Shrug
from signaltable.games.first_contact.missions.state import Reply, State, are_grades, before_the_deal
from signaltable.games.first_contact.signs import SignRecord
from signaltable.games.first_contact.state import CELLS, LONGEST_QUESTION

EXAMPLES_ROUND = 0  # the examples are in the history as questions of this round


def deal(state: State, action: DealMission) -> State | Refused:
    terms, deal, examples = action.terms, action.deal, action.examples
    contact = rules.apply(before_the_deal(state.contact.players, terms), replace(deal, given=()))
    if isinstance(contact, Refusal):
        return contact
    traits = [*deal.given, *(example.trait for example in examples), *filter(None, [action.riddle])]
    valid = (
        not terms.message_first
        and (len(deal.given), len(examples), bool(action.riddle))
        == (terms.given, terms.examples, terms.riddle)
        and len(set(traits).intersection(deal.language)) == len(traits)
        and all(1 <= len(each.cells) <= LONGEST_QUESTION for each in examples)
        and all(rules.are_cells(each.cells, contact.cells) for each in examples)
        and are_grades(action.grades, CELLS)
    )
    if not valid:
        return Refusal("bad_deal")
    shown = replace(contact, deal=deal, signs=tuple(map(SignRecord, deal.given)))
    for example in examples:
        showing = replace(shown, round=EXAMPLES_ROUND, place=len(contact.earthlings), question=example.cells)
        shown = flow.answer(showing, Word(example.trait))
    contact = replace(contact, deal=deal, signs=shown.signs, history=shown.history)
    return _on_its_round(
        replace(state, terms=terms, contact=contact, grades=action.grades, riddle=action.riddle)
    )


def _on_its_round(state: State) -> State:
    """With no questions, a round starts at its message."""
    if state.terms.questions or state.contact.phase != "question":
        return state
    return replace(
        state, contact=replace(state.contact, phase="message", place=len(state.contact.earthlings))
    )


def apply(state: State, move: Move) -> State | Refused:
    contact, terms = state.contact, state.terms
    match move:
        case DealNextField() if move.turn == contact.key:
            graded = replace(state, grades=state.grades + move.grades)
            return play(graded, move.deal) if are_grades(move.grades, CELLS) else Refusal("bad_deal")
        case Ask():
            return play(state, move) if len(move.cells) <= terms.longest_question else Refusal("bad_question")
        case Answer():
            return _answer(state, move)
        case Shrug() if move.turn == contact.key and contact.phase == "answer" and not terms.as_alien:
            again = replace(contact, phase="question", question=(), step=contact.step + 1)
            shrug = Reply(len(contact.history), contact.question)
            return replace(state, contact=again, replies=(*state.replies, shrug))
        case Send():
            return _send(state, move)
        case HoldUp() if contact.voter_of(move.turn) is not None or move.turn == contact.key:
            return _hold_up(state, move.cells)
        case Vote():
            voted = play(replace(state, sent=None, held_up=()), move)
            return voted if isinstance(voted, Refusal) else _after_vote(voted, contact.round)
    return Refusal("not_now")


def play(state: State, move: Move) -> State | Refused:
    after = rules.apply(state.contact, move)
    return after if isinstance(after, Refusal) else replace(state, contact=after)


def _answer(state: State, answer: Answer) -> State | Refused:
    """The alien points at the cards that its symbol clearly fits, so that no evidence is false."""
    before, question = state.contact, state.contact.question
    if answer.turn == before.key and answer.trait in unteachable(state):
        return Refusal("bad_answer")
    if answer.trait in before.deal.language and (state.terms.pointing or not state.terms.as_alien):
        # With no such card a bot shrugs. Older saves have an answer there, and replay as they were played.
        before = replace(before, question=_pointed_at(state, answer.trait) or question)
    contact = rules.apply(before, answer)
    if isinstance(contact, Refusal):
        return contact
    asked = (*state.asked, question)
    if len(asked) % state.terms.questions:
        contact = replace(contact, phase="question", place=0)
    return replace(state, contact=contact, asked=asked)


def _pointed_at(state: State, trait: str) -> tuple[int, ...]:
    return tuple(cell for cell in state.contact.question if state.grade(cell, trait) == deck.CLEARLY)


def unteachable(state: State) -> tuple[str, ...]:
    """The traits that fit no card of the question. None if that is all of them, so that play can go on."""
    contact = state.contact
    traits = contact.deal.language if state.terms.pointing and contact.phase == "answer" else ()
    unfit = tuple(trait for trait in traits if not _pointed_at(state, trait))
    return unfit if unfit != traits else ()


def _send(state: State, send: Send) -> State | Refused:
    """Once two cards are held up, the message is sent again with at most one more symbol."""
    valid = send.meant is not None and len(send.words) <= state.terms.longest_message
    if state.held_up and state.sent:
        first = state.sent[1]
        valid = send.meant == first.meant and first.words in (send.words, send.words[:-1])
    if any(word.trait in used_up(state) for word in send.words):
        valid = False
    return play(replace(state, sent=(state.contact, send)), send) if valid else Refusal("bad_message")


def used_up(state: State) -> tuple[str, ...]:
    """The traits that cannot be sent again."""
    return tuple(sign.trait for sign in state.contact.signs if sign.uses and state.terms.single_use)


def _hold_up(state: State, cells: tuple[int, int]) -> State | Refused:
    contact = state.contact
    if not (state.terms.as_alien and state.sent and contact.phase == "vote") or state.held_up:
        return Refusal("not_now")
    if not rules.are_cells(cells, contact.cells) or contact.markers.keys() & set(cells):
        return Refusal("bad_vote")
    return replace(state, contact=replace(state.sent[0], step=contact.step + 1), held_up=cells)


def _after_vote(state: State, round_: int) -> State:
    contact = state.contact
    if state.won or state.lost:
        contact = replace(contact, phase="over", round=round_)
    elif contact.phase == "check":  # no notes are put to the test between a mission's fields
        contact = replace(contact, phase="deal")
    return _on_its_round(replace(state, contact=contact))
