"""On the tablet: whatever in a room needs the host's eye or tap."""

from signaltable.room.models import ClaimRow, PhoneRow, RoomModel
from signaltable.ui import tags as h
from signaltable.ui.controls import button, tappable
from signaltable.ui.frame import banner
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.people import who
from signaltable.ui.tags import Node


def notes(room: RoomModel, *, in_match: bool, private: bool) -> Node:
    """A private screen shows only why its clock has stopped."""
    movable = [row for row in room.phones if row.where] if in_match else []
    offline = room.state != "open" and any(row.where == "phone" for row in movable)
    if room.state == "connecting":
        cut_off = _("Connecting to the phones. The clocks are stopped.")
    else:
        cut_off = _("The phones cannot be reached, so the clocks are stopped.")
    stopped = offline and banner(
        "warning", "wifi-off", cut_off, not private and button("phones", _("Phones"))
    )
    if private:
        return stopped
    lost = [row for row in movable if row.where == "phone" and not row.connected and not offline]
    back = [row for row in movable if row.where == "tablet" and row.connected]
    return [
        stopped,
        [_claim(claim) for claim in room.claims[:1]],
        _moves(lost, "to-tablet", _("No connection. Tap to play on the tablet:")),
        _moves(back, "to-phone", _("Tap to play on the phone:")),
    ]


def _claim(claim: ClaimRow) -> Node:
    if claim.replaces:
        text = _("Another phone asks to play as {name}.", name=claim.name)
    else:
        text = _("A phone asks to play as {name}.", name=claim.name)
    answers = (
        button("refuse", _("Refuse"), arg=claim.key),
        button("allow", _("Allow"), arg=claim.key, look="primary"),
    )
    return banner("room-note", "smartphone", text, answers)


def _moves(rows: list[PhoneRow], action: str, text: str) -> Node:
    return (
        bool(rows)
        and h.div(".banner.room-note")[
            icon("wifi-off" if action == "to-tablet" else "smartphone"),
            h.p[text],
            [tappable(action, row.player.id, "button", who(row.player)) for row in rows],
        ]
    )
