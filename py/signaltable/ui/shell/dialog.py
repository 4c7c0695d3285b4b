"""A screen that says one thing, or asks one question."""

from signaltable.ui import tags as h
from signaltable.ui.icons import picture
from signaltable.ui.language import _
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node


def dialog(name: str, art: str, title: str, text: Node, *controls: Node) -> Screen:
    # With no bar above it, the tab left behind needs a heading of the first rank.
    heading = h.h1(tabindex=-1) if name == "displaced" else h.h2
    body = h.div(".dialog")[picture(art), heading[title], h.p[text], h.div(".actions.centred")[controls]]
    return Screen(name, _("Signal Table"), body, spoken=title)
