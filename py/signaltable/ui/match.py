"""The frame of a match's screens: whose it is, its clock, and the way to cover it."""

from signaltable.table.stage import AnyStage
from signaltable.ui import frame
from signaltable.ui import tags as h
from signaltable.ui.ambient import current, remembered
from signaltable.ui.controls import button, icon_button
from signaltable.ui.frame import Page
from signaltable.ui.language import _
from signaltable.ui.people import avatar
from signaltable.ui.screen import Screen, screens
from signaltable.ui.tags import Node

URGENT = 5  # seconds from which the clock is felt


def match_page(stage: AnyStage, *, hints: bool = False, practice: bool = False, warning: Node = None) -> Page:
    screen = screens(stage.game).play(stage)
    private = stage.seat is not None
    ticking = private or not (stage.baton.held or stage.tab)
    urgent = ticking and stage.seconds is not None and stage.seconds <= URGENT
    notes = [
        warning,
        stage.exported and not private and stage.baton.turn and _exported(),
        (hints or practice) and screen.hint and _hint(screen.hint, practice),
    ]
    html = frame.page(
        screen,
        [
            _owner(stage, screen),
            _clock(stage.seconds, stage.limit),
            frame.tools(stage.game),
            private and _cover(),
        ],
        skin=stage.game,
        seat=stage.seat,
        notes=notes,
        css=" ".join(["match", *(["private"] * private), *(["urgent"] * urgent)]),
    )
    return Page(
        html,
        f"{screen.name} {stage.baton.step} {stage.seat}",
        spoken=screen.spoken,
        cue=f"tick {stage.seconds}" if urgent else "" if private else screen.cue,
        news=screen.news,
        canvas=f"{stage.game} seat {stage.seat}" if private else f"{stage.game} {screen.name}",
    )


def _owner(stage: AnyStage, screen: Screen) -> Node:
    if stage.seat is None:
        home = icon_button("home", "house", _("Home"))
        return [home, frame.heading(screen.title, screen.subtitle)]
    if isinstance(stage.seat, int):
        player = stage.players[stage.seat]
        role = " · ".join(filter(None, (screen.title, screen.subtitle)))
        return [avatar(player), frame.heading(player.title, role)]
    return [screen.owner, frame.heading(screen.title, screen.subtitle)]


def _cover() -> Node:
    return button("cover", _("Cover"), sign="eye-off", look="folds")


@remembered
def _clock(seconds: int | None, limit: int | None) -> Node:
    if seconds is None or not limit:
        return None
    return h.div(
        ".clock", role="timer", aria_label=_("{n} s left", n=seconds), style=f"--left:{seconds / limit:.3f}"
    )[h.b[seconds]]


@remembered
def _hint(text: str, practice: bool) -> Node:
    if current().mode == "watching":
        return None
    if practice:
        return frame.banner("hint", "graduation-cap", text)
    return frame.banner("hint", "lightbulb", text, icon_button("hints", "x", _("Turn hints off"), arg="off"))


@remembered
def _exported() -> Node:
    return frame.banner("remark", "download", _("A file with this game’s secrets was made."))
