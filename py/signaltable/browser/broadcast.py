"""The channel between the tablet's window and the spectators'. It carries only public data."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import create_proxy

from signaltable.browser.dom import Display, listen
from signaltable.browser.optional import toggle_full_screen
from signaltable.core import codec

if TYPE_CHECKING:
    from signaltable.session.model import AnyMatchModel

_ANYONE, _PONG, _LEAVING = "anyone?", "pong", "leaving"  # from the table
_HERE, _PING = "here", "ping"  # from the spectators
# The spectators ask, because a hidden table's timers are slowed down and its answers are not.
_PING_MS, _MOST_UNANSWERED = 2000, 2


def open_window() -> bool:
    return bool(js.open("?screen=spectator", "signal-table-spectator", "popup,width=1280,height=800"))


def _channel(heard: Callable[[str], None]) -> Any:
    channel = js.BroadcastChannel.new("signaltable")
    listen(channel, "message", lambda event: heard(event.data))
    return channel


class Broadcaster:
    """Silent until a spectators' window says that it is there."""

    def __init__(self, asked: Callable[[], None], is_the_table: Callable[[], bool]) -> None:
        self._is_the_table = is_the_table
        self.watched = False
        self._asked, self._last = asked, ""
        self._channel = _channel(self._heard)
        self._channel.postMessage(_ANYONE)

    def forget(self) -> None:
        """Another tab may have had the spectators since the last message."""
        self._last = ""

    def leave(self) -> None:
        self.watched = False
        self._channel.postMessage(_LEAVING)

    def send(self, public: AnyMatchModel | None, language: str, theme: str) -> None:
        from signaltable.session import snapshot

        message = codec.dumps(
            {"match": snapshot.changes(None, public, {}), "language": language, "theme": theme}
        )
        if message != self._last:
            self._last = message
            self._channel.postMessage(message)

    def _heard(self, message: str) -> None:
        if message == _HERE:
            self.watched, self._last = True, ""
            self._asked()
        elif message == _PING and self._is_the_table():
            self._channel.postMessage(_PONG)


class Spectator:
    """Runs this window as the spectators'. It has no storage and no controls."""

    def __init__(self) -> None:
        self._display, self._channel = Display(), _channel(self._heard)
        self._language = js.document.documentElement.lang
        self._is_live, self._unanswered = False, 0
        js.document.documentElement.setAttribute("data-spectator", "")
        listen(js.document, "dblclick", lambda _: toggle_full_screen())
        self._show(None)
        self._display.declare_ready()
        self._channel.postMessage(_HERE)
        js.setInterval(create_proxy(self._ping), _PING_MS)

    def _ping(self) -> None:
        if self._unanswered >= _MOST_UNANSWERED:
            self._lose_the_table()
        self._unanswered += 1
        self._channel.postMessage(_PING if self._is_live else _HERE)

    def _heard(self, message: str) -> None:
        if message == _ANYONE:
            self._channel.postMessage(_HERE)
        elif message == _LEAVING:
            self._lose_the_table()
        elif message == _PONG:
            self._unanswered = 0
        elif message not in (_HERE, _PING):
            from signaltable.session import snapshot

            sent = json.loads(message)
            self._is_live, self._unanswered, self._language = True, 0, sent["language"]
            self._display.set_appearance(sent["language"], sent["theme"])
            self._show(snapshot.patched(None, sent["match"]))

    def _lose_the_table(self) -> None:
        if self._is_live:
            self._is_live = False
            self._show(None, lost=True)

    def _show(self, model: AnyMatchModel | None, *, lost: bool = False) -> None:
        from signaltable.ui.spectator import spectator_page

        self._display.show(spectator_page(model, self._language, lost=lost))
