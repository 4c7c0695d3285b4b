from signaltable.ui.screen import Tile


def tile():
    return Tile("Streaks", "Heads, again and again.", range(1, 2), art=None, has_campaign=True)
