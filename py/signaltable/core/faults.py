"""Why a name or a file is refused. The layers that find a fault and those that explain it share these."""

from typing import Literal, TypeAlias

NameFault: TypeAlias = Literal["empty", "too_long", "unprintable", "taken"]
FileFault: TypeAlias = Literal["not_ours", "report", "too_deep", "too_big", "newer", "damaged", "illegal"]
