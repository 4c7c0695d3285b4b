"""Pictures start as SVG backgrounds. Those in use are swapped for bitmaps, which cost far less to draw."""

from collections.abc import Iterator
from typing import Any

import js
from pyodide.ffi import create_once_callable

from signaltable.ui.icons import pictures_in

_LARGEST_REM = 12  # the side of the largest picture on any screen
_MOST_PIXELS = 512
_FOR_THE_ENDING = {"crown"}  # the tap that ends a match has the most to do, and no earlier screen has this


class Pictures:
    def __init__(self) -> None:
        self._styles: dict[str, Any] = {}  # by picture, its rule's
        self._asked: set[str] = set()
        self._loaded: list[Any] = []  # A style that names a loaded image draws it in the same frame.

    def address(self, name: str) -> str | None:
        """None until the style sheet has arrived."""
        style = self._style(name)
        return style and str(style.backgroundImage).removeprefix('url("').removesuffix('")')

    def make_bitmaps(self, html: str) -> Iterator[None]:
        for name in sorted((pictures_in(html) | _FOR_THE_ENDING) - self._asked):
            if address := self.address(name):
                self._asked.add(name)
                self._convert(name, address)
                yield

    def _style(self, name: str) -> Any:
        if not self._styles and (sheet := js.signalTable.boot.pictures):
            self._styles = {rule.selectorText.removeprefix(".pic-"): rule.style for rule in sheet.cssRules}
        return self._styles.get(name)

    def _convert(self, name: str, address: str) -> None:
        drawing, bitmap = js.Image.new(), js.Image.new()

        def draw(_: Any) -> None:
            canvas = js.document.createElement("canvas")
            rem = float(js.getComputedStyle(js.document.documentElement).fontSize.removesuffix("px"))
            canvas.width = canvas.height = side = min(
                _MOST_PIXELS, round(_LARGEST_REM * rem * js.devicePixelRatio)
            )
            canvas.getContext("2d").drawImage(drawing, 0, 0, side, side)
            canvas.toBlob(create_once_callable(load))

        def load(png: Any) -> None:
            if png:  # otherwise the device is short of memory, and the SVG stays
                bitmap.onload, bitmap.src = create_once_callable(swap), js.URL.createObjectURL(png)

        def swap(_: Any) -> None:
            self._loaded.append(bitmap)
            self._style(name).backgroundImage = f'url("{bitmap.src}")'

        drawing.onload, drawing.src = create_once_callable(draw), address
