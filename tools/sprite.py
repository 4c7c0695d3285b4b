"""One sprite with every picture and icon, which screens show through `<use href="#...">`."""

import difflib
import json
import re
from collections.abc import Iterable, Iterator, Mapping

from tools.packages import node_modules
from tools.project import BuildError

# Nothing under `display: none` costs any layout, but browsers drop the gradients and clip paths there.
# The few drawings that have them go into an SVG that is shrunk instead.
_SPRITE = (
    '<div id="sprite" aria-hidden="true"><svg style="display:none">{plain}</svg>'
    '<svg style="position:absolute;width:0;height:0;overflow:hidden">{painted}</svg></div>'
)
_INNER_ID = re.compile(r'(\bid="|url\(#|href="#)')


def build(pictures: Mapping[str, str], icons: Iterable[str]) -> bytes:
    """`pictures` maps our id to a Fluent Emoji's name, and `icons` are Lucide's names."""
    symbols = [
        *_symbols("fluent-emoji-flat", {f"pic-{ours}": name for ours, name in pictures.items()}),
        *_symbols("lucide", {f"icon-{name}": name for name in icons}),
    ]
    plain = "".join(symbol for symbol in symbols if "url(#" not in symbol)
    painted = "".join(symbol for symbol in symbols if "url(#" in symbol)
    return _SPRITE.format(plain=plain, painted=painted).encode()


def _symbols(collection: str, names: Mapping[str, str]) -> Iterator[str]:
    found = json.loads((node_modules() / "@iconify-json" / collection / "icons.json").read_bytes())
    drawings = found["icons"]
    drawings |= {alias: drawings[to["parent"]] for alias, to in found.get("aliases", {}).items()}
    if unknown := sorted(set(names.values()) - drawings.keys()):
        listed = ", ".join(_with_hint(name, drawings) for name in unknown)
        raise BuildError(f"@iconify-json/{collection} has no picture named {listed}.")
    for symbol, name in sorted(names.items()):
        drawing = {"left": 0, "top": 0, "width": found["width"], "height": found["height"]} | drawings[name]
        box = "{left} {top} {width} {height}".format_map(drawing)
        # Drawings name their gradients alike, and here they share one document.
        body = _INNER_ID.sub(rf"\g<1>{symbol}--", drawing["body"])
        yield f'<symbol id="{symbol}" viewBox="{box}">{body}</symbol>'


def _with_hint(name: str, known: Iterable[str]) -> str:
    nearest = difflib.get_close_matches(name, known, n=1)
    return f'"{name}" (is it "{nearest[0]}"?)' if nearest else f'"{name}"'
