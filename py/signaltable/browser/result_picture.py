"""Paints the picture of a result, and hands it to the player."""

from typing import Any

import js
from pyodide.ffi import create_once_callable, to_js

from signaltable.browser import downloads
from signaltable.browser.dom import Guard, options
from signaltable.ui.result_picture import WIDTH, ResultPicture


def share(picture: ResultPicture, guarded: Guard) -> None:
    serializer = js.XMLSerializer.new()
    symbols = "".join(
        serializer.serializeToString(js.document.getElementById(name)) for name in picture.pictures
    )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{picture.height}">'
        f"<defs>{symbols}</defs>{picture.drawing}</svg>"
    )
    image = js.Image.new()
    image.src = js.URL.createObjectURL(js.Blob.new(to_js([svg]), options(type="image/svg+xml")))

    def paint(_: Any) -> None:
        canvas = js.document.createElement("canvas")
        canvas.width, canvas.height = WIDTH, picture.height
        pen = canvas.getContext("2d")
        pen.drawImage(image, 0, 0)
        js.URL.revokeObjectURL(image.src)
        pen.textBaseline = "middle"
        for text in picture.texts:
            pen.font, pen.fillStyle, pen.textAlign = f"{text.font}, sans-serif", text.colour, text.align
            pen.fillText(text.text, text.x, text.y, text.most_width)
        canvas.toBlob(create_once_callable(guarded(downloads.share_picture)))

    fonts = [js.document.fonts.load(text.font, text.text) for text in picture.texts]
    js.Promise.allSettled(to_js([image.decode(), *fonts])).then(guarded(paint))
