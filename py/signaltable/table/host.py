"""What the host can do to a running match from its menu."""

from signaltable.core.actions import ComeBack, DealAgain, EndEarly, HandToBot, HostAction, Leave, Refusal
from signaltable.table.sitting import Sitting


def offers(sitting: Sitting, *, own_words: bool) -> dict[tuple[str, str], HostAction]:
    """The actions that the rules would accept now, by their kind and their seat."""
    key, players = sitting.turn.key, sitting.players
    people = [seat for seat, player in enumerate(players) if not player.bot and not player.away]
    bots = not sitting.game.bars_bots(sitting.match.options, own_words)
    actions: dict[tuple[str, str], HostAction] = {("deal", ""): DealAgain(key), ("end", ""): EndEarly(key)}
    for seat, player in enumerate(players):
        if player.away:
            actions["return", str(seat)] = ComeBack(key, seat)
        if people != [seat]:  # somebody has to stay and hold the tablet
            actions["leave", str(seat)] = Leave(key, seat)
            if bots and not player.bot:
                actions["bot", str(seat)] = HandToBot(key, seat, "keen")
    return {
        name: action
        for name, action in actions.items()
        if not isinstance(sitting.game.apply(sitting.match.state, action), Refusal)
    }
