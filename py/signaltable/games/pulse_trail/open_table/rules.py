"""Which set-ups and moves are legal, and what follows each."""

from dataclasses import replace

from signaltable.core.actions import Action, HostAction, Move, Refusal
from signaltable.core.outcome import Outcome
from signaltable.core.players import Players
from signaltable.games.pulse_trail.actions import Continue, Offer, Pause, Publish, Ready, TimeOut
from signaltable.games.pulse_trail.facts import PLACES, hits, is_panel, is_route
from signaltable.games.pulse_trail.open_table import host
from signaltable.games.pulse_trail.open_table.actions import Call, DealRound, LockIn, Opine, SkipOpinions
from signaltable.games.pulse_trail.open_table.causes import Refused
from signaltable.games.pulse_trail.open_table.options import PLAYER_COUNTS, Options, fit, rounds_of, teams_of
from signaltable.games.pulse_trail.open_table.ranks import mean, record_kind
from signaltable.games.pulse_trail.open_table.rounds import FEWEST_OPINIONS, HAND, Round, TableAttempt
from signaltable.games.pulse_trail.open_table.state import Phase, State
from signaltable.games.pulse_trail.open_table.turns import on_lift, time_limit
from signaltable.games.pulse_trail.packets import is_true_offer
from signaltable.games.pulse_trail.rounds import OFFERED, Pulse


def start(players: Players, options: Options) -> State | Refused:
    present = tuple(player for player in players if not player.away)
    if len(present) not in PLAYER_COUNTS or any(player.mates for player in players):
        return Refusal("head_count")
    if replace(fit(options, present), opinions=options.opinions) != options:
        return Refusal("bad_options")
    return State(players, options, teams_of(options, players), rounds_of(options, players), Round(team=0))


def apply(state: State, action: Action) -> State | Refused:
    if state.phase == "over":
        return Refusal("match_over")
    if not isinstance(action, Move) or action.turn != state.key:
        return Refusal("stale")
    return host.apply(state, action) if isinstance(action, HostAction) else _move(state, action)


def may_send(state: State, player: int, action: Action) -> bool:
    """Everything else is played on the table."""
    is_choice = isinstance(action, Publish) or (isinstance(action, Opine) and not action.timed_out)
    return is_choice and player == state.operator


def outcome(state: State) -> Outcome:
    totals = state.totals
    scores = {seat: total for team, total in zip(state.teams, totals, strict=True) for seat in team}
    sets_record = len(totals) == 1 and state.phase == "over" and not state.ended_early
    kind = record_kind(state.options.level, state.options.opinions)
    return Outcome(
        tuple(scores.get(seat, 0) for seat in range(len(state.players))),
        state.winners,
        was_played=bool(state.past),
        record=(kind, mean(totals[0], state.rounds)) if sets_record else None,
        is_contest=len(totals) > 1,
    )


def _move(state: State, move: Move) -> State | Refused:
    round_ = state.round
    match state.phase, move:
        case "deal", DealRound() as deal:
            return _deal(state, deal)
        case "opine", Opine(laid=laid, timed_out=timed_out) if time_limit(state) or not timed_out:
            return _opine(state, laid, timed_out=timed_out)
        case "opine", TimeOut() if time_limit(state):
            return _opine(state, (None,) * PLACES, timed_out=True)
        case "opine", SkipOpinions():
            return host.with_facts_only(state)
        case "offer", Offer(packets=packets):
            is_true = is_true_offer(packets, round_.route)
            return replace(state, phase="choose", offered=packets) if is_true else Refusal("bad_packet")
        case "choose", Publish(packet=packet):
            return _publish(state, packet) if packet in range(OFFERED) else Refusal("bad_packet")
        case "choose", TimeOut() if time_limit(state):
            return _publish(state, 0, timed_out=True)
        case "opine" | "choose", Pause(seconds=seconds) if move == on_lift(state, state.operator, seconds):
            paused = replace(round_, pauses=round_.pauses + 1, paused_seconds=round_.paused_seconds + seconds)
            return replace(state, round=paused)
        case "clues", Ready():
            return replace(state, phase="attempt")
        case "attempt", LockIn(route=route):
            if not is_route(route):
                return Refusal("bad_route")
            locked = _attempted(state, TableAttempt(state.last_word, route))
            return replace(locked, phase="call") if len(state.teams) > 1 else _open_count(locked, None)
        # Saves of format 3 may hold a time-out after someone with no clock left.
        case "attempt", TimeOut() if time_limit(replace(state, kept_time="usual")):
            return replace(_attempted(state, TableAttempt(state.last_word)), phase="count")
        case "call", Call(hits=called):
            return _open_count(state, called) if called in range(PLACES + 1) else Refusal("bad_call")
        case "count", Continue() if state.is_round_finished:
            return replace(state, phase="reveal", past=(*state.past, round_))
        case "count", Continue():
            return replace(state, phase="offer")
        case "reveal", Continue():
            played = len(state.past)
            following = Round(team=played % len(state.teams))
            return replace(state, phase="deal" if played < state.rounds else "over", round=following)
    return Refusal("not_now")


def _deal(state: State, deal: DealRound) -> State | Refused:
    if deal.operator not in state.next_operators:
        return Refusal("bad_operator")
    if not is_panel(deal.panel):
        return Refusal("bad_panel")
    if not is_route(deal.route):
        return Refusal("bad_route")
    hand = deal.hand
    may_have_hand = state.options.opinions and deal.operator is not None
    if hand and not (may_have_hand and all(hand) and len(hand) == len(set(hand)) == HAND):
        return Refusal("bad_hand")
    round_ = Round(
        state.round.team, deal.operator, deal.panel, deal.route, hand, with_opinions=state.options.opinions
    )
    dealt = state.dealt + deal.panel + hand
    return replace(state, phase="opine" if hand else "offer", round=round_, deal=state.deal + 1, dealt=dealt)


def _opine(state: State, laid: tuple[int | None, ...], *, timed_out: bool) -> State | Refused:
    used = [index for index in laid if index is not None]
    is_from_hand = len(laid) == PLACES and len(used) == len(set(used) & set(range(HAND)))
    if not is_from_hand or (len(used) < FEWEST_OPINIONS and not timed_out):
        return Refusal("bad_opinions")
    opinions = tuple(None if index is None else state.round.hand[index] for index in laid)
    return _publish(replace(state, round=replace(state.round, opinions=opinions)), 0, timed_out=timed_out)


def _publish(state: State, chosen: int, *, timed_out: bool = False) -> State:
    pulse = Pulse(state.offered, chosen, timed_out, operator_away=state.operator != state.round.operator)
    round_ = replace(state.round, pulses=(*state.round.pulses, pulse))
    # The bot that stands in never had the tablet, so there is nothing to put back.
    phase: Phase = "attempt" if state.operator is None else "clues"
    return replace(state, phase=phase, round=round_, offered=(), kept_time="usual")


def _attempted(state: State, attempt: TableAttempt) -> State:
    return replace(state, round=replace(state.round, attempts=(*state.round.attempts, attempt)))


def _open_count(state: State, call: int | None) -> State:
    *earlier, attempt = state.round.attempts
    counted = replace(attempt, hits=hits(state.round.route, attempt.route or ()), call=call)
    return replace(state, phase="count", round=replace(state.round, attempts=(*earlier, counted)))
