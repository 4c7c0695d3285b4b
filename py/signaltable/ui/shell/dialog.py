"""A screen that says one thing, or asks one question."""

from signaltable.ui import tags as h
from signaltable.ui.icons import picture
from signaltable.ui.language import _
from signaltable.ui.screen import Screen, ShellScreen
from signaltable.ui.tags import Node


def dialog(
    name: str, art: str, title: str, text: Node, *controls: Node, game: str = "", bar: bool = True
) -> ShellScreen:
    heading = h.h2 if bar else h.h1(tabindex=-1)  # the bar holds the page's `h1`
    body = h.div(".dialog")[picture(art), heading[title], h.p[text], h.div(".actions.centred")[controls]]
    return Screen(name, _("Signal Table") if bar else "", body, spoken=title, game=game)
