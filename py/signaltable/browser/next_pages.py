"""Draws the likely next page between taps, as text that is not in the document."""

from collections.abc import Iterator

from signaltable.browser.dom import Display
from signaltable.browser.idle import Idle
from signaltable.shell import ahead
from signaltable.shell.models import PageModel
from signaltable.shell.shell import Shell
from signaltable.ui.frame import Page
from signaltable.ui.render import render


class NextPages:
    def __init__(self, display: Display) -> None:
        self._display, self._idle = display, Idle()
        self._drawn: tuple[PageModel, str, Page] | None = None

    def page(self, model: PageModel, language: str) -> Page:
        if self._drawn and self._drawn[:2] == (model, language):
            return self._drawn[2]
        return render(model, language)

    def prepare(self, shell: Shell, language: str) -> None:
        self._idle.do(self._steps(shell, language))

    def _steps(self, shell: Shell, language: str) -> Iterator[None]:
        for content in ahead.next_models(shell.place, shell.context):
            yield
            if content:
                model = shell.page_model(content)
                self._drawn = model, language, (page := self.page(model, language))
                yield
                yield from self._display.pictures.make_bitmaps(page.html)
