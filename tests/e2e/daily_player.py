"""A day's signal is played as a mission is."""

from functools import partial

from e2e import missions_player

play_turn = partial(missions_player.play_turn, game="daily")
