"""On the tablet: the invitation to a room, and the screen that lists its phones."""

from signaltable.room.models import PhoneRow, RoomModel
from signaltable.ui import tags as h
from signaltable.ui.controls import button, fault_line, icon_button
from signaltable.ui.language import _, ngettext
from signaltable.ui.people import phone_mark, who
from signaltable.ui.room.invitation import link_row, qr_code, relay_fault_text, typed_code
from signaltable.ui.screen import Screen, ShellScreen
from signaltable.ui.shell.dialog import dialog
from signaltable.ui.tags import Node


def screen(room: RoomModel | None) -> ShellScreen:
    if room is None:
        text = _("Its link no longer works. A new room gets a new one.")
        controls = (
            button("phones", _("Open a room"), icon="smartphone"),
            button("back", _("Back"), look="primary"),
        )
        return dialog("room-closed", "mobile-phone", _("The room is closed"), text, *controls)
    rows = h.ul(".rows")[map(_row, room.phones)] if room.phones else h.p(".note")[_("Nobody has joined yet.")]
    body = h.div(".columns")[
        h.section(".panel")[invitation(room)], h.section(".panel")[h.h2[_("On phones")], rows]
    ]
    return Screen("phones", _("Phones"), body)


def invitation(room: RoomModel) -> Node:
    other_version = _(
        "A device has another version of the app. Reload it; if that does not help, go Home here and reload."
    )
    return h.div(".invitation", data_join=room.link or None)[
        qr_code(room.invitation.qr_code),
        h.div(".invitation-text")[
            h.h2[_("Scan to join")],
            _status(room),
            room.other_version and fault_line(other_version),
            typed_code(room.invitation),
        ],
        link_row(room.invitation),
        h.div(".actions.spread")[
            room.has_other_sites and button("next-site", _("Try another address"), icon="repeat"),
            button("close-room", _("Close the room"), icon="x"),
        ],
    ]


def _status(room: RoomModel) -> Node:
    match room.state:
        case "connecting":
            return h.p(".note", role="status")[_("Connecting…")]
        case "failed":
            return fault_line(
                _("The part of the app for phones did not load. Check the connection and reload.")
            )
        case "open":
            connected = sum(row.connected for row in room.phones)
            counts = [ngettext("{n} phone connected", "{n} phones connected", connected)]
            if room.watching:
                counts.append(_("watching: {n}", n=room.watching))
            return [
                h.p(".room-count", role="status")[" · ".join(counts)],
                h.p(".note")[_("Anyone without a phone plays on the tablet.")],
            ]
        case fault:
            return fault_line(relay_fault_text(fault))


def _row(row: PhoneRow) -> Node:
    person = row.player
    return h.li[
        who(person),
        h.div(".actions")[
            phone_mark(row.connected),
            row.where == "phone" and button("to-tablet", _("To the tablet"), arg=person.id, icon="tablet"),
            row.where == "tablet" and button("to-phone", _("To the phone"), arg=person.id, icon="smartphone"),
            icon_button(
                "remove-phone", "trash-2", _("Remove the phone: {name}", name=person.name), arg=person.id
            ),
        ],
    ]
