"""The pictures as a style sheet: the class `pic-NAME` has that picture as its background."""

from collections.abc import Iterable
from urllib.parse import quote

from signaltable import deck
from signaltable.ui import icons
from tools.build.iconify import drawings


def build(only: Iterable[str] | None = None) -> str:
    emoji = {name: name for name in icons.PICTURES} | dict(deck.pictures())
    found = drawings("fluent-emoji-flat", emoji.values())
    rules = []
    for name in sorted(emoji if only is None else set(only)):
        box, body = found[emoji[name]]
        # Firefox draws an SVG on a canvas only if it has a size.
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" viewBox="{box}">{body}</svg>'
        address = quote(svg.replace('"', "'"), safe=" '/=:;,()")
        rules.append(f'.pic-{name}{{background-image:url("data:image/svg+xml,{address}")}}\n')
    return "".join(rules)
