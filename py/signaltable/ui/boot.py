"""What the page shows before Python has started. The build renders it once for each language."""

from signaltable.shell.models import HomeModel
from signaltable.ui import frame, language
from signaltable.ui import tags as h
from signaltable.ui.context import rendering
from signaltable.ui.language import LANGUAGES, _
from signaltable.ui.shell.home import screen as home


def pages(catalogues: dict[str, bytes]) -> dict[str, str]:
    language.install(catalogues)
    return {code: _page(code) for code in LANGUAGES}


def messages(catalogues: dict[str, bytes]) -> dict[str, dict[str, str]]:
    language.install(catalogues)
    return {code: _messages(code) for code in LANGUAGES}


def _page(code: str) -> str:
    with rendering(language=code):
        screen = home(HomeModel())
        progress = h.progress(id="boot-progress", max=1, aria_label=_messages(code)["loading"])
        return frame.page(
            screen, [frame.heading(screen.title, screen.subtitle), frame.tools()], notes=progress
        )


def _messages(code: str) -> dict[str, str]:
    with rendering(language=code):
        return {
            "loading": _("Loading…"),
            "failed": _(
                "The app could not be loaded. Check the connection and try again. Saved games are safe."
            ),
            "stalled": _("Loading has stopped. Check the connection and try again. Saved games are safe."),
            "too_old": _(
                "This browser is too old. Signal Table needs Safari 16.4, Chrome 112 or Firefox 113. If it is a TV’s, connect a laptop by HDMI instead."
            ),
            "retry": _("Retry"),
            "no_script": _("Signal Table needs JavaScript. Turn it on and reload the page."),
        }
