from signaltable.ui.screen import Tile


def tile():
    return Tile("Odd One Out", "Pick the side that the others will not.", range(3, 13), art=None)
