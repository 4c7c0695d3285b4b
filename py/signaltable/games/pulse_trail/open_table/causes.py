"""Why Open table refuses a set-up or an action."""

from typing import Literal, TypeAlias

from signaltable.core.actions import Refusal

# fmt: off
Cause: TypeAlias = Literal[
    "head_count", "bad_options",
    "match_over", "stale", "not_now", "bad_operator", "bad_panel", "bad_route", "bad_packet", "bad_call",
    "bad_hand", "bad_opinions", "no_such_seat", "already_away", "not_away", "last_of_team",
]
# fmt: on
Refused: TypeAlias = Refusal[Cause]
