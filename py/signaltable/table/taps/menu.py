"""Taps in the menu: settings, and the host's actions with their confirmation."""

from dataclasses import replace

from signaltable.core.actions import HostAction
from signaltable.core.turns import Tap
from signaltable.table import host
from signaltable.table.settings import THEMES
from signaltable.table.table import HOME, MATCH, Place, Table
from signaltable.table.taps import Handler


def host_offers(table: Table) -> dict[tuple[str, str], HostAction]:
    if table.sitting is None or table.keeper is None or table.sitting.over:
        return {}
    return host.offers(table.sitting, own_words=bool(table.keeper.save.head.words))


def _ask(table: Table, tap: Tap) -> None:
    kind, _, seat = tap.arg.partition(":")
    if (kind, seat) in host_offers(table):
        table.open(Place("confirm", kind, seat))


def _agree(table: Table, _: Tap) -> None:
    if table.sitting and (action := host_offers(table).get((table.place.about, table.place.detail))):
        table.sitting.play(action)
        table.go(HOME, MATCH)


def _set_theme(table: Table, tap: Tap) -> None:
    if tap.arg in THEMES:
        table.memory.keep_settings(replace(table.memory.settings, theme=tap.arg))


def _set_sound(table: Table, tap: Tap) -> None:
    table.memory.keep_settings(replace(table.memory.settings, sound=tap.arg == "on"))


TAPS: dict[str, Handler] = {"ask": _ask, "agree": _agree, "theme": _set_theme, "sound": _set_sound}
