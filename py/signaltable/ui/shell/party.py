"""The party's list on the set-up screen."""

from collections.abc import Mapping

from signaltable.core.players import Player, Strength
from signaltable.shell.models import PersonRow
from signaltable.ui import tags as h
from signaltable.ui.context import cached
from signaltable.ui.controls import button, choice, icon_button, tappable, text_field
from signaltable.ui.icons import icon
from signaltable.ui.language import _, ngettext
from signaltable.ui.people import (
    avatar,
    name_fault_text,
    phone_mark,
    strength_name,
    time_mark,
    time_names,
    who,
)
from signaltable.ui.shell.seating import seating
from signaltable.ui.tags import Node


def party_panel(
    rows: tuple[PersonRow, ...], can_add: bool, no_bots: str, phones: Mapping[str, bool], *, has_clocks: bool
) -> Node:
    """`no_bots` says why bots are not offered, if they are not. `phones` says whose phone is connected."""
    playing = tuple(row.player for row in rows if not row.resting)
    items = [
        h.li(class_={"resting": row.resting, "opened": row.expanded})[
            _row(place, row, phones.get(row.player.id), has_clocks),
            row.expanded
            and _more(place, row, len(rows) == 1, bool(no_bots), row.player.id in phones, has_clocks),
        ]
        for place, row in enumerate(rows)
    ]
    return h.section(".panel.party")[
        h.h2[ngettext("{n} player", "{n} players", len(playing))],
        h.p(".note")[_("In the order you sit, clockwise. Names are optional.")],
        # Above the list, so that they stay under the finger as it grows.
        h.div(".actions.even")[
            button("add", _("Add a player"), icon="plus", disabled=not can_add),
            not no_bots and button("add", _("Add a bot"), arg="bot", icon="bot", disabled=not can_add),
        ],
        no_bots and h.p(".note")[no_bots],
        h.ol[items],
        any(row.wins for row in rows)
        and h.div(".actions")[button("new-evening", _("Reset wins"), icon="trophy", look="quiet")],
        seating(playing),
    ]


@cached
def _row(place: int, row: PersonRow, connected: bool | None, has_clocks: bool) -> Node:
    name = row.player.name
    face = avatar(row.player)
    return h.div(".person")[
        tappable("avatar", place, "bare", face, label=_("Change the avatar: {name}", name=name)),
        text_field(
            "rename",
            place,
            _("Name of player {n}", n=place + 1),
            row.text,
            name_fault_text(row.fault),
            default=row.is_default,
        ),
        connected is not None and phone_mark(connected),
        has_clocks and time_mark(row.player),
        row.resting and h.span(".tag", role="img", aria_label=_("Sits out"))[icon("coffee")],
        row.wins > 0 and h.span(".tag")[icon("trophy"), h.span(".sr-only")[_("Wins tonight")], row.wins],
        h.div(".reorder")[_reorder(place, name)],
        tappable(
            "person",
            place,
            "button quiet round",
            icon("ellipsis"),
            label=_("More: {name}", name=name),
            pressed=row.expanded,
        ),
    ]


def _reorder(place: int, name: str) -> Node:
    return [
        icon_button("earlier", "arrow-up", _("Move up: {name}", name=name), arg=place),
        icon_button("later", "arrow-down", _("Move down: {name}", name=name), arg=place),
    ]


def _more(place: int, row: PersonRow, last: bool, no_bots: bool, has_phone: bool, has_clocks: bool) -> Node:
    bots = [(strength, [icon("bot"), strength_name(strength)]) for strength in Strength if not no_bots]
    return h.div(".person-more")[
        choice("played-by", _("Played by"), [("", [icon("user"), _("Person")]), *bots], row.player.bot or ""),
        has_clocks
        and not row.player.bot
        and choice("own-time", _("Time for a turn"), [*time_names().items()], row.player.time),
        [_joined(player, wins) for player, wins in row.joined],
        h.div(".actions.even")[
            h.div(".reorder")[_reorder(place, row.player.name)],
            button("rest", _("Join in") if row.resting else _("Sit out"), arg=place, icon="coffee"),
            has_phone and button("remove-phone", _("Remove the phone"), arg=row.player.id, icon="smartphone"),
            button("remove", _("Remove"), arg=place, icon="trash-2", look="danger", disabled=last),
        ],
    ]


def _joined(player: Player, wins: int) -> Node:
    won = ngettext("{n} win", "{n} wins", wins)
    return h.div(".with-button.joined")[
        h.div(".row-text")[who(player), h.small[_("The same person on another device"), " · ", won]],
        button("separate", _("Not the same"), arg=player.id, icon="undo-2"),
    ]
