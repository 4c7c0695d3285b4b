"""The illustrated rules, a page at a time."""

from functools import cache

from signaltable import games
from signaltable.core.turns import as_index
from signaltable.table.table import Table
from signaltable.ui import tags as h
from signaltable.ui.ambient import current
from signaltable.ui.controls import button, tappable
from signaltable.ui.language import _
from signaltable.ui.screen import RulesPage, Screen, cover, guide


@cache
def _pages(game: str, _language: str) -> list[RulesPage]:
    return guide(game).rules()


def screen(table: Table) -> Screen:
    game = table.place.about if table.place.about in games.NAMES else games.NAMES[0]
    pages = _pages(game, current().language)
    number = as_index(table.place.detail, len(pages)) or 0
    page, last = pages[number], number == len(pages) - 1
    body = [
        h.div(".segments.rule-games")[
            [
                tappable("page", name, "segment", cover(name).title, pressed=name == game)
                for name in games.NAMES
            ]
        ],
        h.article(".panel.rule-page", id=f"rules-{game}-{number}")[
            h.div(".rule-picture")[page.picture], h.div(".rule-text")[h.h2[page.title], page.text]
        ],
        h.div(".actions.pager")[
            button(
                "page", _("Previous"), arg=f"{game}:{number - 1}", sign="chevron-left", disabled=not number
            ),
            h.span(".pips", role="img", aria_label=f"{number + 1} / {len(pages)}")[
                [h.i(class_={"here": each == number}) for each in range(len(pages))]
            ],
            button("back", _("Got it"), sign="check", look="primary")
            if last
            else button("page", _("Next"), arg=f"{game}:{number + 1}", sign="chevron-right", look="primary"),
        ],
    ]
    return Screen("rules", _("Rules"), body, cover(game).title, spoken=page.title)
