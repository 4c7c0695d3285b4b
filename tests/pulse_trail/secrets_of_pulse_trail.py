"""Another match that looks the same from one seat."""

from dataclasses import replace

from signaltable.games.pulse_trail.facts import hits
from signaltable.games.pulse_trail.flow import all_solved
from signaltable.games.pulse_trail.packets import offer
from signaltable.games.pulse_trail.rounds import PULSES, Attempt, Pauses
from signaltable.games.pulse_trail.routes import all_routes, counting, left_by, listed


def redraw(state, seat, rng):
    """`state` with all that `seat` (None for the public) may not know drawn afresh."""
    state = replace(state, queue=tuple(rng.sample(state.queue, len(state.queue))))
    if state.phase in ("order", "deal", "reveal", "over"):
        return state
    if seat != state.round.operator:
        state = _other_offers(_other_route(state, seat, rng), rng)
    state = _other_pauses(state, seat, rng)
    while True:
        drawn = _other_attempts(state, seat, rng)
        # A round that everyone has solved goes on only while its last solver reads.
        if state.phase in ("read", "gather") or not all_solved(drawn):
            return drawn


def _other_route(state, seat, rng):
    possible = left_by(state.round.packets)
    for attempt in state.round.attempts_of(seat):
        if attempt.route:
            possible &= counting(attempt.route, attempt.hits)
    others = [route for route in listed(possible) if route != state.round.route]
    return replace(state, round=replace(state.round, route=rng.choice(others or [state.round.route])))


def _other_offers(state, rng):
    round_, pulses = state.round, []

    def offered(index):
        return offer(round_.route, round_.packets[:index], state.options.level, rng)

    for index, pulse in enumerate(round_.pulses):
        chosen = 0 if pulse.timed_out else rng.randrange(3)
        packets = [packet for packet in offered(index) if packet != pulse.packet][:2]
        packets.insert(chosen, pulse.packet)
        pulses.append(replace(pulse, offered=tuple(packets), chosen=chosen))
    on_offer = offered(len(pulses)) if state.offered else ()
    return replace(state, round=replace(round_, pulses=tuple(pulses)), offered=on_offer)


def _other_pauses(state, seat, rng):
    if state.options.tempo == "relaxed":
        return state
    acted = {attempt.seat for pulse in state.round.pulses for attempt in pulse.attempts}
    own = [pauses for pauses in state.round.pauses if pauses.seat == seat]
    others = [
        Pauses(other, rng.randint(1, 3), rng.randrange(90))
        for other in sorted((acted | {state.round.operator}) - {seat})
        if rng.random() < 0.5
    ]
    return replace(state, round=replace(state.round, pauses=(*own, *others)))


def _other_attempts(state, seat, rng):
    round_, seats = state.round, range(len(state.players))
    made = {
        other: round_.attempts_of(other) if other == seat else _attempts_of(other, state, rng)
        for other in (*seats[round_.operator + 1 :], *seats[: round_.operator])
    }
    pulses = tuple(
        replace(pulse, attempts=tuple(own[index] for own in made.values() if index < len(own)))
        for index, pulse in enumerate(round_.pulses)
    )

    def being_read(reader):
        own = made[reader]
        return own[-1] if len(own) == len(pulses) else Attempt(reader, rng.choice(all_routes()))

    entered = tuple(each if each.seat == seat else being_read(each.seat) for each in state.entered)
    return replace(state, round=replace(round_, pulses=pulses), entered=entered)


def _attempts_of(seat, state, rng):
    route, pulses = state.round.route, len(state.round.pulses)
    away = state.players[seat].away
    turns = len(state.round.attempts_of(seat)) if away else pulses - (seat in state.waiting)
    revealed_early = state.phase == "gather" and pulses < PULSES and not away
    solves_on = rng.randrange(pulses if revealed_early else PULSES + 1)
    attempts = []
    for index in range(min(turns, solves_on + 1)):
        if index == solves_on:
            attempts.append(Attempt(seat, route, 4))
        elif state.options.tempo != "relaxed" and rng.random() < 0.2:
            attempts.append(Attempt(seat))
        else:
            wrong = rng.choice([other for other in all_routes() if other != route])
            attempts.append(Attempt(seat, wrong, hits(route, wrong)))
    return attempts
