"""A screen's model as JSON, for a screen that is not the tablet's own.

The second window gets it over a `BroadcastChannel`, and phones and spectators in a room over the relay.
"""

from dataclasses import replace

from signaltable import games
from signaltable.core import codec
from signaltable.session.model import AnyMatchModel, MatchModel


def changes(
    old: AnyMatchModel | None, new: AnyMatchModel | None, encoded: dict[int, codec.Json]
) -> codec.Json:
    """The fields that differ from `old`'s; all of them if it is None. `encoded` is as for `codec.changes`."""
    return new and {
        "frame": codec.changes(old and _frame(old), _frame(new), encoded),
        "view": codec.changes(old and old.view, new.view, encoded),
        "draft": new.draft and codec.changes(old and old.draft, new.draft, encoded),
    }


def patched(old: AnyMatchModel | None, changed: codec.Json) -> AnyMatchModel | None:
    """The inverse of `changes`."""
    if changed is None:
        return None
    frame = codec.patched(MatchModel, old, changed["frame"])
    game, draft = games.load(frame.game), changed["draft"]
    return replace(
        frame,
        view=codec.patched(game.view_type, old and old.view, changed["view"]),
        draft=None if draft is None else codec.patched(game.draft_type, old and old.draft, draft),
    )


def _frame(model: AnyMatchModel) -> AnyMatchModel:
    """Without the two fields whose types only the game knows."""
    return replace(model, view=None, draft=None)
