"""The page around every screen: its bar, its warnings and its `main`."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from signaltable import games
from signaltable.core.faults import SavingFault
from signaltable.core.players import Seat
from signaltable.ui import tags as h
from signaltable.ui.context import cached, current
from signaltable.ui.controls import button, icon_button, more_below, tappable
from signaltable.ui.icons import Icon, icon
from signaltable.ui.language import LANGUAGES, _, without_region
from signaltable.ui.people import length
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node, html

if TYPE_CHECKING:
    from signaltable.ui.result_picture import SharedResult

_CLOCK = re.compile(r'<div class="clock".*?</div>')


@dataclass(frozen=True)
class Page:
    html: str
    # Identifies the screen and turn. When it changes, the focus moves and presses begun earlier are ignored.
    scene: str
    spoken: str = ""
    cue: str = ""
    event: object = None
    canvas: str = ""  # consecutive scenes with the same value are patched in place, not replaced
    result: SharedResult | None = None
    part: str = ""  # when only this changes, the page scrolls to the top and the focus stays

    @property
    def attributes(self) -> dict[str, str]:
        """Those of `main`."""
        return dict(re.findall(r' ([\w-]+)="(.*?)"', self.html.partition(">")[0]))

    @property
    def clocks(self) -> list[str]:
        return _CLOCK.findall(self.html)

    def differs_only_in_clocks(self, other: Page) -> bool:
        return _CLOCK.split(self.html) == _CLOCK.split(other.html)

    @property
    def content(self) -> str:
        """The one element inside `main`."""
        return self.html.partition(">")[2].removesuffix("</main>")


def page(
    screen: Screen[str],
    bar: Node,
    *,
    skin: str = "",
    seat: Seat | None = None,
    notes: Node = None,
    css: str = "",
) -> str:
    main = h.main(
        data_screen=screen.name,
        data_skin=games.base(skin) or None,
        data_seat=None if seat is None else str(seat),
    )
    content = h.div(class_=["page", css, current().mode], data_layout=screen.name)
    return str(html(main[content[h.header(".bar")[bar], notes, h.div(".body")[screen.body], more_below()]]))


def heading(title: str, subtitle: str = "") -> Node:
    return h.div(".heading")[h.h1(tabindex=-1, class_=length(title))[title], subtitle and h.p[subtitle]]


def back_button() -> Node:
    return icon_button("back", "arrow-left", _("Back"))


def rules_bar(screen: Screen[str]) -> Node:
    """Its language button is at the start, away from wherever Rules was tapped."""
    return [back_button(), _language_button("round"), heading(screen.title, screen.subtitle)]


def _language_button(look: str) -> Node:
    codes = list(LANGUAGES)
    other = codes[(codes.index(current().language) + 1) % len(codes)] if current().language in codes else "en"
    short = without_region(other).upper()
    label = f"{short}: {LANGUAGES[other].name}"
    return tappable("language", other, f"button {look}", short, label=label, lang=other)


@cached
def tools(game: str = "", *, language: bool = True, rules: bool = True, menu: bool = True) -> Node:
    """The language comes first, since the bar's end is tapped to hide a turn or to open another screen."""
    if current().mode == "watching":
        return None
    return h.div(".tools")[
        language and _language_button("quiet round"),
        rules and button("rules", _("Rules"), arg=game, icon="circle-help", look="quiet collapsible"),
        menu and icon_button("menu", "menu", _("Menu")),
    ]


def banner(kind: str, icon_name: Icon, text: str, control: Node = None) -> Node:
    return h.div(f".banner.{kind}", role="alert" if kind.startswith("warning") else None)[
        icon(icon_name), h.p[text], control
    ]


def not_saving(fault: SavingFault = "unavailable") -> Node:
    text = _("Not being saved: this browser’s storage is full or blocked.")
    if fault == "outdated":
        text = _("Not being saved: a newer version of the app has been used here.")
    return saving_fails(text, button("files", _("Export"), icon="download", look="collapsible"))


def saving_fails(text: str, control: Node = None) -> Node:
    """It stays in sight, however far the page is scrolled."""
    return banner("warning.not-saved", "triangle-alert", text, control)
