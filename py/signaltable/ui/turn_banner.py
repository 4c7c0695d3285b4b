"""The banner at the top of every public table: who does what now. It also serves as the curtain."""

from signaltable.session.model import AnyMatchModel
from signaltable.ui import tags as h
from signaltable.ui.clock import clock
from signaltable.ui.context import current
from signaltable.ui.controls import button
from signaltable.ui.icons import picture
from signaltable.ui.language import _
from signaltable.ui.people import avatar, name, time_mark
from signaltable.ui.tags import Node


def thinking() -> Node:
    return h.span(".thinking", aria_hidden="true")[h.i, h.i, h.i]


def turn_banner(
    model: AnyMatchModel,
    task: str,
    *,
    face: Node = None,
    title: Node = None,
    step: Node = None,
    single: bool = False,
    with_continue: bool = True,
) -> Node:
    """`task` says what is to be done, and `step` is the button for a step that the whole table takes.
    `face` and `title` default to the actor's.
    `single` means that the next screen is a team's, but only the actor moves on it.
    Without `with_continue`, the screen has its own Continue.

    The curtain's button has the banner's far end to itself, so that a repeated tap cannot lift the curtain:
    a step's button is at the banner's start, and every Confirm at the foot of its screen.
    """
    status = model.status
    actor = None if status.actor is None else model.players[status.actor]
    lead = ""
    control: Node = None
    if status.verdict:
        missed = status.verdict == "missed"
        face, title = (
            picture("thinking-face" if missed else "party-popper"),
            _("Not quite") if missed else _("Well done!"),
        )
        task = _("That move is taken back.") if missed else _("This part of the practice is over.")
        step = button(
            "continue", _("Try again") if missed else _("Continue"), icon="arrow-right", look="primary big"
        )
    elif status.result_waits:
        lead = _("Up next")
        step = with_continue and button("continue", _("Continue"), icon="arrow-right", look="primary big")
    elif status.held and (status.bot or model.seconds is not None or status.phones):
        lead, step = _("Paused"), button("resume", _("Resume"), icon="play", look="primary big")
    elif status.on_phones:
        lead = _("On a phone") if actor else _("On the phones")
        control = clock(model.seconds, model.limit) or thinking()
    elif status.bot or status.opening_soon:
        lead = _("A bot’s turn") if status.bot else _("Now playing")
        control = thinking()
    elif status.seat is not None:
        several = bool(model.players[status.seat].mates) if isinstance(status.seat, int) else not single
        lead = _("Pass to the team") if several else _("Pass to")
        if current().mode == "watching" or status.alone:
            lead = _("Now playing")
        text = _("Resume") if status.alone else _("That’s us") if several else _("That’s me")
        control = button("lift", text, icon="eye", look="primary big lift")
    # A new id makes Idiomorph replace the element, which restarts its animation.
    key = status.step.replace(" ", "-")
    return h.section(".turn-banner")[
        h.div(".turn-banner-avatar")[face or (avatar(actor) if actor else None)],
        h.div(".turn-banner-text", id=f"turn-banner-{key}")[
            lead and h.p(".eyebrow")[lead],
            h.h2[title or ([name(actor), time_mark(actor)] if actor else None)],
            h.p(".task")[task],
        ],
        h.div(".turn-banner-control")[control]
        if control
        else step and h.div(".turn-banner-control.table-step")[step],
    ]
