"""Putting a page on the screen."""

from collections.abc import Callable
from typing import Any, TypeAlias

import js
from pyodide.ffi import create_proxy, to_js

from signaltable.browser.idle import Idle
from signaltable.browser.pictures import Pictures
from signaltable.ui.frame import Page

Handler: TypeAlias = Callable[..., None]
Guard: TypeAlias = Callable[[Handler], Handler]


def options(**values: Any) -> Any:
    return to_js(values, dict_converter=js.Object.fromEntries)


def listen(target: Any, event: str, handler: Handler) -> None:
    """For the life of the page, so each proxy is made once."""
    target.addEventListener(event, create_proxy(handler))


class Display:
    def __init__(self) -> None:
        self.root = js.document.getElementById("app")
        self.page = Page("", "")
        self.already_shown = False
        self._event: object = None
        self._announcer = js.document.getElementById("announcer")
        self._morphing = [options(ignoreActiveValue=on) for on in (False, True)]
        self._focusing = options(preventScroll=True)
        self._dark = js.matchMedia("(prefers-color-scheme: dark)")
        self._appearance = ("", "")
        self.pictures, self._idle = Pictures(), Idle()

    def show(self, page: Page, *, tapped: bool = False) -> None:
        before, self.page = self.page, page
        patched = page.scene == before.scene or bool(page.canvas and page.canvas == before.canvas)
        if patched:
            if page.differs_only_in_clocks(before):
                self._set_clocks(before, page)
            else:
                self._patch(page.content)
                self._set_attributes(before, page)
        else:
            # Replaced whole: nothing of one seat's screen can linger in the next, not even focus.
            self.root.innerHTML = page.html
        # Set after the change, or the browser would first restyle the old page.
        self._note_event(page.event, moved_on=tapped or not patched)
        if page.spoken != before.spoken:
            self._announcer.textContent = page.spoken
        if before.scene and page.scene != before.scene:
            self._start_at_the_top()  # last, since it makes the browser lay the page out
        elif page.part != before.part:
            js.scrollTo(0, 0)
        self._idle.do(self.pictures.make_bitmaps(page.html))

    def bring_into_view(self, selector: str) -> None:
        if element := self.root.querySelector(selector):
            element.scrollIntoView(options(block="center"))

    def clear(self) -> None:
        """Uses the simplest DOM calls, since it runs after an error."""
        self.page = Page("", "cleared")
        self.root.textContent = self._announcer.textContent = ""

    def give_up(self) -> None:
        """Show the boot guard's Retry, for when the error screen itself cannot be drawn."""
        js.document.documentElement.removeAttribute("data-ready")
        js.signalTable.boot.fail("failed")

    def set_appearance(self, language: str, theme: str) -> None:
        if theme == "auto":
            theme = "dark" if self._dark.matches else "light"
        if (language, theme) != self._appearance:
            self._appearance = language, theme
            js.document.documentElement.lang = language
            js.document.documentElement.setAttribute("data-theme", theme)

    def declare_ready(self) -> None:
        js.document.documentElement.setAttribute("data-ready", "")

    def _note_event(self, event: object, *, moved_on: bool) -> None:
        """Animate an event the first time it is shown, and not when returning to it."""
        if event is not None and event != self._event:
            self._event, self.already_shown = event, False
        else:
            self.already_shown = event is not None and (self.already_shown or moved_on)
        self.root.toggleAttribute("data-already-shown", self.already_shown)

    def _set_attributes(self, before: Page, page: Page) -> None:
        if (old := before.attributes) != (new := page.attributes):
            main = self.root.firstElementChild
            for name in old.keys() - new.keys():
                main.removeAttribute(name)
            for name, value in new.items():
                main.setAttribute(name, value)

    def _set_clocks(self, before: Page, page: Page) -> None:
        """Patching the page would undo a browser's translation of it, once a second."""
        if (clocks := page.clocks) != before.clocks:
            for element, html in zip(self.root.querySelectorAll("div.clock"), clocks, strict=True):
                js.Idiomorph.morph(element, html)

    def _patch(self, html: str) -> None:
        # Told to spare what is being typed, Idiomorph also skips the inside of a focused button or heading.
        typing = bool(self.root.querySelector(":is(input[type=text], textarea):focus"))
        by_keys = bool(self.root.querySelector(":focus-visible"))
        js.Idiomorph.morph(self.root.querySelector("main > div"), html, self._morphing[typing])
        if by_keys and not self.root.querySelector(":focus:not(:disabled)"):  # a control removed itself
            self._start_at_the_top()

    def _start_at_the_top(self) -> None:
        js.scrollTo(0, 0)
        if heading := self.root.querySelector("h1"):
            heading.focus(self._focusing)
