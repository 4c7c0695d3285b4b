"""Today's signal, where the shell names a game. It is started from the map of missions."""

from dataclasses import replace

from signaltable.ui.first_contact.missions import tile as missions
from signaltable.ui.language import _
from signaltable.ui.screen import Tile


def tile() -> Tile:
    line = _("One more mission each day, the same for everyone.")
    return replace(missions.tile(), title=_("Today’s signal"), tagline=line, way=None)
