"""A public page that is laid out unseen beside the visible one, so that its tap only has to paint it."""

import re
from typing import Any

import js

from signaltable.ui.frame import Page

_ACTION = re.compile(r' data-action="([^"]*)"')
IS_SUPPORTED = bool(js.CSS.supports("content-visibility", "hidden"))


class HiddenPage:
    def __init__(self, page: Page, main: Any) -> None:
        self.page = page
        # Until it is shown, its buttons must not be taken for the visible page's.
        self._actions = _ACTION.findall(page.content)
        html = _ACTION.sub(' data-action=""', page.content).replace("<div", "<div data-ahead", 1)
        main.insertAdjacentHTML("beforeend", html)
        self._element = main.lastElementChild
        self._element.lastElementChild.getBoundingClientRect()  # which lays it out
        self._animations = list(self._element.getAnimations(subtree=True))
        for animation in self._animations:
            animation.pause()

    def show(self) -> None:
        element = self._element
        element.previousElementSibling.remove()
        for control, action in zip(element.querySelectorAll("[data-action]"), self._actions, strict=True):
            control.setAttribute("data-action", action)
        element.removeAttribute("data-ahead")
        for animation in self._animations:
            animation.play()

    def discard(self) -> None:
        self._element.remove()
