"""What the host can do to a running match from the menu."""

from signaltable.core.actions import ComeBack, DealAgain, EndEarly, HandToBot, HostAction, Leave, Refusal
from signaltable.session.match_session import MatchSession


def host_offers(session: MatchSession, *, own_words: bool) -> tuple[HostAction, ...]:
    """The host's actions that the rules would accept now."""
    if session.over:
        return ()
    key, players, match = session.turns[0].key, session.players, session.match
    people = [seat for seat, player in enumerate(players) if not player.bot and not player.away]
    bots_can_play = not session.game.bot_refusal(match.options, own_words)
    actions: list[HostAction] = [DealAgain(key), EndEarly(key)]
    for seat, player in enumerate(players):
        if player.away:
            actions.append(ComeBack(key, seat))
        if people != [seat]:  # somebody has to stay and hold the tablet
            actions.append(Leave(key, seat))
            if bots_can_play and not player.bot:
                actions.append(HandToBot(key, seat, "keen"))
    return tuple(action for action in actions if not isinstance(match.play(action), Refusal))
