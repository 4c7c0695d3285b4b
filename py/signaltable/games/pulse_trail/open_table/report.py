"""A match as JSON for outside tools. It holds revealed rounds only."""

from signaltable.core.codec import Json, encode
from signaltable.games.pulse_trail.facts import PLACES
from signaltable.games.pulse_trail.open_table.rounds import Round
from signaltable.games.pulse_trail.open_table.state import State
from signaltable.games.pulse_trail.report import choice


def report(state: State) -> Json:
    teams = range(len(state.teams))
    return {
        "game": "pulse_trail",
        "open_table": state.options.form,
        "level": state.options.level,
        "tempo": state.options.tempo,
        "players": [player.title for player in state.players],
        "teams": encode(state.teams),
        "totals": [sum(round_.points(team) for round_ in state.past) for team in teams],
        "winners": list(state.winners),
        "away": [seat for seat, player in enumerate(state.players) if player.away],
        "ended_early": state.ended_early,
        "rounds": [_round(round_, teams) | _opinions(round_) for round_ in state.past],
    }


def _opinions(round_: Round) -> dict[str, Json]:
    opinions = list(round_.opinions or (None,) * PLACES)
    return {"hand": list(round_.hand), "opinions": opinions} if round_.with_opinions else {}


def _round(round_: Round, teams: range) -> dict[str, Json]:
    pulses = [
        choice(pulse)
        | {
            "last_word": attempt.seat,
            "attempt": encode(attempt.route),
            "hits": attempt.hits,
            "call": attempt.call,
        }
        for pulse, attempt in zip(round_.pulses, round_.attempts, strict=True)
    ]
    return {
        "team": round_.team,
        "operator": round_.operator,
        "panel": list(round_.panel),
        "route": list(round_.route),
        "pulses": pulses,
        "points": [round_.points(team) for team in teams],
    }
