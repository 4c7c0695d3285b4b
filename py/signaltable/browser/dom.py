"""Putting a page on the screen."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

from signaltable.ui.frame import Page


def options(**values: Any) -> Any:
    return to_js(values, dict_converter=js.Object.fromEntries)


def listen(target: Any, event: str, handler: Callable[[Any], None]) -> None:
    """For the life of the page, so each proxy is made once."""
    target.addEventListener(event, create_proxy(handler))


class Display:
    def __init__(self) -> None:
        self.root = js.document.getElementById("app")
        self.page = Page("", "")
        self._announcer = js.document.getElementById("announcer")
        self._morphing = options(morphStyle="innerHTML", ignoreActiveValue=True)
        self._focusing = options(preventScroll=True)
        self._dark = js.matchMedia("(prefers-color-scheme: dark)")
        self._dress = ("", "")

    def show(self, page: Page) -> None:
        before, self.page = self.page, page
        if page.scene != before.scene:
            # Replaced whole: nothing of one seat's screen can linger in the next, not even focus.
            self.root.innerHTML = page.html
            js.scrollTo(0, 0)
            if before.scene:
                self._focus_heading()
        elif page.html != before.html:
            js.Idiomorph.morph(self.root, page.html, self._morphing)
        if page.spoken != before.spoken:
            self._announcer.textContent = page.spoken

    def clear(self) -> None:
        self.show(Page("", "cleared"))

    def dress(self, language: str, theme: str) -> None:
        if theme == "auto":
            theme = "dark" if self._dark.matches else "light"
        if (language, theme) != self._dress:
            self._dress = language, theme
            js.document.documentElement.lang = language
            js.document.documentElement.setAttribute("data-theme", theme)

    def declare_ready(self) -> None:
        js.document.documentElement.setAttribute("data-ready", "")

    def _focus_heading(self) -> None:
        if heading := self.root.querySelector("h1"):
            heading.focus(self._focusing)
