"""Format version 3, in which a lower record was always better, and every mission was a solo game."""

from dataclasses import dataclass, replace

from signaltable.core import codec
from signaltable.storage.results import Result

_MOST_STARS = 3


@dataclass(frozen=True)
class OldResult(Result):
    mission: int = 0  # its number. If it was won, the record had the stars that were missed.


@dataclass(frozen=True)
class OldFiled:
    result: OldResult | None = None


def upgrade_result(old: OldResult) -> Result:
    result = codec.decode(Result, codec.encode(old))  # which drops the field that is gone
    if old.mission:
        missed = old.record[1] if old.record else _MOST_STARS
        return replace(result, solo=False, record=(str(old.mission), _MOST_STARS - missed))
    # Only a score that is better when higher was negative.
    return replace(result, record=old.record and (old.record[0], abs(old.record[1])))
