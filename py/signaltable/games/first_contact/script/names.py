"""Symbols' names, for talking and for screen readers. A name is independent of shape and meaning."""

from random import Random

# No pairing is in pymorphy3's Russian dictionary or in wordfreq's English and Russian lists.
# Any two endings differ in at least two letters.
_OPENINGS = "ba bo bu da di do fe fo gi gu ke ko la li lu ma mi mo nu ri ro ru ta te va vi vo vu ze zu"
_ENDINGS = (
    "dap fas fev fil fum laz lif nep nof nuz pem poz put rip ruv saf sez sup tir tuf vop vuk zef zot zul"
)

_CYRILLIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абкдефгхийклмнопкрстуввхиз")


def random_names(rng: Random, count: int) -> list[str]:
    """`count` names that share no syllable, so that hearing half of one is enough."""
    openings, endings = rng.sample(_OPENINGS.split(), count), rng.sample(_ENDINGS.split(), count)
    return [opening + ending for opening, ending in zip(openings, endings, strict=True)]


def spoken(name: str, language: str) -> str:
    return (name.lower().translate(_CYRILLIC) if language == "ru" else name).capitalize()
