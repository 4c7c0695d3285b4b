"""Draws the likely next page between taps: to text, and into the document too if it holds no secret."""

from collections.abc import Iterator

from signaltable.browser.dom import Display
from signaltable.browser.idle import Idle
from signaltable.shell.models import PageModel
from signaltable.shell.places import Home
from signaltable.shell.shell import Shell
from signaltable.ui.frame import Page
from signaltable.ui.render import render


class NextPages:
    def __init__(self, display: Display) -> None:
        self._display, self._idle = display, Idle()
        self._drawn: tuple[PageModel, str, Page] | None = None
        self._has_sampled = False

    def page(self, model: PageModel, language: str) -> Page:
        if self._drawn and self._drawn[:2] == (model, language):
            return self._drawn[2]
        return render(model, language)

    def prepare(self, shell: Shell, shown: Page, language: str) -> None:
        self._idle.do(self._steps(shell, shown, language))

    def _steps(self, shell: Shell, shown: Page, language: str) -> Iterator[None]:
        from signaltable.shell import ahead

        actions = [action for action in ahead.ONWARD if f'data-action="{action}"' in shown.html]
        for foreseen in ahead.next_models(shell.place, shell.context, actions):
            yield
            if foreseen:
                model = shell.page_model(foreseen.model)
                self._drawn = model, language, (page := self.page(model, language))
                yield
                yield from self._display.pictures.make_bitmaps(page.html)
                if foreseen.is_known:
                    self._display.lay_out_ahead(page)
        if isinstance(shell.place, Home) and not self._has_sampled:
            for content in ahead.sample_matches(shell.context):
                if content:
                    render(shell.page_model(content), language)
                yield
            self._has_sampled = True
