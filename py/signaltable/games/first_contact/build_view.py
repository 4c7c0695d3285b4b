"""Builds a seat's view from the state. Every secret that a screen or a bot gets passes through here."""

from dataclasses import replace

from signaltable.core.players import Seat
from signaltable.core.turns import Viewpoint
from signaltable.games.first_contact import notes
from signaltable.games.first_contact.history import Message, Question
from signaltable.games.first_contact.result import alien_winners, result
from signaltable.games.first_contact.state import ALIENS, State
from signaltable.games.first_contact.view import Sign, Symbol, Use, View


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
        may_withdraw=state.may_withdraw,
        question=state.question,
        voted=tuple(ballot.seat for ballot in state.ballots),
        field=state.deal.field,
        markers=tuple(map(state.markers.get, range(len(state.deal.field)))),
        scores=state.scores,
        history=state.history,
        traits=tuple(sorted(state.deal.language)),
        signs=signs,
        language=_language(state, signs) if knows_all else (),
        needs=state.deal.needs if knows_all else (),
        alien_winners=alien_winners(state),
        tied=state.tied,
        last_round=state.in_play and state.phase not in ("check", "deal") and state.goal_reached,
        ended_early=state.ended_early,
        result=result(state),
        past=state.past if knows_all else tuple(replace(each, needs=()) for each in state.past),
        checks=tuple(each for each in state.checks if each.seat == seat or state.phase == "over"),
    )


def view_from(state: State, seat: Seat | None, viewpoint: Viewpoint) -> View:
    shown, holder = view(state, seat), viewpoint.holder
    if state.phase == "vote":
        shown = replace(shown, actor=viewpoint.turn.actor, key=viewpoint.turn.key)
    if holder is None:
        # Anyone at the tablet could hold the name of a seat that is on a phone.
        return replace(shown, may_look=tuple(each for each in shown.may_look if each not in viewpoint.phones))
    notes_key = state.notes_key(holder) if state.may_note(holder) else ""
    return replace(shown, may_look=(), may_withdraw=False, holder=holder, notes_key=notes_key)


def _signs(state: State, seat: Seat | None, knows_all: bool) -> tuple[Sign, ...]:
    answered: list[list[tuple[int, ...]]] = [[] for _ in state.signs]
    uses: list[list[Use]] = [[] for _ in state.signs]
    for index, event in enumerate(state.history):
        if isinstance(event, Question):
            answered[event.sign].append(event.cells)
        elif isinstance(event, Message):
            for mark in dict.fromkeys(event.marks):
                uses[mark.sign].append(Use(index, mark.negated, event.delivered))
    glyphs = dict(zip(state.deal.language, state.deal.glyphs, strict=True))
    given = len(state.deal.given)
    own, confirmed = _pins(state, seat), {note.sign for note in notes.confirmed(state, seat)}
    revealed = [_pins(state, earthling) for earthling in state.earthlings] if state.phase == "over" else []
    return tuple(
        Sign(
            glyph=None if meant.drawing else glyphs[meant.trait],
            drawing=meant.drawing,
            given=sign < given,
            answered=tuple(answered[sign]),
            uses=tuple(uses[sign]),
            meaning=meant.trait if knows_all or sign < given else None,
            note=own.get(sign),
            taken_for=tuple([pins.get(sign) for pins in revealed]),
            confirmed=sign in confirmed,
        )
        for sign, meant in enumerate(state.signs)
    )


def _pins(state: State, seat: Seat | None) -> dict[int, str]:
    own = state.notes[seat] if isinstance(seat, int) and seat in state.earthlings else ()
    return {note.sign: note.trait for note in notes.given(state) + own}


def _language(state: State, signs: tuple[Sign, ...]) -> tuple[Symbol, ...]:
    shown: dict[str, list[int]] = {trait: [] for trait in state.deal.language}
    for sign, meant in enumerate(state.signs):
        shown[meant.trait].append(sign)
    return tuple(
        Symbol(trait, glyph, tuple(own), tuple(dict.fromkeys(c for sign in own for c in signs[sign].cells)))
        for (trait, own), glyph in zip(shown.items(), state.deal.glyphs, strict=True)
    )
