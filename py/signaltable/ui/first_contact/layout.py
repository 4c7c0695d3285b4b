"""The one layout of a running game or mission: a strip, the stage, the field, a panel beside it, and the actions.

A phone has room for the field or for the panel, and a button swaps them.
"""

from signaltable.ui import tags as h
from signaltable.ui.controls import button, scroller
from signaltable.ui.icons import Icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node

FIELD_TAB, SIDE_TAB = "field", "notes"


def layout(
    top: Node,
    stage: Node,
    main: Node,
    side: Node,
    actions: Node,
    *,
    shows_side: bool,
    css: str = "",
    style: str = "",
) -> Node:
    """`main` is the field or what takes its place, and `actions` is an `action_bar`."""
    pieces = (
        h.div(".contact-top")[top],
        stage,
        h.div(".contact-main")[main],
        h.div(".contact-side")[side],
        actions,
    )
    contact = h.div(class_=["contact", css, {"shows-side": shows_side}], style=style or None)
    return h.div(".contact-frame")[contact[pieces]]


def stage(
    key: str,
    prompt: Node,
    words: Node,
    *,
    face: Node = None,
    buttons: Node = None,
    notice: Node = None,
    scenery: Node = None,
) -> Node:
    """What is being said. A new `key` makes Idiomorph replace the element, which restarts its animation.

    A `notice` takes the place of the face and the prompt.
    """
    return h.section(".contact-stage.night", id=f"stage-{key}")[
        h.header[notice or [face, h.h2[prompt]], buttons],
        words and scroller(_("What is said"), h.div(".stage-words")[words]),
        scenery,
    ]


def side_is_shown(tab: str, *, side_first: bool) -> bool:
    """On a phone. Every tab but the field's is a part of the panel."""
    return tab != FIELD_TAB if tab else side_first


def switch(tab: str, side: str, icon: Icon, *, side_first: bool) -> Node:
    """The button that swaps them. It closes the tab where it can, since an open one holds up the bots."""
    if side_is_shown(tab, side_first=side_first):
        return button(
            "tab", _("Cards"), arg=FIELD_TAB if side_first else "", icon="image", look="side-switch"
        )
    return button("tab", side, arg="" if side_first else SIDE_TAB, icon=icon, look="side-switch")
