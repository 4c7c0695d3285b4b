"""On a guest's screen: the way in for others, who is in, and the device's own settings."""

from signaltable.core.players import Player
from signaltable.room.models import GuestModel, Invitation
from signaltable.room.snapshot import Lobby
from signaltable.ui import tags as h
from signaltable.ui.controls import button, switch, tappable
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.people import who
from signaltable.ui.room import joining
from signaltable.ui.room.invitation import link_row, qr_code, spaced, typed_code
from signaltable.ui.screen import Screen, ShellScreen
from signaltable.ui.tags import Node


def spectators_lobby(lobby: Lobby, invitation: Invitation) -> ShellScreen:
    wins = dict(zip(lobby.party, lobby.wins, strict=False))
    people = [person for person in lobby.party if person.id not in lobby.resting]
    people.sort(key=lambda person: -wins.get(person, 0))
    body = h.div(".lobby", data_join=invitation.link)[
        h.section(".panel.lobby-code")[
            h.h2[_("Scan to join")], qr_code(invitation.qr_code), typed_code(invitation)
        ],
        h.section(".panel.lobby-people")[
            h.h2[_("Who is in")],
            h.ul[(_person(person, person.id in lobby.taken, wins.get(person, 0)) for person in people)],
            h.div(".actions.spread")[
                not lobby.match and h.p(".note")[_("The game will appear here, without its secrets.")],
                button("join", _("Join the game"), look="quiet"),
            ],
        ],
    ]
    return Screen(
        "room" if lobby.match else "waiting",
        _("Signal Table"),
        body,
        "" if lobby.match else _("Waiting for a game"),
    )


def _person(person: Player, is_on_phone: bool, wins: int) -> Node:
    return h.li[
        who(person),
        is_on_phone and h.span(".tag.good", role="img", aria_label=_("On a phone"))[icon("smartphone")],
        bool(wins) and h.b(role="img", aria_label=_("Wins: {n}.", n=wins))[icon("trophy"), wins],
    ]


def room_screen(model: GuestModel, lobby: Lobby, invitation: Invitation) -> ShellScreen:
    body = h.div(".columns")[
        h.section(".panel")[
            h.div(".invitation", data_join=invitation.link)[
                qr_code(invitation.qr_code),
                h.div(".invitation-text")[h.h2[_("Scan to join")], typed_code(invitation)],
                link_row(invitation),
            ]
        ],
        h.section(".panel")[
            [h.h2[who(lobby.you)], joining.own_name(model, lobby, lobby.you)] if lobby.you else None,
            switch("sound", _("Sounds"), model.sound),
            switch("dark", _("Dark theme"), model.dark),
        ],
    ]
    return Screen("room", _("The room"), body)


def code_button(invitation: Invitation | None = None) -> Node:
    """With an invitation, it also spells the typed code where there is room."""
    code = invitation and h.span(translate="no")[spaced(invitation.code)]
    content = [icon("qr-code"), h.span(".sr-only")[_("The room’s code")], code]
    return tappable("room", "", "button quiet " + ("collapsible" if code else "round"), content)


def sound_button(is_on: bool) -> Node:
    mark = icon("volume-2" if is_on else "volume-x")
    return tappable(
        "sound", "off" if is_on else "on", "button quiet round", mark, label=_("Sounds"), pressed=is_on
    )
