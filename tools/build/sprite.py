"""The interface's icons as one sprite, which screens show through `<use href="#icon-...">`."""

from xml.etree import ElementTree

from signaltable.ui import icons
from tools.build.iconify import drawings


def build() -> str:
    shapes = (_unwrapped(f"icon-{name}", each.body) for name, each in drawings("lucide", icons.ICONS).items())
    return f'<svg id="sprite" style="display:none">{"".join(shapes)}</svg>'


def _unwrapped(symbol: str, body: str) -> str:
    """The drawing with no needless wrapper element, since the browser copies each element at every use."""
    root = ElementTree.fromstring(f"<g>{body}</g>")
    if len(root) == 1:
        root = root[0]
    root.set("id", symbol)
    return ElementTree.tostring(root, encoding="unicode")
