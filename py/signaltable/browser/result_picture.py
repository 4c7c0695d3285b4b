"""Paints the picture of a result, and hands it to the player."""

from functools import partial
from typing import Any

import js
from pyodide.ffi import create_once_callable, to_js

from signaltable.browser import downloads
from signaltable.browser.dom import Guard, options
from signaltable.browser.pictures import Pictures
from signaltable.ui.result_picture import WIDTH, ResultPicture


def share(picture: ResultPicture, line: str, pictures: Pictures, guarded: Guard) -> None:
    size = f'width="{WIDTH}" height="{picture.height}"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{picture.drawing}</svg>'
    image = _image(js.URL.createObjectURL(js.Blob.new(to_js([svg]), options(type="image/svg+xml"))))
    placed = [
        (_image(address), each) for each in picture.pictures if (address := pictures.address(each.name))
    ]

    def paint(_: Any) -> None:
        canvas = js.document.createElement("canvas")
        canvas.width, canvas.height = WIDTH, picture.height
        pen = canvas.getContext("2d")
        pen.drawImage(image, 0, 0)
        js.URL.revokeObjectURL(image.src)
        for drawn, (_name, x, y, side) in placed:
            pen.drawImage(drawn, x - side / 2, y - side / 2, side, side)
        pen.textBaseline = "middle"
        for text in picture.texts:
            pen.font, pen.fillStyle, pen.textAlign = f"{text.font}, sans-serif", text.colour, text.align
            pen.fillText(text.text, text.x, text.y, text.most_width)
        canvas.toBlob(create_once_callable(guarded(partial(downloads.share_picture, line))))

    fonts = [js.document.fonts.load(text.font, text.text) for text in picture.texts]
    images = [image.decode(), *(drawn.decode() for drawn, _ in placed)]
    js.Promise.allSettled(to_js([*images, *fonts])).then(guarded(paint))


def _image(address: str) -> Any:
    image = js.Image.new()
    image.src = address
    return image
