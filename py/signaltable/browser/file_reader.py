"""Loading what reads a word list's file: chardet, and the codecs that only files need."""

import encodings
import sys
from collections.abc import Callable
from typing import Any

import js

_FOLDER = "/file-reader"


def load(then: Callable[[bool], None]) -> None:
    """`then` is told whether it has arrived."""

    def arrived(_: Any) -> None:
        if _FOLDER not in sys.path:
            sys.path.append(_FOLDER)
            encodings.__path__.append(f"{_FOLDER}/encodings")
        then(True)

    js.signalTable.loadFileReader(_FOLDER).then(arrived, lambda _: then(False))
