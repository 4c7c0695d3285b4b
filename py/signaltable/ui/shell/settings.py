"""This device's settings."""

from signaltable.shell.models import SettingsModel
from signaltable.ui import tags as h
from signaltable.ui.context import current
from signaltable.ui.controls import button, choice, switch
from signaltable.ui.icons import icon
from signaltable.ui.language import LANGUAGES, _
from signaltable.ui.screen import Screen, ShellScreen
from signaltable.ui.tags import Node


def screen(model: SettingsModel) -> ShellScreen:
    features = model.features
    languages = [(code, h.span(lang=code)[each.name]) for code, each in LANGUAGES.items()]
    themes: list[tuple[object, Node]] = [
        ("auto", _("Automatic")),
        ("light", [icon("sun"), _("Light")]),
        ("dark", [icon("moon"), _("Dark")]),
    ]
    body = h.section(".panel.settings", data_guarded=True)[
        choice("language", _("Language"), languages, current().language),
        choice("theme", _("Theme"), themes, model.theme),
        switch("sound", _("Sounds"), model.sound),
        switch("hints", _("Hints"), model.hints, note=_("One line on each screen, in your first game.")),
        h.div(".actions.even")[
            features.full_screen and button("fullscreen", _("Full screen"), icon="maximize"),
            features.second_window and button("spectate", _("Show on a big screen"), icon="tv"),
            model.has_relay and button("phones", _("Phones"), icon="smartphone"),
            button("files", _("Export and import"), icon="folder-open"),
        ],
        not features.wake_lock
        and h.p(".note")[_("The screen may go to sleep during a game here. If it does, turn off auto-lock.")],
    ]
    return Screen("settings", _("Settings"), body)
