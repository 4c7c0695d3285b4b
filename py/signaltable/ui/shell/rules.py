"""The illustrated rules, a page at a time."""

from signaltable import games
from signaltable.shell.models import RulesModel
from signaltable.ui import tags as h
from signaltable.ui.controls import action_bar, button, tappable
from signaltable.ui.language import _
from signaltable.ui.screen import Screen, ShellScreen, guide, tile


def screen(model: RulesModel) -> ShellScreen:
    game = model.game
    pages = guide(game).rules()
    number = min(model.page, len(pages) - 1)
    page, last = pages[number], number == len(pages) - 1
    body = [
        h.div(".segments.rule-games")[
            [
                tappable("page", name, "segment", tile(name).title, pressed=name == games.offering(game))
                for name in games.playable()
                if name == games.offering(name)
            ]
        ],
        h.article(".panel.rule-page", id=f"rules-{game}-{number}")[
            h.div(".rule-picture")[page.picture], h.div(".rule-text")[h.h2[page.title], page.text]
        ],
        action_bar(
            [
                button(
                    "page",
                    _("Previous"),
                    arg=f"{game}:{number - 1}",
                    icon="chevron-left",
                    look="collapsible",
                    disabled=not number,
                ),
                h.span(".page-dots", role="img", aria_label=f"{number + 1} / {len(pages)}")[
                    [h.i(class_={"here": each == number}) for each in range(len(pages))]
                ],
            ],
            button("back", _("Got it"), icon="check", look="primary")
            if last
            else button("page", _("Next"), arg=f"{game}:{number + 1}", icon="chevron-right", look="primary"),
        ),
    ]
    return Screen(
        "rules", _("Rules"), body, tile(game).title, spoken=page.title, game=game, part=f"{game}:{number}"
    )
