"""Symbols' names, for talking and for screen readers. A name is independent of shape and meaning."""

from operator import ne
from random import Random

# No pairing is in pymorphy3's Russian dictionary or in wordfreq's English and Russian lists.
# Any two endings differ in at least two letters.
_OPENINGS = "ba bo bu da di do fe fo gi gu ke ko la li lu ma mi mo nu ri ro ru ta te va vi vo vu ze zu"
_ENDINGS = (
    "dap fas fev fil fum laz lif nep nof nuz pem poz put rip ruv saf sez sup tir tuf vop vuk zef zot zul"
)

# Across a table a voiced consonant passes for its voiceless pair, and in Russian an unstressed o for an a.
_AS_HEARD = str.maketrans("bdgvzo", "ptkfsa")


def random_names(rng: Random, count: int) -> list[str]:
    """`count` names that share no syllable and do not sound alike, so that hearing half of one is enough."""
    names: list[str] = []
    while len(names) < count:  # try again if an ending had no opening left
        names, openings = [], _OPENINGS.split()
        rng.shuffle(openings)
        for ending in rng.sample(_ENDINGS.split(), count):
            fitting = (each for each in openings if not any(_alike(each + ending, name) for name in names))
            if opening := next(fitting, None):
                openings.remove(opening)
                names.append(opening + ending)
    rng.shuffle(names)
    return names


def _alike(one: str, other: str) -> bool:
    """Whether they are heard with the same three consonants, or with fewer than three different sounds."""
    one, other = one.translate(_AS_HEARD), other.translate(_AS_HEARD)
    return one[::2] == other[::2] or sum(map(ne, one, other)) < 3
