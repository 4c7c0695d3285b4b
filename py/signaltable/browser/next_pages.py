"""Draws the likely next pages to text between taps. None of it enters the document until its tap comes."""

from collections.abc import Iterator

from signaltable.browser.idle import Idle
from signaltable.browser.pictures import Pictures
from signaltable.shell.models import PageModel
from signaltable.shell.places import Home
from signaltable.shell.shell import Shell
from signaltable.ui.frame import Page
from signaltable.ui.render import render


class NextPages:
    def __init__(self, pictures: Pictures) -> None:
        self._pictures, self._idle = pictures, Idle()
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
        for content in ahead.next_models(shell.place, shell.context, actions):
            yield
            if content:
                model = shell.page_model(content)
                self._drawn = model, language, self.page(model, language)
                yield
                yield from self._pictures.make_bitmaps(self._drawn[2].html)
        if isinstance(shell.place, Home) and not self._has_sampled:
            for content in ahead.sample_matches(shell.context):
                if content:
                    render(shell.page_model(content), language)
                yield
            self._has_sampled = True
