"""Why First Contact refuses a set-up or an action."""

from typing import Literal, TypeAlias

from signaltable.core.actions import Refusal

# fmt: off
Cause: TypeAlias = Literal[
    "head_count", "bad_players", "bad_split", "bad_options", "drawn", "own_words",
    "match_over", "stale", "not_now", "no_change",
    "bad_deal", "bad_question", "bad_answer", "bad_message", "bad_vote", "bad_note",
    "no_such_seat", "race_over", "last_of_side",
]
# fmt: on
Refused: TypeAlias = Refusal[Cause]
