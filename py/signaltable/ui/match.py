"""The frame of a match's screens: whose screen it is, the clock and the Cover button."""

from dataclasses import replace

from signaltable.session.model import AnyMatchModel
from signaltable.ui import frame
from signaltable.ui import tags as h
from signaltable.ui.clock import URGENT, clock
from signaltable.ui.context import current
from signaltable.ui.controls import button, icon_button
from signaltable.ui.frame import Page
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.people import avatar
from signaltable.ui.screen import Screen, coaching, screens
from signaltable.ui.tags import Node


def match_page(
    model: AnyMatchModel,
    *,
    hints: bool = False,
    pupil: object = None,
    warning: Node = None,
    tools: Node = None,
) -> Page:
    """`pupil` is the pupil's view in a practice, where the coach speaks instead of the hints."""
    screen = screens(model.game).play(model)
    advice: Node = hints and screen.hint and hint(screen.hint)
    if pupil is not None:
        said = coaching(model, pupil)
        step = _("Practice · Step {n} of {all}", n=said.step, all=said.steps)
        screen = replace(screen, subtitle=step, spoken=said.text)
        advice = frame.banner("hint.coach", "graduation-cap", said.text)
    private = model.seat is not None
    # While a seat on the tablet is awaited, the only clock that the table is told of is the phones'.
    is_phones_clock = not private and model.status.seat is not None
    ticking = private or not (model.status.stopped or model.tab or is_phones_clock)
    urgent = ticking and model.seconds is not None and model.seconds <= URGENT
    notes = [warning, model.exported and not private and model.status.turn and _exported()]
    classes = {
        "match": True,
        "private": private,
        "urgent": urgent,
        "in-room": bool(tools),
        "hinted": advice and pupil is None,
    }
    html = frame.page(
        screen,
        [
            _owner(model, screen),
            advice,
            _phones_clock(model)
            if is_phones_clock
            else not model.status.on_phones and clock(model.seconds, model.limit),
            tools,
            frame.tools(model.game),
            private and _cover(),
        ],
        skin=model.game,
        seat=model.seat,
        notes=notes,
        css=" ".join(name for name, applies in classes.items() if applies),
    )
    return Page(
        html,
        f"{screen.name} {model.status.step} {model.seat}",
        spoken=screen.spoken,
        cue=f"tick {model.seconds}" if urgent else "" if private else screen.cue,
        event=screen.event,
        canvas=f"{model.game} seat {model.seat}" if private else f"{model.game} {screen.name}",
        result=screen.result,
    )


def _owner(model: AnyMatchModel, screen: Screen[str]) -> Node:
    if model.seat is None:
        home = icon_button("home", "house", _("Home"))
        return [home, frame.heading(screen.title, screen.subtitle)]
    if isinstance(model.seat, int):
        player = model.players[model.seat]
        role = " · ".join(filter(None, (screen.title, screen.subtitle)))
        return [avatar(player), frame.heading(player.title, role)]
    return [screen.owner, frame.heading(screen.title, screen.subtitle)]


def _phones_clock(model: AnyMatchModel) -> Node:
    return (
        bool(model.seconds)
        and h.div(".phones-clock")[
            icon("smartphone"), h.span[_("On the phones")], clock(model.seconds, model.limit)
        ]
    )


def _cover() -> Node:
    return button("cover", _("Hide"), icon="eye-off", look="collapsible")


def hint(text: str) -> Node:
    if current().mode == "watching":
        return None
    return frame.banner("hint", "lightbulb", text, icon_button("hints", "x", _("Turn hints off"), arg="off"))


def _exported() -> Node:
    return frame.banner("remark", "download", _("This game’s secrets were saved to a file."))
