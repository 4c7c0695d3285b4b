"""One sprite with every picture and icon, which screens show through `<use href="#...">`."""

import difflib
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from xml.etree import ElementTree

from signaltable import deck
from signaltable.ui import icons
from tools.packages import node_modules
from tools.project import BuildError

# Nothing under `display: none` costs any layout, but browsers drop the gradients and clip paths there.
# The few drawings that have them go into an SVG that is shrunk instead.
_SPRITE = (
    '<div id="sprite" aria-hidden="true"><svg style="display:none">{plain}</svg>'
    '<svg style="position:absolute;width:0;height:0;overflow:hidden"><defs>{painted}</defs></svg></div>'
)
_INNER_ID = re.compile(r'(\bid="|url\(#|href="#)')


def whole() -> bytes:
    return build({name: name for name in icons.PICTURES} | dict(deck.pictures()), icons.ICONS)


def build(pictures: Mapping[str, str], icon_names: Iterable[str]) -> bytes:
    """`pictures` maps our id to a Fluent Emoji's name, and `icon_names` are Lucide's names."""
    symbols = [
        *_symbols(
            "fluent-emoji-flat", icons.PICTURE_BOX, {f"pic-{ours}": name for ours, name in pictures.items()}
        ),
        *_symbols("lucide", icons.ICON_BOX, {f"icon-{name}": name for name in icon_names}),
    ]
    plain = "".join(symbol for symbol in symbols if "url(#" not in symbol)
    painted = "".join(symbol for symbol in symbols if "url(#" in symbol)
    return _SPRITE.format(plain=plain, painted=painted).encode()


def _symbols(collection: str, usual_box: str, names: Mapping[str, str]) -> Iterator[str]:
    found = json.loads((node_modules() / "@iconify-json" / collection / "icons.json").read_bytes())
    drawings = found["icons"]
    drawings |= {alias: drawings[to["parent"]] for alias, to in found.get("aliases", {}).items()}
    if unknown := sorted(set(names.values()) - drawings.keys()):
        listed = ", ".join(_with_hint(name, drawings) for name in unknown)
        raise BuildError(f"@iconify-json/{collection} has no picture named {listed}.")
    for symbol, name in sorted(names.items()):
        drawing = {"left": 0, "top": 0, "width": found["width"], "height": found["height"]} | drawings[name]
        box = "{left} {top} {width} {height}".format_map(drawing)
        # Prefix the ids: drawings reuse the same gradient ids, and here they share one document.
        body = _INNER_ID.sub(rf"\g<1>{symbol}--", drawing["body"])
        if box == usual_box:
            yield _unwrapped(symbol, body)
        else:
            yield f'<symbol id="{symbol}" viewBox="{box}">{body}</symbol>'


def _unwrapped(symbol: str, body: str) -> str:
    """The drawing with no needless wrapper element, since the browser copies each element at every use."""
    root = ElementTree.fromstring(f"<g>{body}</g>")
    if len(root) == 1 and "id" not in root[0].attrib:
        root = root[0]
    root.set("id", symbol)
    return ElementTree.tostring(root, encoding="unicode")


def _with_hint(name: str, known: Iterable[str]) -> str:
    nearest = difflib.get_close_matches(name, known, n=1)
    return f'"{name}" (is it "{nearest[0]}"?)' if nearest else f'"{name}"'
