"""How one phase leads to the next. Whoever calls these has checked that the step is legal."""

from collections.abc import Sequence
from dataclasses import replace

from signaltable.games.first_contact.actions import DealField, Word
from signaltable.games.first_contact.history import Ballot, LookEvent, Mark, Message, NewField, Question
from signaltable.games.first_contact.signs import SignRecord, Use
from signaltable.games.first_contact.state import PastField, State


def answer(state: State, word: Word) -> State:
    signs, (mark,) = _show(state, [word])
    question = Question(state.round, state.mover, state.question, mark.sign)
    signs[mark.sign] = replace(signs[mark.sign], answered=(*signs[mark.sign].answered, state.question))
    return _next_move(replace(state, signs=tuple(signs), history=(*state.history, question)))


def send(state: State, words: Sequence[Word], meant: int | None) -> State:
    signs, marks = _show(state, words)
    message = Message(state.round, state.mover, marks)
    for mark in dict.fromkeys(marks):
        use = Use(len(state.history), mark.negated, ())
        signs[mark.sign] = replace(signs[mark.sign], uses=(*signs[mark.sign].uses, use))
    history = (*state.history, message)
    return replace(state, phase="vote", signs=tuple(signs), history=history, meant=(*state.meant, meant))


def _show(state: State, words: Sequence[Word]) -> tuple[list[SignRecord], tuple[Mark, ...]]:
    """The signs once these words have been seen, and the words as earthlings see them."""
    signs, marks = list(state.signs), []
    for word in words:
        traits = [] if word.drawing else [sign.trait for sign in signs]  # every drawing is a new sign
        marks.append(Mark(traits.index(word.trait) if word.trait in traits else len(signs), word.negated))
        if word.trait not in traits:
            signs.append(SignRecord(word.trait, word.drawing))
    return signs, tuple(marks)


def vote(state: State, ballot: Ballot) -> State:
    state = replace(state, ballots=(*state.ballots, ballot))
    return open_votes(state) if len(state.present(state.earthlings)) == 1 else state


def open_votes(state: State) -> State:
    cast = {ballot.seat: ballot for ballot in state.ballots}
    votes = tuple(cast[seat] for seat in state.present(state.earthlings))
    delivered = tuple(sorted({vote.cell for vote in votes}.intersection(state.wanted(state.mover))))
    # Nobody can look during a vote, so its message is still the last event.
    *earlier, sent = state.history
    assert isinstance(sent, Message)
    opened = replace(sent, votes=votes, delivered=delivered)
    state = replace(state, history=(*earlier, opened))
    return _next_move(_with_delivery(state, opened) if delivered else state)


def _with_delivery(state: State, message: Message) -> State:
    signs, event = list(state.signs), len(state.history) - 1
    for sign in {mark.sign for mark in message.marks}:
        uses = (
            replace(use, delivered=message.delivered) if use.event == event else use
            for use in signs[sign].uses
        )
        signs[sign] = replace(signs[sign], uses=tuple(uses))
    return replace(state, signs=tuple(signs), deliveries=(*state.deliveries, message))


def look(state: State, seat: int) -> State:
    seen = state.question_seen or (state.phase == "answer" and seat in state.aliens)
    history = (*state.history, LookEvent(state.round, seat))
    return replace(state, looker=seat, question_seen=seen, history=history)


def end_look(state: State) -> State:
    if state.looker is None and state.actor is not None:
        return replace(state, last_looks=(*state.last_looks, state.actor))
    return replace(state, looker=None)


def advance_look(state: State) -> State:
    return replace(state, step=state.step + 1, look_steps=state.look_steps + 1)


def keep_look(state: State) -> State:
    """The state after a phone's move during a look on the tablet. The look goes on, until a vote."""
    if state.looker is None:
        return state
    if state.phase not in ("question", "answer", "message"):
        return replace(state, looker=None)
    return advance_look(
        replace(state, question_seen=state.phase == "answer" and state.looker in state.aliens)
    )


def advance(state: State) -> State:
    """The state after a public event: `step` is one higher, and turns that nobody can play are skipped."""
    state = replace(state, step=state.step + 1, look_steps=0)
    while state.phase in ("question", "message", "vote", "open") and _is_skipped(state):
        state = _next_move(state)
    if state.phase in ("vote", "open"):
        return replace(state, phase="open" if state.next_voter is None else "vote")
    if state.phase == "check" and state.actor is None:
        return replace(state, phase="deal")
    if state.phase == "last_look" and state.actor is None:
        return replace(state, phase="over")
    return state


def _is_skipped(state: State) -> bool:
    # With Equal turns an alien can get all five items, leave before the phase ends, and come back.
    return state.players[state.mover].away or (state.phase == "message" and not state.wanted(state.mover))


def _next_move(state: State) -> State:
    """The state at the next question or message, or at the field's end if an alien has enough items."""
    place = (state.place + 1) % len(state.order)
    if state.goal_reached and (place == 0 or not state.options.equal_turns):
        is_last = state.field_number == state.options.fields
        return end_play(state) if is_last else replace(_cleared(state), phase="check")
    return replace(
        _cleared(state),
        phase="question" if place < len(state.earthlings) else "message",
        place=place,
        round=state.round + (place == 0),
    )


def end_play(state: State) -> State:
    return replace(_cleared(state), phase="last_look", last_looks=())


def next_field(state: State, dealt: DealField) -> State:
    aliens = (*state.aliens[1:], state.aliens[0])
    if len(aliens) == 2 and state.field_number == 2:
        aliens = tuple(sorted(aliens, key=lambda alien: _standing(state, alien)))
    return replace(
        state,
        aliens=aliens,
        deal=replace(state.deal, field=state.deal.field + dealt.field, needs=dealt.needs),
        past=(*state.past, PastField(state.aliens, state.deal.needs)),
        history=(*state.history, NewField(state.round + 1, aliens[0], state.field_number + 1)),
        phase="question",
        round=state.round + 1,
        place=0,
        last_looks=(),
    )


def _standing(state: State, alien: int) -> tuple[int, int]:
    """Lower is further behind: by items, and then by the wrong votes on its messages."""
    own = [message for message in state.messages if message.seat == alien]
    return state.scores[alien], sum(len(message.rewarded) - len(message.votes) for message in own)


def _cleared(state: State) -> State:
    return replace(state, question=(), question_seen=False, ballots=())
