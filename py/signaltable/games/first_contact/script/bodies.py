"""The skeletons that symbols are built on.

A point is two digits, x then y, on a grid from 0 to 8, and commas part the strokes. `*` marks an end with
room for a finial, `!` a corner that stays sharp in any hand, and `@` a place for an accent.
"""

from dataclasses import dataclass
from functools import cache

_SKELETONS = """
04 00 40 44, 44 40 80 88 18*
00* 80, 40 44 04 08 88 85
00* 04 84 80*, 44 48 88
08* 58 50 00 04 84 88*
08* 00 80 84 44 48*
00* 08*, 06 03 43 48 88 81*
00* 80 84 04 08 88*, 40 48
08* 00 40 48 88 80*, 04 44
00* 08 88 83*, 03 43 40 80
40* 48*, 07 03 83 87
00 80*, 20 28*, 24 84 88 58
00* 05 85 80 40 48*
00* 40 44 04!, 44 48 88 82*
08 04 84 88 48 40*, @81
00* 03 83 80, 08* 06 86 88, 43 46
30* 00 08 88 80*, 48 44*
08* 04 44 40 80 88*
00* 60 64 24!, 24 84 88 08 06
00* 08 48 44 84 88*, @61
08* 88*, 48 44, 00* 04 84 80 40 44
00* 80 88*, 84 04 08 48 44
04 00 80 88*, 40 48 08
00* 08*, 04 44, 80* 40 48 88 84
08* 00 80 85 35, @58
00* 06 46 42 82 88 38*
08* 80! 88*, 44 00*
00* 80! 08! 88 84 44
40 04 48 84 40, 40 80*, 48 08*
00* 48! 84 40, @44
08* 00! 44! 80*, 44 48 88
00* 08*, 02 82 88 48 45*
00* 04 84 88*, 80* 40 44, @27
08* 88 84 04 00 40 44, @81
40* 44, 08* 04 84 88 48
00* 80*, 30 38 08, 60 68*
08* 00 50 54 04, 54 58 88 85
00* 08 88 80 40 44 84
03* 00 80 83, 40 45, 45 05 08 88 85 45
00* 84! 08*, 42 48*
08* 03 83 88*, 23 20 60 63
00* 60 68 08 04 84 80*
00* 08 48 43, 43 48 88 80 30*
08* 00 80 88*, 04 44 48
00* 50 53! 83 88 08 04*
08* 02 42 46 86 80*, @68
00 80 88 08*, 04* 84, @42
00* 04 44 40, 44 84 88 28*
80* 00 04 54 58 08, @84
"""


@dataclass(frozen=True)
class Node:
    at: complex  # from the middle of the grid
    sharp: bool = False
    free: bool = False


@dataclass(frozen=True)
class Body:
    strokes: tuple[tuple[Node, ...], ...]
    room: complex | None  # for an accent


@cache
def bodies() -> tuple[Body, ...]:
    return tuple(_body(line) for line in _SKELETONS.strip().splitlines())


def _body(line: str) -> Body:
    strokes, _, room = line.partition(", @")
    return Body(
        tuple(tuple(map(_node, stroke.split())) for stroke in strokes.split(",")),
        _node(room).at if room else None,
    )


def _node(word: str) -> Node:
    return Node(complex(int(word[0]) - 4, int(word[1]) - 4), sharp="!" in word, free="*" in word)
