"""The channel between the tablet's window and the spectators'. It carries only public data."""

import json
from collections.abc import Callable
from typing import Any

import js

from signaltable.browser.dom import Display, listen
from signaltable.core import codec
from signaltable.session.model import AnyMatchModel, decode_public, encode_public

_ANYONE, _HERE = "anyone?", "here"


def open_window() -> None:
    js.open("?screen=spectator", "signal-table-spectator", "popup,width=1280,height=800")


def _channel(heard: Callable[[str], None]) -> Any:
    channel = js.BroadcastChannel.new("signaltable")
    listen(channel, "message", lambda event: heard(event.data))
    return channel


class Broadcaster:
    """Silent until a spectators' window says that it is there."""

    def __init__(self, asked: Callable[[], None]) -> None:
        self.watched = False
        self._asked, self._last = asked, ""
        self._channel = _channel(self._heard)
        self._channel.postMessage(_ANYONE)

    def forget(self) -> None:
        """Another tab may have had the spectators since the last message."""
        self._last = ""

    def send(self, public: AnyMatchModel | None, language: str, theme: str) -> None:
        message = codec.dumps(
            {"model": public and encode_public(public), "language": language, "theme": theme}
        )
        if message != self._last:
            self._last = message
            self._channel.postMessage(message)

    def _heard(self, message: str) -> None:
        if message == _HERE:
            self.watched, self._last = True, ""
            self._asked()


def watch() -> None:
    """Run this window as the spectators'. It has no storage and no controls."""
    from signaltable.browser.optional import toggle_full_screen
    from signaltable.ui.spectator import spectator_page

    display, root = Display(), js.document.documentElement

    def heard(message: str) -> None:
        if message == _ANYONE:
            channel.postMessage(_HERE)
        elif message != _HERE:
            sent = json.loads(message)
            display.set_appearance(sent["language"], sent["theme"])
            display.show(spectator_page(sent["model"] and decode_public(sent["model"]), sent["language"]))

    channel = _channel(heard)
    root.setAttribute("data-spectator", "")
    listen(js.document, "dblclick", lambda _: toggle_full_screen())
    display.show(spectator_page(None, root.lang))
    display.declare_ready()
    channel.postMessage(_HERE)
