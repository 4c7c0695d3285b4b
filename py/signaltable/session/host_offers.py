"""What the host can do to a running match from the menu."""

from signaltable.core.actions import (
    ComeBack,
    DealAgain,
    EndEarly,
    HandToBot,
    HostAction,
    Leave,
    Refusal,
    TakeBack,
)
from signaltable.core.match import Match
from signaltable.core.players import Strength


def host_offers(match: Match, *, own_words: bool) -> tuple[HostAction, ...]:
    """The host's actions that the rules would accept now."""
    if match.turn is None:
        return ()
    key, players, bots = match.turn.key, match.players_now, match.game.bots
    bots_can_play = bots and not bots.refusal(match.options, own_words)
    actions: list[HostAction] = [DealAgain(key), EndEarly(key)]
    for seat, player in enumerate(players):
        if player.away:
            actions.append(ComeBack(key, seat))
        if player.bot and not match.players[seat].bot:
            actions.append(TakeBack(key, seat))
        if match.people != {seat}:  # somebody has to stay and hold the tablet
            actions.append(Leave(key, seat))
            if bots_can_play and not player.bot:
                actions.append(HandToBot(key, seat, Strength.SKILLED))
    return tuple(action for action in actions if not isinstance(match.play_host(action), Refusal))
