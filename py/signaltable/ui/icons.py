"""The interface's own pictures. The build puts exactly these, and the deck's, into the site."""

import re
from typing import Literal, TypeAlias, get_args

from markupsafe import Markup, escape

from signaltable.core.players import AVATARS

# fmt: off
Icon: TypeAlias = Literal[
    "archive", "arrow-down", "arrow-left", "arrow-left-right", "arrow-right", "arrow-up", "bot",
    "chart-line", "check", "chevron-left", "chevron-right", "chevrons-left", "chevrons-right", "circle-help",
    "clock", "coffee", "crown", "download", "ellipsis", "eraser", "eye", "eye-off", "feather", "flag",
    "flame", "folder-open", "graduation-cap", "hand", "history", "house", "image", "languages", "lightbulb",
    "list", "lock", "log-in", "log-out", "maximize", "menu", "message-circle", "minus", "moon", "mountain",
    "notebook-pen", "pause", "pencil", "pin-off", "play", "plus", "radio", "repeat",
    "rotate-ccw", "rotate-cw", "save", "send", "shuffle", "smartphone", "tablet", "wifi-off", "sparkles", "star", "sun", "timer-off",
    "trash-2", "triangle-alert", "trophy", "tv", "undo-2", "upload", "user", "users",
    "x", "zap", "copy", "keyboard", "qr-code", "share-2", "volume-2", "volume-x", "bell-ring",
    "chevron-down", "layout-grid", "baby", "settings", "circle-minus", "droplet", "book-open",
]
# fmt: on
ICONS: tuple[str, ...] = get_args(Icon)
PICTURES = (
    *AVATARS,
    *("alien", "flying-saucer", "satellite-antenna", "trophy", "shushing-face", "party-popper"),
    *(
        "floppy-disk",
        "wrench",
        "thinking-face",
        "graduation-cap",
        "television",
        "locked",
        "mobile-phone",
        "hourglass-not-done",
    ),
    *("crown", "outbox-tray", "inbox-tray", "door", "robot", "chequered-flag", "wastebasket"),
)
_PICTURE_CLASS = re.compile(r' pic-([a-z\d-]+)[ "]')


def icon(name: Icon) -> Markup:
    return Markup(
        f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#icon-{name}"/></svg>'
    )


def picture(name: str) -> Markup:
    """`name` is a card's id, `trait-` and a trait's id, or one of `PICTURES`."""
    return Markup(f'<span class="picture {escape(backdrop(name))}"></span>')


def backdrop(name: str) -> str:
    """The class that gives an element this picture as its background."""
    return f"pic-{name}"


def pictures_in(html: str) -> set[str]:
    return set(_PICTURE_CLASS.findall(html))
