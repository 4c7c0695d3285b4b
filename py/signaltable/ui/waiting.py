"""Why play is waiting, and what ends the wait, in words for every screen."""

from typing import assert_never

from signaltable.session.model import AnyMatchModel
from signaltable.session.waiting import Waiting
from signaltable.ui.frame import banner
from signaltable.ui.language import _
from signaltable.ui.tags import Node


def wait_text(model: AnyMatchModel) -> str:
    status = model.status
    names = _names(model, status.lost)
    match status.waiting:
        case None:
            return ""
        case Waiting.FOR_CONTINUE:
            return _("The game goes on when someone taps Continue on the tablet.")
        case Waiting.FOR_TABLET:
            return _("The game is not on the tablet’s screen. The clocks are stopped until it is back.")
        case Waiting.FOR_MENU:
            return _("The menu is open on the tablet. The game goes on when it is closed.")
        case Waiting.FOR_RULES:
            return _("The rules are open on the tablet. The game goes on when they are closed.")
        case Waiting.FOR_RESUME:
            return _("The game is paused on the tablet. Tap Resume there to go on.")
        case Waiting.FOR_RELAY:
            return no_relay_text()
        case Waiting.FOR_PHONES_OR_RESUME:
            return _(
                "No connection: {names}. The game goes on when they are back, or when Resume is tapped on the tablet.",
                names=names,
            )
        case Waiting.FOR_PHONES:
            return _("No connection: {names}. Their turns wait, or can move to the tablet.", names=names)
        case _:
            assert_never(status.waiting)


def no_relay_text() -> str:
    return _("The tablet cannot reach the phones. Their clocks are stopped until it can.")


def wait_note(model: AnyMatchModel) -> Node:
    """For a phone or a spectator."""
    status = model.status
    if status.waiting is None and status.excused and (model.holder is None or status.seat is None):
        return excused_note(model)
    # The table's own banner says these, and a lost phone does not hold up one whose turn it is.
    if model.holder is None and (status.result_waits or (status.held and not status.phones)):
        return None
    if status.result_waits and not status.hand_over:  # it ends by itself
        return None
    if model.holder is not None and status.seat is not None and not status.stopped:
        return None
    return status.waiting and banner("remark", "pause" if status.stopped else "wifi-off", wait_text(model))


def excused_note(model: AnyMatchModel) -> Node:
    text = _("Playing on without {names} until they reconnect.", names=_names(model, model.status.excused))
    return banner("remark", "wifi-off", text)


def _names(model: AnyMatchModel, players: tuple[int, ...]) -> str:
    return ", ".join(model.players[player].title for player in players)
