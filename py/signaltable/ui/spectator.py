"""The big screen: the public table with no controls, or an invitation while no game is on."""

from signaltable.session.model import AnyMatchModel
from signaltable.ui import frame
from signaltable.ui import tags as h
from signaltable.ui.context import rendering
from signaltable.ui.frame import Page
from signaltable.ui.icons import picture
from signaltable.ui.language import _
from signaltable.ui.match import match_page
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node
from signaltable.ui.waiting import wait_note


def watching_page(model: AnyMatchModel, notes: Node = None, tools: Node = None) -> Page:
    """The table as every spectator sees it, in the second window or in a room."""
    with rendering(mode="watching"):
        return match_page(model, warning=[wait_note(model), notes], tools=tools)


def spectator_page(model: AnyMatchModel | None, language: str, *, lost: bool = False) -> Page:
    """`lost` means that the table's window has stopped answering."""
    with rendering(language=language, mode="watching"):
        if model:
            return watching_page(model)
        name, title = "waiting", _("Waiting for a game")
        text = _("Drag this window to the TV or projector. The game will appear here, without its secrets.")
        if lost:
            name, title = "table-gone", _("The game’s window is closed or asleep")
            text = _("Open Signal Table again, and the game will come back here.")
        body = h.div(".dialog")[picture("television"), h.h2[title], h.p[text]]
        return Page(frame.page(Screen(name, "", body), frame.heading(_("Signal Table"))), name)
