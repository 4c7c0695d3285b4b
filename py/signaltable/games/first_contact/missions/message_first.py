"""Missions in which the message comes first. Answers follow from the deal, so they are not logged.

The match of First Contact stays in its phase "question" while a message waits. Its phase "message" is the
moment after a delivery, and "check" is the letter.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from signaltable import deck
from signaltable.core.actions import Move, Refusal
from signaltable.games.first_contact import flow, rules
from signaltable.games.first_contact.actions import Ask, DealField, EndLook, Vote
from signaltable.games.first_contact.causes import Refused
from signaltable.games.first_contact.history import Ballot
from signaltable.games.first_contact.missions.actions import DealRequests, NextMessage, Request, StrikeMatch
from signaltable.games.first_contact.missions.requests import suits_phrase_book
from signaltable.games.first_contact.missions.state import (
    PEOPLE,
    Reply,
    State,
    are_grades,
    as_shown,
    before_the_deal,
)
from signaltable.games.first_contact.signs import SignRecord
from signaltable.games.first_contact.state import CELLS, NEEDS
from signaltable.games.first_contact.state import State as ContactState


def deal(state: State, action: DealRequests) -> State | Refused:
    terms, dealt = action.terms, action.deal
    blank = before_the_deal(state.contact.players, terms)
    # First Contact checks the field and the language, and wants five needs for each alien.
    any_needs = tuple(tuple(range(nth * NEEDS, (nth + 1) * NEEDS)) for nth in range(terms.aliens))
    contact = rules.apply(blank, replace(dealt, field=dealt.field[:CELLS], needs=any_needs, given=()))
    if isinstance(contact, Refusal):
        return contact
    first_field = replace(
        contact.deal, given=dealt.given, needs=_needs(action.requests[: terms.items], blank)
    )
    state = replace(
        state,
        terms=terms,
        contact=replace(contact, deal=first_field, signs=tuple(map(SignRecord, dealt.given)), round=0),
        grades=action.grades,
        riddle=action.riddle,
        cards=dealt.field,
        requests=action.requests,
    )
    return _show_message(state) if _is_sound(state) else Refusal("bad_deal")


def _is_sound(state: State) -> bool:
    """Whether the deal keeps to its terms, and each message is true of its card."""
    terms, dealt, requests = state.terms, state.contact.deal, state.requests
    if not (
        terms.message_first
        and (terms.aliens == 1 or terms.fields == 1)
        and len(state.cards) == CELLS * terms.fields
        and all(state.cards)
        and are_grades(state.grades, len(state.cards))
        and len(set(dealt.given).intersection(dealt.language)) == len(dealt.given) == terms.given
        and len({each.cell for each in requests}) == len(requests) == terms.goal
        and bool(state.riddle) == terms.riddle
    ):
        return False
    heard = set(dealt.given)
    for nth, request in enumerate(requests):
        traits = {word.trait for word in request.words}
        if not (
            request.cell // CELLS == nth // terms.items
            and len(traits) == len(request.words) == len(request.pictures) <= terms.longest_message
            and all(rules.is_word(word, dealt.language, state.contact.options) for word in request.words)
            and request.new.keys() == traits - heard
            and request.new.keys() - {state.riddle}
            and (not terms.riddle or state.riddle in traits)
            and len(request.entries) == (len(request.new) if terms.phrase_book else 0)
            and set(request.entries) <= set(dealt.language)
            and suits_phrase_book(tuple(word.trait for word in request.words), request.entries)
            and all(
                state.grade(request.cell, word.trait) == (0 if word.negated else deck.CLEARLY)
                for word in request.words
            )
        ):
            return False
        heard |= traits
    return True


def _needs(requests: tuple[Request, ...], contact: ContactState) -> tuple[tuple[int, ...], ...]:
    """Aliens take turns."""
    aliens = len(contact.aliens)
    return tuple(tuple(each.cell for each in requests[nth::aliens]) for nth in range(aliens))


def apply(state: State, move: Move) -> State | Refused:
    contact = state.contact
    if move.turn != contact.key:
        return Refusal("stale")
    state = replace(state, contact=replace(contact, step=contact.step + 1))
    match contact.phase, move:
        case "question", Ask():
            return _ask(state, move.cells)
        case "question", StrikeMatch() if state.unseen:
            match = state.terms.matches - state.matches_left + 1
            asked = (Reply(len(contact.history), each.cells, match=match) for each in state.unseen)
            return reduce(_answer, asked, replace(state, unseen=()))
        case "question", Vote(notes=None):
            return _bring(state, move.cell)
        case "message", NextMessage():
            return _show_message(_on_its_field(state))
        case "check", EndLook(notes=None):
            return replace(state, contact=replace(state.contact, phase="over"))
    return Refusal("not_now")


def struck_out(contact: ContactState) -> tuple[int, ...]:
    """The wrong cards since the last delivery."""
    messages = contact.messages
    since = messages.index(contact.deliveries[-1]) + 1 if contact.deliveries else 0
    return tuple(vote.cell for message in messages[since:] for vote in message.votes)


def _ask(state: State, cells: tuple[int, ...]) -> State | Refused:
    contact, terms = state.contact, state.terms
    if not state.may_ask:
        return Refusal("not_now")
    in_play = rules.are_cells(cells, contact.cells) and contact.markers.keys().isdisjoint(cells)
    has_size = terms.shortest_question <= len(cells) <= terms.longest_question
    if not (in_play and has_size and state.held in (None, *cells)):
        return Refusal("bad_question")
    asked = [Reply(len(contact.history), each) for each in terms.questions_in(as_shown(cells, state.held))]
    return replace(state, unseen=(*state.unseen, *asked)) if terms.matches else reduce(_answer, asked, state)


def _answer(state: State, asked: Reply) -> State:
    contact, cells = state.contact, asked.cells

    def grades_of(trait: str) -> list[int]:
        return [state.grade(cell, trait) for cell in cells]

    if state.terms.tears and deck.CLEARLY in grades_of(state.riddle):
        return replace(state, replies=(*state.replies, replace(asked, tears=True)))
    grades = {trait: grades_of(trait) for trait in asked_about(state)}
    if deck.SOMEWHAT in map(min, grades.values()):
        return replace(state, replies=(*state.replies, asked))
    said = [trait for trait in grades if all(grades[trait])]
    not_said = [trait for trait in grades if trait not in said]
    heard = [sign.trait for sign in contact.signs]
    later = (trait for each in state.requests for trait in each.new if trait not in heard)
    overheard = [] if said else [trait for trait in later if min(grades_of(trait)) == deck.CLEARLY][:1]
    contact = _with_signs(contact, overheard)
    signs = tuple(
        replace(sign, answered=(*sign.answered, cells)) if sign.trait in said + overheard else sign
        for sign in contact.signs
    )
    reply = replace(
        asked,
        said=tuple(map(heard.index, said)),
        not_said=tuple(map(heard.index, not_said)),
        overheard=len(heard) if overheard else None,
    )
    return replace(state, contact=replace(contact, signs=signs), replies=(*state.replies, reply))


def asked_about(state: State) -> list[str]:
    """The traits that an answer tells of."""
    return [trait for request in state.on_show for trait in request.new if trait != state.riddle]


def _bring(state: State, cell: int) -> State | Refused:
    contact, terms = state.contact, state.terms
    if cell not in contact.cells or cell in (*contact.markers, *struck_out(contact)):
        return Refusal("bad_vote")
    request = state.on_show[0]
    only_need = replace(contact.deal, needs=((request.cell,),) * terms.aliens)
    opened = flow.open_votes(
        replace(contact, deal=only_need, place=_speakers_place(state), ballots=(Ballot(PEOPLE, cell),))
    )
    contact = replace(contact, history=opened.history, signs=opened.signs, deliveries=opened.deliveries)
    state = replace(state, contact=contact, unseen=() if cell in contact.markers else state.unseen)
    if state.won or state.lost:
        return replace(
            state, contact=replace(contact, phase="check" if state.won and terms.letter else "over")
        )
    if cell not in contact.markers:
        return _show_message(state)
    return replace(state, contact=replace(contact, phase="message", place=_speakers_place(state)))


def _speakers_place(state: State) -> int:
    return len(state.contact.earthlings) + state.delivered % state.terms.aliens


def _on_its_field(state: State) -> State:
    contact, requests = state.contact, state.requests[state.delivered :][: state.terms.items]
    if requests[0].cell in contact.cells:
        return state
    field = DealField(contact.key, state.cards[contact.cells.stop :][:CELLS], _needs(requests, contact))
    return replace(state, contact=replace(flow.next_field(contact, field), round=contact.round))


def _show_message(state: State) -> State:
    """Each card that is brought has its own copy of the message in the history, and its own round."""
    request, contact = state.requests[state.delivered], state.contact
    speaking = replace(contact, place=_speakers_place(state), round=contact.round + 1)
    sent = replace(flow.send(speaking, request.words, request.cell), phase="question", place=0)
    state = replace(state, contact=sent)
    return replace(state, contact=_with_signs(sent, (trait for each in state.on_show for trait in each.new)))


def _with_signs(contact: ContactState, traits: Iterable[str]) -> ContactState:
    heard = {sign.trait for sign in contact.signs}
    return replace(
        contact, signs=(*contact.signs, *(SignRecord(each) for each in traits if each not in heard))
    )
