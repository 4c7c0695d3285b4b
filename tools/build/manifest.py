"""What makes the site installable: its manifest, and icons drawn from assets/icon.svg."""

import json
import tempfile
from collections.abc import Callable
from pathlib import Path

from tools.cache import cached_file, digest
from tools.packages import node, node_modules, run
from tools.project import ASSETS, TOOLS

_CORNERS = b' rx="112"'


def icon(*, rounded: bool) -> bytes:
    """The icon as SVG. Android and iOS apply their own mask, so they need square corners."""
    drawing = (ASSETS / "icon.svg").read_bytes()
    return drawing if rounded else drawing.replace(_CORNERS, b"")


def png(drawing: bytes, size: int) -> bytes:
    def render() -> bytes:
        with tempfile.TemporaryDirectory() as scratch:
            source, target = Path(scratch, "icon.svg"), Path(scratch, "icon.png")
            source.write_bytes(drawing)
            run(
                "draw the icon",
                node(),
                TOOLS / "build/node/render.mjs",
                node_modules(),
                source,
                str(size),
                target,
            )
            return target.read_bytes()

    return cached_file(f"icons/{digest(drawing)}-{size}.png", render).read_bytes()


def build(publish: Callable[[str, bytes], str]) -> bytes:
    """The manifest as JSON. `publish` puts a file in the site and returns its address."""
    manifest = json.loads((ASSETS / "manifest.webmanifest").read_bytes())
    for entry in manifest["icons"]:
        drawing = icon(rounded=entry["purpose"] != "maskable")
        entry["src"] = publish(entry["src"], png(drawing, int(entry["sizes"].split("x")[0])))
    return json.dumps(manifest, ensure_ascii=False).encode()
