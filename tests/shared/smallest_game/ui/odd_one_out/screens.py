from signaltable.games.odd_one_out.game import SIDES

from signaltable.ui import tags as h
from signaltable.ui.controls import button
from signaltable.ui.ending import next_game
from signaltable.ui.screen import GameScreens, Screen
from signaltable.ui.turn_banner import turn_banner


def play(model):
    if model.view.picks:
        winners = ", ".join(model.players[seat].title for seat in model.view.winners)
        return Screen("final", "Odd One Out", [h.h2[f"Won: {winners or 'nobody'}"], next_game(model)])
    if model.seat is None:
        return Screen("table", "Odd One Out", turn_banner(model, "Pick a side in secret."))
    return Screen("pick", "Heads or tails?", [button("pick", side, arg=side) for side in SIDES])


SCREENS = GameScreens(("table", "pick", "final"), play)
