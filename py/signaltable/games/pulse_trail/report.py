"""A match as JSON for outside tools. It holds revealed rounds only."""

from signaltable.core.codec import Json, encode
from signaltable.games.pulse_trail.rounds import Pulse, Round
from signaltable.games.pulse_trail.state import State


def report(state: State) -> Json:
    return {
        "game": "pulse_trail",
        "level": state.options.level,
        "tempo": state.options.tempo,
        "players": [player.title for player in state.players],
        "totals": list(state.totals),
        "winners": list(state.winners),
        "away": [seat for seat, player in enumerate(state.players) if player.away],
        "ended_early": state.ended_early,
        "rounds": [_round(round_) for round_ in state.past],
    }


def _round(round_: Round) -> Json:
    return encode(round_) | {"pulses": [_pulse(pulse) for pulse in round_.pulses]}


def _pulse(pulse: Pulse) -> Json:
    return choice(pulse) | {"attempts": encode(pulse.attempts)}


def choice(pulse: Pulse) -> dict[str, Json]:
    return {
        "offered": [[fact.as_list() for fact in packet] for packet in pulse.offered],
        "chosen": pulse.chosen if pulse.offered else None,
        "timed_out": pulse.timed_out,
    }
