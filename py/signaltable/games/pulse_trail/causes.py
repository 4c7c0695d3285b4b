"""Why Pulse Trail refuses a set-up or an action."""

from typing import Literal, TypeAlias

from signaltable.core.actions import Refusal

# fmt: off
Cause: TypeAlias = Literal[
    "head_count", "bad_options", "bad_crews", "seat_away",
    "match_over", "stale", "not_now", "no_clock", "bad_order", "bad_panel", "bad_route", "bad_packet",
    "no_such_seat", "already_away", "not_away", "no_such_bot", "already_bot",
]
# fmt: on
Refused: TypeAlias = Refusal[Cause]
