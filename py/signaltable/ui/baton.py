"""The line at the top of every public table: who does what now. Before a private turn it is the curtain."""

from signaltable.table.stage import AnyStage
from signaltable.ui import tags as h
from signaltable.ui.ambient import current
from signaltable.ui.controls import button
from signaltable.ui.language import _
from signaltable.ui.people import avatar, name
from signaltable.ui.tags import Node


def baton(
    stage: AnyStage,
    task: str,
    *,
    face: Node = None,
    title: Node = None,
    control: Node = None,
    single: bool = False,
) -> Node:
    """`task` says what is to be done. `face` and `title` default to the actor's.
    `single`: the next screen is a team's, but the actor alone moves on it.

    It lies at the top and every Confirm at the bottom, so that a double tap cannot lift the curtain.
    """
    at = stage.baton
    actor = None if at.actor is None else stage.players[at.actor]
    lead = ""
    if at.held and (at.bot or stage.seconds is not None):
        lead, control = _("Paused"), button("resume", _("Resume"), sign="play", look="primary big")
    elif at.bot or at.lingering:
        lead = _("A bot is moving") if at.bot else _("Now playing")
        control = h.span(".thinking", aria_hidden="true")[h.i, h.i, h.i]
    elif at.to is not None:
        several = bool(stage.players[at.to].mates) if isinstance(at.to, int) else not single
        lead = _("Pass the tablet to the team") if several else _("Pass the tablet to")
        if current().mode == "watching" or at.alone:
            lead = _("Now playing")
        text = _("Resume") if at.alone else _("That’s us") if several else _("That’s me")
        control = button("lift", text, sign="eye", look="primary big lift")
    step = at.step.replace(" ", "-")  # a new id makes a new element, which arrives
    return h.section(".baton")[
        h.div(".baton-face")[face or (avatar(actor) if actor else None)],
        h.div(".baton-text", id=f"baton-{step}")[
            lead and h.p(".eyebrow")[lead],
            h.h2[title or (name(actor) if actor else None)],
            h.p(".task")[task],
        ],
        control and h.div(".baton-control")[control],
    ]
