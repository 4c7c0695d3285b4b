"""Missions, where the shell names a game. On the home screen it is a button on First Contact's tile."""

from signaltable.ui.first_contact import tile as first_contact
from signaltable.ui.language import _
from signaltable.ui.screen import Tile


def tile() -> Tile:
    tagline = _("Alone or all together, against the language.")
    return Tile(_("Missions"), tagline, range(1, 8), first_contact.tile().art, has_campaign=True)
