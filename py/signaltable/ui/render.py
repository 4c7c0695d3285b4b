"""The page for whatever the table is showing."""

from importlib import import_module

from signaltable import games
from signaltable.table.table import Table
from signaltable.ui import frame
from signaltable.ui.ambient import drawing
from signaltable.ui.frame import Page
from signaltable.ui.screen import Screen

# The module in `shell` that draws each place; all others are `notices`.
_MODULES = {
    **{name: name for name in ("home", "setup", "rules", "menu", "archive", "replay", "files", "words")},
    **dict.fromkeys(("restart", "new-evening", "confirm", "export", "forget", "discard"), "questions"),
}
_SKINNED = ("setup", "rules", "restart", "lesson", "practised")


def render(table: Table, language: str) -> Page:
    with drawing(language=language):
        if table.memory.vault.displaced:
            return _shell(table, "displaced")
        if table.playing is None:
            return _shell(table, table.place.name)
        from signaltable.ui.match import match_page

        with drawing(mode="settling" if table.playing.settling else "live"):
            return match_page(
                table.stage(),
                hints=table.memory.settings.hints_in(table.playing.game.name),
                practice=table.keeper is None,
                warning=table.memory.vault.failing and frame.not_saving(),
            )


def _shell(table: Table, name: str) -> Page:
    # Each screen's module loads when it is first shown, which keeps the start short.
    module = import_module(f"signaltable.ui.shell.{_MODULES.get(name, 'notices')}")
    screen: Screen = module.screen(table)
    game = table.replay.game.name if name == "replay" and table.replay else ""
    if name in _SKINNED and table.place.about in games.NAMES:
        game = table.place.about
    bar = None
    if name != "displaced":
        bar = [
            name != "home" and frame.way_back(),
            frame.heading(screen.title, screen.subtitle),
            frame.tools(game or _game_on(table), rules=name != "rules", menu=name in ("home", "setup")),
        ]
    warning = table.memory.vault.failing and name in ("home", "setup", "words") and frame.not_saving()
    html = frame.page(screen, bar, skin=game or _game_on(table), notes=warning)
    return Page(html, f"{name} {game}", screen.spoken or screen.title)


def _game_on(table: Table) -> str:
    return table.sitting.game.name if table.sitting else ""
