"""Open table played by tapping."""

from e2e.pulse_player import placed, wrong

GAME = "open_table"


def lay_out(tablet, route):
    for card in (*placed(tablet), *route):
        tablet.tap("card", card)


def play_turn(tablet, solves=lambda state: state.pulse == 2):
    """Play whatever step is up. `solves` says whether the table gets it right."""
    match = tablet.match(GAME)
    state = match.state
    if tablet.has("resume"):
        tablet.tap("resume")
    if match.bot_in(match.turn) is not None:
        tablet.wait(match.game.bots.pause)
    elif state.phase == "opine":
        if tablet.has("lift"):
            tablet.tap("lift")
        for place in range(3):
            tablet.tap("card", place)
            tablet.tap("slot", place)
        tablet.tap("confirm")
    elif state.phase == "choose":
        if tablet.has("lift"):
            tablet.tap("lift")
        tablet.tap("packet", 1)
        tablet.tap("confirm")
    elif state.phase == "attempt":
        miss = wrong(state.round.route)[:: 1 if state.pulse % 2 else -1]  # never the same twice running
        lay_out(tablet, state.round.route if solves(state) else miss)
        tablet.tap("confirm")
    elif state.phase == "call":
        tablet.tap("call", 2)
        tablet.tap("confirm")
    else:
        tablet.tap("ready" if state.phase == "clues" else "continue")


def play_until(tablet, screen, **how):
    while tablet.screen != screen:
        play_turn(tablet, **how)
