"""Pulse Trail played by tapping."""

GAME = "pulse_trail"


def wrong(route):
    return (*route[:2], route[3], route[2])


def placed(device):
    return tuple(map(int, device.attributes(".route [data-drag]", "data-drag")))


def taps_to_enter(device, route):
    """The last attempt cannot be confirmed again, so a repeat is entered backwards."""
    last = placed(device)
    cards = (*last, *(route[::-1] if tuple(route) == last else route))
    return [*(("card", card) for card in cards), ("confirm", "")]


def enter(device, route):
    for tap in taps_to_enter(device, route):
        device.tap(*tap)


def play_turn(tablet, solves=lambda state: True):
    """Play whatever step is up, from the curtain on. `solves` says whether this Analyst gets it right."""
    match = tablet.match(GAME)
    state, turn = match.state, match.turn
    if turn.actor is not None and state.players[turn.actor].bot:
        if tablet.has("resume"):
            tablet.tap("resume")
        tablet.wait(match.game.bots.pause)
        return
    if tablet.has("lift"):
        tablet.tap("lift")
    if state.phase == "choose":
        tablet.tap("packet", 1)
        tablet.tap("confirm")
    elif state.phase == "attempt":
        enter(tablet, state.round.route if solves(state) else wrong(state.round.route))
    elif state.phase == "read":
        tablet.tap("pass")
    elif state.phase == "think":
        tablet.tap("ready" if tablet.has("ready") else "resume")
    elif state.phase == "gather":
        tablet.tap("reveal")
    else:
        tablet.wait(4000)
        tablet.tap("continue")


def play_until(tablet, screen, solves=lambda state: True):
    while tablet.screen != screen:
        play_turn(tablet, solves)


def start(tablet, player_count=4):
    tablet.set_up(GAME, player_count)
    tablet.tap("start")
