"""The page for a model. A screen's module is imported on first use, to keep the start short."""

from typing import assert_never

from signaltable.shell.models import (
    ArchiveModel,
    ConfirmModel,
    FilesModel,
    HomeModel,
    MenuModel,
    Model,
    NoticeModel,
    PageModel,
    PlayingModel,
    ReplayModel,
    RulesModel,
    SetupModel,
    WordListsModel,
)
from signaltable.ui import frame
from signaltable.ui.context import rendering
from signaltable.ui.frame import Page
from signaltable.ui.screen import ShellScreen


def render(model: PageModel, language: str) -> Page:
    content = model.content
    with rendering(language=language):
        if isinstance(content, PlayingModel):
            return _match_page(content, model.not_saving)
        return _shell_page(_screen(content), model)


def _match_page(model: PlayingModel, not_saving: bool) -> Page:
    from signaltable.ui.match import match_page

    with rendering(mode="settling" if model.ignoring_taps else "live"):
        warning = not_saving and frame.not_saving()
        return match_page(model.match, hints=model.hints, practice=model.practice, warning=warning)


def _shell_page(screen: ShellScreen, model: PageModel) -> Page:
    content, game = model.content, screen.game or model.game
    bar = screen.title and [
        not isinstance(content, HomeModel) and frame.back_button(),
        frame.heading(screen.title, screen.subtitle),
        frame.tools(
            game, rules=not isinstance(content, RulesModel), menu=isinstance(content, HomeModel | SetupModel)
        ),
    ]
    warns = model.not_saving and isinstance(content, HomeModel | SetupModel | WordListsModel)
    html = frame.page(screen, bar, skin=game, notes=warns and frame.not_saving())
    return Page(html, f"{screen.name} {screen.game}", screen.spoken or screen.title)


def _screen(model: Model) -> ShellScreen:
    assert not isinstance(model, PlayingModel)
    match model:
        case HomeModel():
            from signaltable.ui.shell import home

            return home.screen(model)
        case SetupModel():
            from signaltable.ui.shell import setup

            return setup.screen(model)
        case WordListsModel():
            from signaltable.ui.shell import words

            return words.screen(model)
        case FilesModel():
            from signaltable.ui.shell import files

            return files.screen(model)
        case ArchiveModel():
            from signaltable.ui.shell import archive

            return archive.screen(model)
        case ReplayModel():
            from signaltable.ui.shell import replay

            return replay.screen(model)
        case RulesModel():
            from signaltable.ui.shell import rules

            return rules.screen(model)
        case MenuModel():
            from signaltable.ui.shell import menu

            return menu.screen(model)
        case ConfirmModel(question):
            from signaltable.ui.shell import questions

            return questions.screen(question)
        case NoticeModel(notice):
            from signaltable.ui.shell import notices

            return notices.screen(notice)
        case _:
            assert_never(model)
