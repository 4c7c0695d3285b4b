"""Buttons and fields. Every control is made here, so every one obeys the render context's mode."""

from collections.abc import Sequence
from typing import Any

from signaltable.ui import icons
from signaltable.ui import tags as h
from signaltable.ui.context import current
from signaltable.ui.icons import Icon
from signaltable.ui.tags import Node


def tappable(
    action: str,
    arg: object,
    css: str,
    content: Node,
    *,
    label: str | None = None,
    pressed: bool | None = None,
    disabled: bool = False,
    **attributes: Any,
) -> Node:
    """A button with any content, such as a card. Spectators get the content in a plain `div`."""
    mode = current().mode
    if mode == "watching":
        return h.div(class_=[css, "pressed" if pressed else None])[content]
    return h.button(
        type="button",
        class_=[css, "pressed" if pressed else None, "off" if disabled else None],
        data_action=action,
        data_arg=None if arg == "" else str(arg),
        aria_label=label,
        aria_pressed=None if pressed is None else str(pressed).lower(),
        disabled=disabled or mode == "settling",
        **attributes,
    )[content]


def button(
    action: str,
    text: str,
    *,
    arg: object = "",
    icon: Icon | None = None,
    look: str = "",
    disabled: bool = False,
) -> Node:
    """`look` is any of "primary", "quiet", "danger", "big", "half" (it keeps to its half of the screen),
    and "collapsible" (icon only when narrow).
    """
    if current().mode == "watching":
        return None
    content = [icon and icons.icon(icon), h.span[text]]
    return tappable(action, arg, f"button {look}".strip(), content, disabled=disabled)


def icon_button(action: str, icon: Icon, label: str, *, arg: object = "", disabled: bool = False) -> Node:
    if current().mode == "watching":
        return None
    return tappable(
        action, arg, "button quiet round", icons.icon(icon), label=label, disabled=disabled, title=label
    )


def action_bar(near: Node = None, far: Node = None, *, css: str = "") -> Node:
    """The foot of a screen, always in sight.

    `far` is the button that ends a turn or starts a game. `near` is anything else, and holds the main button
    of a screen that follows such a tap, so that a second tap lands on nothing.
    """
    return h.div(class_=["action-bar", css])[h.div(".near-half")[near], h.div(".far-half")[far]]


def scroller(label: str, content: Node, *, css: str = "") -> Node:
    """One element that scrolls in the height that is left, with a sign while there is more of it."""
    return h.div(class_=["scroller", css], role="group", aria_label=label, tabindex=0)[content, more_below()]


def more_below() -> Node:
    return h.div(".more-below", aria_hidden="true")


def choice(
    action: str, title: str, options: Sequence[tuple[object, Node]], chosen: object, note: Node = None
) -> Node:
    """A row of buttons, of which one is selected."""
    return h.div(".choice", role="group", aria_label=title)[
        h.h3[title],
        h.div(".segments")[
            [tappable(action, arg, "segment", text, pressed=arg == chosen) for arg, text in options]
        ],
        note and h.p(".note")[note],
    ]


def switch(action: str, text: str, on: bool, *, note: Node = None) -> Node:
    """The tap's argument is the state asked for: "on" or "off"."""
    content = [
        h.span(".switch-text")[h.b[text], note and h.small[note]],
        h.span(".switch-track")[icons.icon("check")],
    ]
    return tappable(action, "off" if on else "on", "switch", content, pressed=on)


def text_field(
    action: str,
    arg: object,
    label: str,
    value: str,
    fault: str = "",
    placeholder: str = "",
    *,
    default: bool = False,
) -> Node:
    """A `default` value is selected by a tap, so that typing replaces it."""
    name = f"{action}-{arg}"
    return h.div(".field")[
        h.input(
            id=name,
            type="text",
            value=value,
            data_action=action,
            data_arg=str(arg),
            aria_label=label,
            aria_invalid="true" if fault else None,
            aria_describedby=f"{name}-fault" if fault else None,
            placeholder=placeholder or None,
            data_default=default,
            dir="auto",
            autocomplete="off",
            spellcheck="false",
            enterkeyhint="done",
        ),
        fault and fault_line(fault, f"{name}-fault"),
    ]


def fault_line(text: str, name: str | None = None) -> Node:
    return h.p(".fault", id=name, role="alert")[icons.icon("triangle-alert"), h.span[text]]


def file_button(action: str, text: str, icon: Icon) -> Node:
    # No `accept`: messengers rename files, and iOS would grey them out.
    return h.label(".button.file")[icons.icon(icon), h.span[text], h.input(type="file", data_action=action)]
