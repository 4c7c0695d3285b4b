"""On the tablet: whatever in a room needs the host's eye or tap."""

from signaltable.room.models import ClaimRow, PhoneRow, RoomModel
from signaltable.session.model import AnyMatchModel
from signaltable.session.waiting import Waiting
from signaltable.ui.controls import button, icon_button, tappable
from signaltable.ui.frame import banner
from signaltable.ui.icons import Icon
from signaltable.ui.language import _
from signaltable.ui.people import who
from signaltable.ui.room.invitation import relay_fault_text
from signaltable.ui.tags import Node
from signaltable.ui.waiting import excused_note, no_relay_text


def notes(room: RoomModel, match: AnyMatchModel | None) -> Node:
    """`match` is the one on screen, if any. A private screen has no notes."""
    if match and match.seat is not None:
        return None
    back = [row for row in room.phones if match and row.where == "tablet" and row.connected]
    return [
        match is not None and _wait(room, match),
        [_claim(claim) for claim in room.claims[:1]],
        bool(back) and _note("smartphone", _("Tap to play on the phone:"), _moves(back, "to-phone")),
    ]


def expired() -> Node:
    text = _("The last room has expired, and its link no longer works.")
    controls = button("phones", _("Open a room")), icon_button("forget-room", "x", _("Close"))
    return _note("smartphone", text, controls)


def code_button() -> Node:
    return icon_button("phones", "qr-code", _("The room’s code"))


def join_button() -> Node:
    return button("join-room", _("Join a room"), icon="log-in", look="quiet join-room")


def _wait(room: RoomModel, match: AnyMatchModel) -> Node:
    status = match.status
    if room.state != "open" and status.waiting in (Waiting.FOR_RELAY, Waiting.FOR_PHONES_OR_RESUME):
        text = no_relay_text()
        if room.state in ("wrong_password", "insecure"):
            text = relay_fault_text(room.state)
        return banner("warning", "wifi-off", text, button("phones", _("Phones")))
    lost = [row for row in room.phones if row.seat in status.lost]
    excuse = status.can_excuse_lost and button("excuse", _("Go on without them"), icon="arrow-right")
    return [
        # A tab may have taken the place of the table's own Resume.
        bool(status.held and status.phones and match.tab)
        and banner("remark", "pause", _("Paused"), button("resume", _("Resume"), icon="play")),
        bool(lost)
        and _note(
            "wifi-off",
            _("Waiting for phones. Tap a name to play on the tablet:"),
            [_moves(lost, "to-tablet"), excuse],
        ),
        bool(status.excused) and excused_note(match),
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
    return _note("smartphone", text, answers)


def _note(icon_name: Icon, text: str, controls: Node) -> Node:
    return banner("room-note", icon_name, text, controls)


def _moves(rows: list[PhoneRow], action: str) -> Node:
    return [tappable(action, row.player.id, "button", who(row.player)) for row in rows]
