"""The ways into a room: its QR code, its typed code and its link. Every device can show them."""

import re

from signaltable.room.models import Invitation
from signaltable.room.transport import RelayFault
from signaltable.ui import tags as h
from signaltable.ui.context import cached
from signaltable.ui.controls import icon_button
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node

_QUIET_ZONE = 4  # modules, which scanners need


@cached
def qr_code(rows: tuple[str, ...]) -> Node:
    if not rows:
        return h.div(".qr-code.blank")
    runs = (
        f"M{run.start()} {y}.5h{len(run[0])}" for y, row in enumerate(rows) for run in re.finditer("1+", row)
    )
    box = f"{-_QUIET_ZONE} {-_QUIET_ZONE} {len(rows) + 2 * _QUIET_ZONE} {len(rows) + 2 * _QUIET_ZONE}"
    return h.svg(".qr-code", viewBox=box, role="img", aria_label=_("The room’s QR code"))[
        h.path(d="".join(runs))
    ]


def spaced(code: str) -> str:
    return f"{code[:5]} {code[5:]}"


def typed_code(invitation: Invitation) -> Node:
    site = invitation.site.partition("://")[2].removesuffix("/")
    return (
        invitation.code
        and h.div(".typed-code")[
            h.p(".note")[_("No camera? Open this address, tap “Join a room”, and type the code.")],
            h.p(".room-site", translate="no")[site],
            h.p(".room-code", translate="no", data_code=invitation.code)[spaced(invitation.code)],
        ]
    )


def link_row(invitation: Invitation) -> Node:
    field = h.input(
        type="text", value=invitation.link, readonly=True, data_default=True, aria_label=_("The room’s link")
    )
    return (
        invitation.link
        and h.div(".room-link")[
            field,
            h.span(".tag.good.copied", role="status")[icon("check"), _("Copied")],
            icon_button("copy-link", "copy", _("Copy the link")),
            invitation.can_share and icon_button("share-link", "share-2", _("Share the link")),
        ]
    )


def relay_fault_text(fault: RelayFault) -> str:
    return {
        "offline": _("The relay cannot be reached. Trying again…"),
        "wrong_password": _(
            "The relay refused this site’s name or password. The site’s owner must correct them."
        ),
        "insecure": _(
            "This site is on https, so browsers refuse its relay’s ws:// address. The site’s owner must give it a wss:// one."
        ),
    }[fault]
