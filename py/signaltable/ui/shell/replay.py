"""A past game, turn by turn, from any seat's view."""

from signaltable.shell.models import ReplayModel
from signaltable.ui import tags as h
from signaltable.ui.context import rendering
from signaltable.ui.controls import action_bar, icon_button
from signaltable.ui.language import _
from signaltable.ui.screen import Screen, ShellScreen, screens
from signaltable.ui.tags import Node, html


def screen(model: ReplayModel) -> ShellScreen:
    shown, step, last = model
    with rendering(mode="watching"):
        game = screens(shown.game)
        turn = (game.replay or game.play)(shown)
        turn_html = html(turn.body)
    names = (
        game.viewpoints(shown) if game.viewpoints else dict(enumerate(each.title for each in shown.players))
    )
    seats = [(None, _("As the table saw it")), *names.items()]
    controls: Node = [
        h.select(id="viewpoint", data_action="viewpoint", aria_label=_("Whose view"))[
            [h.option(value=str(seat), selected=seat == shown.seat)[text] for seat, text in seats]
        ],
        h.input(
            id="step", type="range", min=0, max=last, value=step, data_action="step", aria_label=_("Turn")
        ),
        h.span(".spare-controls")[
            icon_button("report", "download", _("Report (JSON)")),
            icon_button("step", "chevrons-left", _("First turn"), arg=0, disabled=not step),
        ],
        icon_button("step", "chevron-left", _("Previous turn"), arg=step - 1, disabled=not step),
        icon_button("step", "chevron-right", _("Next turn"), arg=step + 1, disabled=step == last),
        h.span(".spare-controls")[
            icon_button("step", "chevrons-right", _("Last turn"), arg=last, disabled=step == last)
        ],
    ]
    body = [
        h.div(".replayed", data_replayed=turn.name)[turn_html],
        action_bar(controls, css="replay-controls"),
    ]
    return Screen("replay", turn.title, body, turn.subtitle, spoken=turn.spoken, game=shown.game)
