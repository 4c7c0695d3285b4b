"""Missions, where the shell names a game. On the home screen it is a button on First Contact's tile."""

from signaltable.ui import tags as h
from signaltable.ui.first_contact import tile as first_contact
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.screen import Tile, Way


def tile() -> Tile:
    line = _("For one player, or everyone as one team.")
    way = Way(_("Missions"), line, 8, _("10 min each"))
    art = first_contact.landing(h.div(".greeting")[icon("flag"), icon("ellipsis"), icon("star")])
    return Tile(_("Missions"), line, range(1, 8), art, has_campaign=True, way=way)
