"""Builds a seat's view from the state. Every secret that a screen or a bot gets passes through here."""

from dataclasses import replace
from operator import attrgetter

from signaltable.core.players import Seat
from signaltable.core.turns import Turn, Viewpoint
from signaltable.games.first_contact import notes
from signaltable.games.first_contact.result import alien_winners, result
from signaltable.games.first_contact.signs import Sign
from signaltable.games.first_contact.state import ALIENS, State
from signaltable.games.first_contact.view import Symbol, View


def view(state: State, seat: Seat | None) -> View:
    seat = state.screen(seat)
    knows_all = seat == ALIENS or state.phase == "over"
    signs = _signs(state, seat, knows_all)
    voter = seat if state.phase == "vote" and isinstance(seat, int) and seat in state.yet_to_vote else None
    return View(
        seat=seat,
        key=state.key if voter is None else state.vote_key(voter),
        stamp=state.stamp,
        players=state.players,
        options=state.options,
        aliens=state.aliens,
        earthlings=state.earthlings,
        round=state.round,
        phase=state.phase,
        mover=state.mover,
        actor=state.actor if voter is None else voter,
        lead=state.lead,
        looker=state.looker,
        may_look=state.may_look,
        may_withdraw=state.may_withdraw and seat is None,
        question=state.question,
        voted=tuple(ballot.seat for ballot in state.ballots),
        field=state.deal.field,
        markers=tuple(map(state.markers.get, range(len(state.deal.field)))),
        scores=state.scores,
        history=state.history,
        traits=tuple(sorted(state.deal.language)),
        signs=signs,
        language=_language(state) if knows_all else (),
        needs=state.deal.needs if knows_all else (),
        alien_winners=alien_winners(state),
        tied=state.tied,
        last_round=state.in_play and state.phase not in ("check", "deal") and state.goal_reached,
        ended_early=state.ended_early,
        result=result(state),
        past=state.past if knows_all else tuple(replace(each, needs=()) for each in state.past),
        checks=tuple(each for each in state.checks if each.seat == seat or state.phase == "over"),
        stand_ins=tuple(sorted(state.stand_ins)),
        meant=state.meant if state.phase == "over" else (),
    )


def view_from(state: State, viewpoint: Viewpoint, turn: Turn, phones: frozenset[int]) -> View:
    shown, holder = view(state, viewpoint.seat), viewpoint.holder
    if state.phase == "vote":
        shown = replace(shown, actor=turn.actor, key=turn.key)
    if holder is None:
        # Anyone at the tablet could hold the name of a seat that is on a phone.
        return replace(shown, may_look=tuple(each for each in shown.may_look if each not in phones))
    notes_key = state.notes_key(holder) if state.may_note(holder) else ""
    key = shown.key if state.phase == "vote" else state.move_key
    return replace(shown, key=key, may_look=(), holder=holder, notes_key=notes_key)


def _signs(state: State, seat: Seat | None, knows_all: bool) -> tuple[Sign, ...]:
    glyphs = dict(zip(state.deal.language, state.deal.glyphs, strict=True))
    given = len(state.deal.given)
    own, confirmed = _pins(state, seat), {note.sign for note in notes.confirmed(state, seat)}
    revealed = [_pins(state, earthling) for earthling in state.earthlings] if state.phase == "over" else []
    signs = list(map(attrgetter("with_meaning" if knows_all else "without_meaning"), state.signs))
    # A drawing with no note on it needs nothing more. The given signs are among the notes.
    for index in own if state.options.drawn and not revealed else range(len(signs)):
        record = state.signs[index]
        signs[index] = Sign(
            glyph=None if record.drawing else glyphs[record.trait],
            drawing=record.drawing,
            given=index < given,
            answered=record.answered,
            uses=record.uses,
            meaning=record.trait if knows_all or index < given else None,
            note=own.get(index),
            taken_for=tuple([pins.get(index) for pins in revealed]),
            confirmed=index in confirmed,
        )
    return tuple(signs)


def _pins(state: State, seat: Seat | None) -> dict[int, str]:
    own = state.notes[seat] if isinstance(seat, int) and seat in state.earthlings else ()
    return {note.sign: note.trait for note in notes.given(state) + own}


def _language(state: State) -> tuple[Symbol, ...]:
    shown: dict[str, list[int]] = {trait: [] for trait in state.deal.language}
    cells: dict[str, list[int]] = {trait: [] for trait in state.deal.language}
    for sign, record in enumerate(state.signs):
        shown[record.trait].append(sign)
        for answered in record.answered:
            cells[record.trait] += answered
    return tuple(
        Symbol(trait, glyph, tuple(shown[trait]), tuple(dict.fromkeys(cells[trait])))
        for trait, glyph in zip(state.deal.language, state.deal.glyphs, strict=True)
    )
