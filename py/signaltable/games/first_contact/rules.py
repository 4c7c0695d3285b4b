"""What each move does, and which are refused."""

from collections.abc import Sequence
from dataclasses import replace

from signaltable.core.actions import Action, HostAction, Move, Refusal
from signaltable.core.players import Players
from signaltable.games.first_contact import drawing, host, notes
from signaltable.games.first_contact.actions import (
    Answer,
    Ask,
    Deal,
    EndLook,
    Look,
    OpenVotes,
    Pin,
    SeeQuestion,
    Send,
    Unpin,
    Vote,
    Withdraw,
    Word,
)
from signaltable.games.first_contact.flow import next_move, stepped
from signaltable.games.first_contact.history import Ballot, Glance, Mark, Message, Question
from signaltable.games.first_contact.options import GOALS, HEADS, LEVELS, Options, is_split, sides
from signaltable.games.first_contact.script import is_sound
from signaltable.games.first_contact.state import (
    CELLS,
    GIVEN,
    LONGEST_MESSAGE,
    LONGEST_QUESTION,
    NEEDS,
    TRAITS,
    Meant,
    State,
)


def start(players: Players, options: Options) -> State | Refusal:
    names = {player.name for player in players}
    if len(players) not in HEADS:
        return Refusal("head_count")
    if len(names) < len(players) or any(player.away for player in players):
        return Refusal("bad_players")
    if not is_split(options.aliens, players) or options.first not in names.difference(options.aliens):
        return Refusal("bad_split")
    if options.level not in LEVELS or options.goal not in (0, *GOALS):
        return Refusal("bad_options")
    if options.drawn and any(player.bot for player in players):
        return Refusal("drawn")
    return State(players, options, *sides(options, players), notes=((),) * len(players))


def apply(state: State, action: Action) -> State | Refusal:
    if state.stage == "over":
        return Refusal("game_over")
    if not isinstance(action, Move):
        return Refusal("unknown_action")
    if action.turn != state.key:
        return Refusal("stale")
    # These stay within the turn: a new key would drop the curtain, and show others that notes were made.
    if isinstance(action, Pin | Unpin):
        return notes.edit(state, action)
    if isinstance(action, SeeQuestion):
        return replace(state, question_seen=True) if is_unseen(state) else Refusal("out_of_turn")
    after = host.apply(state, action) if isinstance(action, HostAction) else _move(state, action)
    return after if isinstance(after, Refusal) else stepped(after)


def is_unseen(state: State) -> bool:
    """Whether lifting the curtain now would show the aliens a question for the first time."""
    return state.stage == "answer" and state.looker is None and not state.question_seen


def _move(state: State, move: Move) -> State | Refusal:
    match (state.stage if state.looker is None else "look"), move:
        case "deal", Deal():
            return _deal(state, move)
        case "question", Ask(cells=cells):
            if not 1 <= len(cells) <= LONGEST_QUESTION or not _are_cells(cells):
                return Refusal("bad_question")
            return replace(state, stage="answer", question=cells)
        case "answer", Withdraw() if state.may_withdraw:
            return replace(state, stage="question", question=())
        case "answer", Answer():
            return _answer(state, Word(move.trait, drawing=move.drawing))
        case "message", Send(words=words):
            return _send(state, words)
        case "vote", Vote():
            return _vote(state, move)
        case "open", OpenVotes():
            return _open_votes(state)
        case _, Look(seat=seat) if seat in state.may_look:
            seen = state.question_seen or (state.stage == "answer" and seat in state.aliens)
            history = (*state.history, Glance(state.round, seat))
            return replace(state, looker=seat, question_seen=seen, history=history)
        case "look" | "last_look", EndLook():
            return _end_look(state, move)
    return Refusal("out_of_turn")


def _are_cells(cells: Sequence[int]) -> bool:
    return len({cell for cell in cells if 0 <= cell < CELLS}) == len(cells)


def _are_ids(ids: Sequence[str], count: int) -> bool:
    return len(set(ids)) == len(ids) == count and all(ids)


def _deal(state: State, deal: Deal) -> State | Refusal:
    sound = (
        _are_ids(deal.field, CELLS)
        and _are_ids(deal.language, TRAITS)
        and _are_ids(deal.given, GIVEN if state.options.level == "easy" else 0)
        and set(deal.given) <= set(deal.language)
        and _are_ids([glyph.name for glyph in deal.glyphs], TRAITS)
        and all(map(is_sound, deal.glyphs))
        and [len(cells) for cells in deal.needs] == [NEEDS] * len(state.aliens)
        and _are_cells([cell for cells in deal.needs for cell in cells])
    )
    if not sound:
        return Refusal("bad_deal")
    return replace(state, deal=deal, stage="question", signs=tuple(map(Meant, deal.given)))


def is_word(word: Word, traits: Sequence[str], options: Options) -> bool:
    written = drawing.is_sound(word.drawing) if options.drawn else not word.drawing
    return written and word.trait in traits and (options.negation or not word.negated)


def _show(state: State, words: Sequence[Word]) -> tuple[tuple[Meant, ...], tuple[Mark, ...]]:
    """The signs once these words have been seen, and the words as earthlings see them."""
    signs, marks = list(state.signs), []
    for word in words:
        meant = Meant(word.trait, word.drawing)
        is_new = bool(word.drawing) or meant not in signs
        marks.append(Mark(len(signs) if is_new else signs.index(meant), word.negated))
        if is_new:
            signs.append(meant)
    return tuple(signs), tuple(marks)


def _answer(state: State, word: Word) -> State | Refusal:
    if not is_word(word, state.deal.language, state.options):
        return Refusal("bad_answer")
    signs, (mark,) = _show(state, [word])
    question = Question(state.round, state.mover, state.question, mark.sign)
    return next_move(replace(state, signs=signs, history=(*state.history, question)))


def _send(state: State, words: Sequence[Word]) -> State | Refusal:
    fits = 1 <= len(words) <= LONGEST_MESSAGE
    if not fits or not all(is_word(word, state.deal.language, state.options) for word in words):
        return Refusal("bad_message")
    signs, marks = _show(state, words)
    message = Message(state.round, state.mover, marks)
    return replace(state, stage="vote", signs=signs, history=(*state.history, message))


def _vote(state: State, vote: Vote) -> State | Refusal:
    voter = state.next_voter
    if voter is None or not _are_cells([vote.cell]) or vote.cell in state.markers:
        return Refusal("bad_vote")
    noted = notes.rewrite(state, vote.notes)
    if isinstance(noted, Refusal):
        return noted
    state = replace(noted, ballots=(*state.ballots, Ballot(voter, vote.cell)))
    return _open_votes(state) if len(state.present(state.earthlings)) == 1 else state


def _open_votes(state: State) -> State:
    cast = {ballot.seat: ballot for ballot in state.ballots}
    votes = tuple(cast[seat] for seat in state.present(state.earthlings))
    delivered = tuple(sorted({vote.cell for vote in votes}.intersection(state.wanted(state.mover))))
    # Nobody can look during a vote, so its message is still the last event.
    opened = replace(state.messages[-1], votes=votes, delivered=delivered)
    return next_move(replace(state, history=(*state.history[:-1], opened)))


def _end_look(state: State, end: EndLook) -> State | Refusal:
    noted = notes.rewrite(state, end.notes)
    if isinstance(noted, Refusal):
        return noted
    if state.looker is None and state.actor is not None:
        return replace(noted, last_looks=(*state.last_looks, state.actor))
    return replace(noted, looker=None)
