"""Which set-ups and actions are legal."""

from collections.abc import Sequence
from dataclasses import replace

from signaltable.core.actions import Action, HostAction, Move, Refusal
from signaltable.core.players import Players, Seat
from signaltable.games.first_contact import drawing, flow, host, notes
from signaltable.games.first_contact.actions import (
    Answer,
    Ask,
    CheckNotes,
    Deal,
    DealField,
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
from signaltable.games.first_contact.causes import Refused
from signaltable.games.first_contact.history import Ballot
from signaltable.games.first_contact.options import GOALS, LEVELS, PLAYER_COUNTS, Options, is_split, sides
from signaltable.games.first_contact.script import is_valid
from signaltable.games.first_contact.signs import SignRecord
from signaltable.games.first_contact.state import (
    CELLS,
    GIVEN,
    LONGEST_MESSAGE,
    LONGEST_QUESTION,
    NEEDS,
    TRAITS,
    State,
)


def start(players: Players, options: Options) -> State | Refused:
    keys = {player.key for player in players}
    if len(players) not in PLAYER_COUNTS:
        return Refusal("head_count")
    if len(keys) < len(players) or any(player.away for player in players):
        return Refusal("bad_players")
    if not is_split(options.aliens, players) or options.first not in keys.difference(options.aliens):
        return Refusal("bad_split")
    if options.level not in LEVELS or options.goal not in (0, *GOALS):
        return Refusal("bad_options")
    if options.drawn and any(player.bot for player in players):
        return Refusal("drawn")
    return State(players, options, *sides(options, players), notes=((),) * len(players))


def apply(state: State, action: Action) -> State | Refused:
    if state.phase == "over":
        return Refusal("match_over")
    if not isinstance(action, Move):
        return Refusal("not_now")
    # The key names the seat: a voter, a phone's notes, or else whoever has the open screen.
    seat: Seat | None = state.voter_of(action.turn)
    if isinstance(action, Pin | Unpin) and seat is None:
        seat = next((each for each in state.earthlings if action.turn == state.notes_key(each)), None)
        if seat is not None and not state.may_note(seat):
            return Refusal("not_now")
    if seat is None:
        is_move = isinstance(action, Ask | Answer | Send) and action.turn == state.move_key
        if action.turn != state.key and not is_move:
            return Refusal("stale")
        seat = state.open_screen
    # These keep the turn's key: a new one would close the curtain, and show others that notes were made.
    if isinstance(action, Pin | Unpin):
        return notes.edit(state, seat, action)
    if isinstance(action, CheckNotes):
        return notes.check(state, seat, action)
    if isinstance(action, SeeQuestion):
        return replace(state, question_seen=True) if state.question_unseen else Refusal("not_now")
    after = host.apply(state, action) if isinstance(action, HostAction) else _move(state, seat, action)
    if isinstance(after, Refusal):
        return after
    is_look = isinstance(action, Look | EndLook) and after.looker != state.looker
    return flow.advance_look(after) if is_look else flow.keep_look(flow.advance(after))


def may_send(state: State, player: int, action: Action) -> bool:
    match action:
        case Pin() | Unpin():
            return action.turn == state.notes_key(player)
        case Vote():
            return action.turn == state.vote_key(player)
        case Ask() | Answer() | Send():
            return action.turn == state.move_key and state.actor == player
        case CheckNotes() | EndLook():
            return action.turn == state.key and state.looker is None and state.actor == player
    return False


def _move(state: State, seat: Seat | None, move: Move) -> State | Refused:
    match ("look" if state.looker is not None and move.turn == state.key else state.phase), move:
        case "deal", Deal() if not state.deal.field:
            return _deal(state, move)
        case "deal", DealField() if state.deal.field:
            cells = range(state.cells.stop, state.cells.stop + CELLS)
            return flow.next_field(state, move) if _is_field(state, move, cells) else Refusal("bad_deal")
        case "question", Ask(cells=cells):
            if not 1 <= len(cells) <= LONGEST_QUESTION or not are_cells(cells, state.cells):
                return Refusal("bad_question")
            return replace(state, phase="answer", question=cells)
        case "answer", Withdraw() if state.may_withdraw:
            return replace(state, phase="question", question=())
        case "answer", Answer():
            word = Word(move.trait, drawing=move.drawing)
            return flow.answer(state, word) if _are_words(state, [word]) else Refusal("bad_answer")
        case "message", Send(words=words, meant=meant):
            valid = _are_words(state, words) and meant in (None, *state.wanted(state.mover))
            return flow.send(state, words, meant) if valid else Refusal("bad_message")
        case "vote", Vote():
            return _vote(state, seat, move)
        case "open", OpenVotes():
            return flow.open_votes(state)
        case _, Look(seat=seat) if seat in state.may_look:
            return flow.look(state, seat)
        case "look" | "check" | "last_look", EndLook():
            return _end_look(state, move)
    return Refusal("not_now")


def are_cells(cells: Sequence[int], field: range) -> bool:
    return len({cell for cell in cells if cell in field}) == len(cells)


def _are_ids(ids: Sequence[str], count: int) -> bool:
    return len(set(ids)) == len(ids) == count and all(ids)


def _is_field(state: State, deal: Deal | DealField, field: range) -> bool:
    return (
        _are_ids(deal.field, CELLS)
        and [len(cells) for cells in deal.needs] == [NEEDS] * len(state.aliens)
        and are_cells([cell for cells in deal.needs for cell in cells], field)
    )


def _deal(state: State, deal: Deal) -> State | Refused:
    valid = (
        _is_field(state, deal, range(CELLS))
        and _are_ids(deal.language, TRAITS)
        and _are_ids(deal.given, GIVEN if state.options.level == "easy" else 0)
        and set(deal.given) <= set(deal.language)
        and _are_ids([glyph.name for glyph in deal.glyphs], TRAITS)
        and all(map(is_valid, deal.glyphs))
    )
    if not valid:
        return Refusal("bad_deal")
    return replace(state, deal=deal, phase="question", signs=tuple(map(SignRecord, deal.given)))


def is_word(word: Word, traits: Sequence[str], options: Options) -> bool:
    written = drawing.is_valid(word.drawing) if options.drawn else not word.drawing
    return written and word.trait in traits and (options.negation or not word.negated)


def _are_words(state: State, words: Sequence[Word]) -> bool:
    fits = 1 <= len(words) <= LONGEST_MESSAGE
    return fits and all(is_word(word, state.deal.language, state.options) for word in words)


def _vote(state: State, voter: Seat | None, vote: Vote) -> State | Refused:
    if not isinstance(voter, int) or not are_cells([vote.cell], state.cells) or vote.cell in state.markers:
        return Refusal("bad_vote")
    noted = notes.rewrite(state, voter, vote.notes)
    return noted if isinstance(noted, Refusal) else flow.vote(noted, Ballot(voter, vote.cell))


def _end_look(state: State, end: EndLook) -> State | Refused:
    noted = notes.rewrite(state, state.open_screen, end.notes)
    return noted if isinstance(noted, Refusal) else flow.end_look(noted)
