"""The skeletons that symbols are built on.

A point is two digits, x then y, on a grid from 0 to 8, and commas separate the strokes. `*` marks an end
with room for any ornament, `+` an end with no room to curl, `!` a corner that stays sharp, and `@` a dot.

The set is fixed because random strokes often form letters, faces and swastikas.
A level stroke along an edge must touch another stroke, or it looks like the bar of negation.
Look at a new one mirrored both ways, and in every bend, before keeping it.
"""

from dataclasses import dataclass
from functools import cache

_SKELETONS = """
04 00 40 44, 44 40 80 88 18*
00* 80, 40 44 04 08 88 85
00+ 04 84 80+, 44 48 88
00+ 08 88 83, 03 43 40 80
00 80*, 20 28, 24 84 88 58
00* 05 85 80 40 48
00+ 03 83 80+, 08 06 86 88, 43 46
30 00 08 88 80*, 48 44
00* 80 88*, 84 04 08 48 44
00* 06 46 42 82 88 38
40* 44, 08+ 04 84 88 48
00* 08 88 80 40 44 84
00+ 80+, 40 43, 43 83 88 08 03 43
40 80 88 08 00 40, 04 44 48
00+ 80+, 08* 03 83 88*, 40 43
40 80 84 04 00 40, 24 28*, 64 68 88
02 00 50 55 05 02, 33 83 88 38 33
40 88! 08! 40, 00+ 80+
00 08, 04 40! 84! 48! 04, @44
00+ 08 88+, 30 80 85, @44
00 08, 42 46, 80 88, 04 84
03 00 80 83, 05 08 88 85, 40 48
00* 08 38 33 83 88*, 53 50
00+ 50 58 08 04 84 88+
08* 00 40 44 84 80*, @57
00* 08 88 80*, 04 84, 44 41
40+ 48, 05 02 82 85, 08 88
00 80 84, 04 08 88, 22 66
00 80, 20 25 65 60, 45 48 88
08 00 80 88, 40 44, 44 64 68 28 24 44
00+ 04 84 80+, 44 88! 08! 44
08 40! 88! 08, @45
00 08, 80 88, 04 24! 22 62 66 26 24, 64 84
03 00 80 83, 40 48 88 85, @16
08 88! 83 03! 08, 43 40 80+
00 80 86 06 00, 43 48
40+ 43, 43 86! 48! 06! 43
04 00 40 44, 04 84 88 08*
00* 80*, 40 48, 04 08 88 84
00+ 08+, 02 62 66 06, 64 84
40 80 85 05 00 40, 08+ 88+, 40 48
"""


@dataclass(frozen=True)
class Node:
    at: complex  # from the middle of the grid
    sharp: bool
    free: bool  # a stroke's end that can take an ornament
    roomy: bool  # it has room for an ornament that curls inward


@dataclass(frozen=True)
class Skeleton:
    strokes: tuple[tuple[Node, ...], ...]
    dot: complex | None

    @property
    def level_edge(self) -> int:
        """-1 or 1 if a straight stroke runs along the top or the bottom, and 0 if none does."""
        heights = ({node.at.imag for node in stroke} for stroke in self.strokes)
        return next((int(each.pop()) // 4 for each in heights if each in ({-4}, {4})), 0)


@cache
def skeletons() -> tuple[Skeleton, ...]:
    return tuple(_skeleton(line) for line in _SKELETONS.strip().splitlines())


def _skeleton(line: str) -> Skeleton:
    strokes, _, dot = line.partition(", @")
    return Skeleton(
        tuple(tuple(map(_node, stroke.split())) for stroke in strokes.split(",")),
        _node(dot).at if dot else None,
    )


def _node(word: str) -> Node:
    at, mark = complex(int(word[0]) - 4, int(word[1]) - 4), word[2:]
    return Node(at, sharp=mark == "!", free=mark in ("*", "+"), roomy=mark == "*")
