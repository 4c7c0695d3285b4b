from signaltable.games.odd_one_out.game import SIDES

from signaltable.ui.controls import button
from signaltable.ui.screen import GameScreens, Screen


def play(model):
    if model.view.picks:
        return Screen("final", "Streaks", [f"Best: {model.best}", button("rematch", "Again")])
    return Screen("table", "Streaks", [button("pick", side, arg=side) for side in SIDES])


SCREENS = GameScreens(("table", "final"), play)
