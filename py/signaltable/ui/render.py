"""The page for a model."""

from __future__ import annotations

from typing import TYPE_CHECKING, assert_never

from signaltable import games
from signaltable.shell.models import (
    ArchiveModel,
    CampaignModel,
    ConfirmModel,
    FilesModel,
    HomeModel,
    ImportModel,
    MenuModel,
    Model,
    NoticeModel,
    PageModel,
    PhonesModel,
    PlayingModel,
    ReplayModel,
    RulesModel,
    SettingsModel,
    SetupModel,
    TransferModel,
    WordListsModel,
)
from signaltable.ui import frame
from signaltable.ui import tags as h
from signaltable.ui.context import rendering
from signaltable.ui.frame import Page
from signaltable.ui.language import _
from signaltable.ui.screen import ShellScreen, guide
from signaltable.ui.shell import home, late
from signaltable.ui.tags import Node

if TYPE_CHECKING:
    from signaltable.room.models import RoomModel
    from signaltable.session.model import AnyMatchModel

_BEFORE_A_MATCH = HomeModel | SetupModel | CampaignModel


def render(model: PageModel, language: str) -> Page:
    content = model.content
    with rendering(language=language):
        if isinstance(content, PlayingModel):
            return _match_page(content, model)
        return _shell_page(_screen(content, model.room), model)


def _room_notes(page: PageModel, match: AnyMatchModel | None = None) -> Node:
    if page.room is None and page.room_offer != "expired":
        return None
    from signaltable.ui.room import notes

    return (
        notes.notes(page.room, match) if page.room else (not match or match.seat is None) and notes.expired()
    )


def _room_button(page: PageModel) -> Node:
    """The way to the open room's code, or into another tablet's room."""
    content = page.content
    shows_code = page.room and (
        isinstance(content, HomeModel) or (isinstance(content, PlayingModel) and content.match.seat is None)
    )
    if not (shows_code or (page.room_offer and isinstance(content, HomeModel))):
        return None
    from signaltable.ui.room import notes

    return notes.code_button() if shows_code else notes.join_button()


def _match_page(model: PlayingModel, page: PageModel) -> Page:
    from signaltable.ui.match import match_page

    with rendering(mode="settling" if model.ignoring_taps else "live"):
        warning = [
            page.not_saving and frame.not_saving(page.not_saving),
            _room_notes(page, model.match),
        ]
        hints = model.hints and not page.not_saving  # the warning takes the hint's row
        return match_page(
            model.match, hints=hints, pupil=model.pupil, warning=warning, tools=_room_button(page)
        )


def _shell_page(screen: ShellScreen, model: PageModel) -> Page:
    content, game = model.content, screen.game or model.game
    warning: Node = model.not_saving and frame.not_saving(model.not_saving)
    if warning and isinstance(content, FilesModel | TransferModel):  # where Export would lead
        warning = frame.saving_fails(_("Nothing is being saved. Export before you close the page."))
    bar = screen.title and _shell_bar(screen, model, game)
    html = frame.page(screen, bar, skin=game, notes=[warning, _room_notes(model)])
    return Page(
        html, f"{screen.name} {games.base(screen.game)}", screen.spoken or screen.title, part=screen.part
    )


def _shell_bar(screen: ShellScreen, model: PageModel, game: str) -> Node:
    content = model.content
    if isinstance(content, RulesModel):
        return frame.rules_bar(screen)
    if isinstance(content, MenuModel):  # its own buttons lead back and to the rules
        return frame.heading(screen.title, screen.subtitle)
    has_own_choice = isinstance(content, SettingsModel)
    return [
        not isinstance(content, HomeModel) and frame.back_button(),
        frame.heading(screen.title, screen.subtitle),
        _room_button(model),
        # Home scrolls, so the button that led here may have been at the top.
        h.div(data_guarded=isinstance(content, SetupModel | CampaignModel))[
            frame.tools(game, language=not has_own_choice, menu=isinstance(content, _BEFORE_A_MATCH))
        ],
    ]


def _screen(model: Model, room: RoomModel | None) -> ShellScreen:
    assert not isinstance(model, PlayingModel)
    match model:
        case HomeModel():
            return home.screen(model)
        case SetupModel():
            return late.setup.screen(model, room)
        case CampaignModel():
            campaign_map = guide(model.game).campaign_map
            assert campaign_map
            return campaign_map(model)
        case WordListsModel():
            return late.words.screen(model)
        case FilesModel():
            return late.files.screen(model)
        case ImportModel():
            return late.who_is_who.screen(model)
        case TransferModel():
            return late.transfer.screen(model)
        case ArchiveModel():
            return late.archive.screen(model)
        case ReplayModel():
            return late.replay.screen(model)
        case RulesModel():
            return late.rules.screen(model)
        case MenuModel():
            return late.menu.screen(model)
        case SettingsModel():
            return late.settings.screen(model)
        case PhonesModel():
            from signaltable.ui.room import panel

            return panel.screen(room)
        case ConfirmModel(question):
            return late.questions.screen(question)
        case NoticeModel(notice):
            return late.notices.screen(notice)
        case _:
            assert_never(model)
