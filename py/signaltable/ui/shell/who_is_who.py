"""What an import asks before it writes."""

from signaltable.shell.models import ImportModel, NewcomerRow
from signaltable.ui import tags as h
from signaltable.ui.controls import action_bar, button, tappable
from signaltable.ui.icons import icon
from signaltable.ui.language import _, ngettext
from signaltable.ui.people import who
from signaltable.ui.screen import Screen, ShellScreen
from signaltable.ui.shell.dialog import dialog
from signaltable.ui.tags import Node


def screen(model: ImportModel) -> ShellScreen:
    going, cancel = model.replays_going, button("back", _("Cancel"))
    no_room = ngettext(
        "Storage is full. To make room for the file, {n} replay here will be deleted. Every result stays.",
        "Storage is full. To make room for the file, {n} replays here will be deleted. Every result stays.",
        going,
    )
    agree = button("agree", _("Import the file"), icon="check", look="primary")
    if going:
        agree = button("agree", _("Delete and import"), icon="trash-2", look="danger")
    if not model.newcomers:
        return dialog("make-room", "wastebasket", _("Make room?"), no_room, cancel, agree)
    new = _("New people in the party: {n}.", n=sum(row.same_as is None for row in model.newcomers))
    body = [
        h.section(".panel")[
            h.p[
                _(
                    "The file has people who are not known here. If one of them is in this party already, say who: their wins are then added up."
                )
            ],
            h.ul(".rows")[map(_row, model.newcomers)],
            h.p(".note")[_("Two people can be told apart again later, in the party’s list.")],
        ],
        action_bar(h.div(".bar-text")[h.p[no_room] if going else h.b[new]], agree),
    ]
    return Screen("who-is-who", _("Who is who"), h.div(".stack.narrow.who-is-who")[body])


def _row(row: NewcomerRow) -> Node:
    new = [icon("plus"), h.span[_("Someone new")]]
    games = ngettext("{n} game", "{n} games", row.games)
    return h.li[
        h.div(".row-text")[who(row.player), h.small[games, " · ", ngettext("{n} win", "{n} wins", row.wins)]],
        tappable(
            "newcomer",
            row.player.id,
            "button",
            [who(row.same_as) if row.same_as else new, icon("chevron-down")],
            aria_expanded=str(row.choices is not None).lower(),
        ),
        row.choices is not None
        and h.div(".segments", role="group", aria_label=row.player.name)[
            tappable("same-as", "", "segment", new, pressed=row.same_as is None),
            [
                tappable("same-as", each.id, "segment", who(each), pressed=each == row.same_as)
                for each in row.choices
            ],
        ],
    ]
