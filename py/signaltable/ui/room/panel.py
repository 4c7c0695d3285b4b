"""On the tablet: the invitation to a room, and the screen that lists its phones."""

import re

from signaltable.room.models import PhoneRow, RoomModel
from signaltable.ui import tags as h
from signaltable.ui.context import cached
from signaltable.ui.controls import button, fault_line, icon_button
from signaltable.ui.language import _, ngettext
from signaltable.ui.people import phone_mark, who
from signaltable.ui.screen import Screen, ShellScreen
from signaltable.ui.shell.dialog import dialog
from signaltable.ui.tags import Node

_QUIET_ZONE = 4  # modules, which scanners need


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
    connected = sum(row.connected for row in room.phones)
    counts = [ngettext("{n} phone connected", "{n} phones connected", connected)]
    counts += [_("watching: {n}", n=room.watching)] * bool(room.watching)
    status: dict[str, Node] = {
        "connecting": h.p(".note", role="status")[_("Connecting…")],
        "offline": fault_line(_("The relay cannot be reached. Trying again…")),
        "failed": fault_line(_("The code for phones could not be loaded. Check the connection and reload.")),
        "open": h.p(".room-count", role="status")[" · ".join(counts)],
    }
    return h.div(".invitation", data_join=room.link or None)[
        _qr_code(room.qr_code),
        h.div(".invitation-text")[
            h.h2[_("Scan to join")],
            h.p(".note")[
                _(
                    "Point a phone’s camera at the code, and tap your name. Anyone without a phone plays on the tablet."
                )
            ],
            status[room.state],
            room.other_version
            and fault_line(
                _(
                    "A device has another version of the app. Reload it; if that does not help, go Home here and reload."
                )
            ),
            h.div(".actions.spread")[button("close-room", _("Close the room"), icon="x")],
        ],
        room.link and h.p(".room-link", translate="no")[room.link],
    ]


@cached
def _qr_code(rows: tuple[str, ...]) -> Node:
    if not rows:
        return h.div(".qr-code.blank")
    runs = (
        f"M{run.start()} {y}.5h{len(run[0])}" for y, row in enumerate(rows) for run in re.finditer("1+", row)
    )
    box = f"{-_QUIET_ZONE} {-_QUIET_ZONE} {len(rows) + 2 * _QUIET_ZONE} {len(rows) + 2 * _QUIET_ZONE}"
    return h.svg(".qr-code", viewBox=box, role="img", aria_label=_("The room’s QR code"))[
        h.path(d="".join(runs))
    ]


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
