"""The banner at the top of every public table: who does what now. It also serves as the curtain."""

from signaltable.session.model import AnyMatchModel
from signaltable.ui import tags as h
from signaltable.ui.clock import clock
from signaltable.ui.context import current
from signaltable.ui.controls import button
from signaltable.ui.icons import picture
from signaltable.ui.language import _
from signaltable.ui.people import avatar, name
from signaltable.ui.tags import Node


def turn_banner(
    model: AnyMatchModel,
    task: str,
    *,
    face: Node = None,
    title: Node = None,
    control: Node = None,
    single: bool = False,
) -> Node:
    """`task` says what is to be done. `face` and `title` default to the actor's.
    `single` means that the next screen is a team's, but only the actor moves on it.

    The banner is at the top and every Confirm at the bottom, so a double tap cannot lift the curtain.
    """
    status = model.status
    actor = None if status.actor is None else model.players[status.actor]
    lead = ""
    if status.verdict:
        missed = status.verdict == "missed"
        face, title = (
            picture("thinking-face" if missed else "party-popper"),
            _("Not quite") if missed else _("Well done!"),
        )
        task = _("That move is taken back.") if missed else _("This part of the practice is over.")
        control = button(
            "continue", _("Try again") if missed else _("Continue"), icon="arrow-right", look="primary big"
        )
    elif status.result_waits:
        lead, control = (
            _("Up next"),
            button("continue", _("Continue"), icon="arrow-right", look="primary big"),
        )
    elif status.held and (status.bot or model.seconds is not None or status.phones):
        lead, control = _("Paused"), button("resume", _("Resume"), icon="play", look="primary big")
    elif status.on_phones:
        lead = _("On a phone") if actor else _("On the phones")
        control = clock(model.seconds, model.limit) or h.span(".thinking", aria_hidden="true")[h.i, h.i, h.i]
    elif status.bot or status.opening_soon:
        lead = _("A bot’s turn") if status.bot else _("Now playing")
        control = h.span(".thinking", aria_hidden="true")[h.i, h.i, h.i]
    elif status.seat is not None:
        several = bool(model.players[status.seat].mates) if isinstance(status.seat, int) else not single
        lead = _("Pass the tablet to the team") if several else _("Pass the tablet to")
        if current().mode == "watching" or status.alone:
            lead = _("Now playing")
        text = _("Resume") if status.alone else _("That’s us") if several else _("That’s me")
        control = button("lift", text, icon="eye", look="primary big lift")
    # A new id makes Idiomorph replace the element, which restarts its animation.
    step = status.step.replace(" ", "-")
    return h.section(".turn-banner")[
        h.div(".turn-banner-avatar")[face or (avatar(actor) if actor else None)],
        h.div(".turn-banner-text", id=f"turn-banner-{step}")[
            lead and h.p(".eyebrow")[lead],
            h.h2[title or (name(actor) if actor else None)],
            h.p(".task")[task],
        ],
        control and h.div(".turn-banner-control")[control],
    ]
