"""Names for table talk and screen readers. They are dealt apart from shapes and meanings."""

from random import Random

OPENINGS = "ba bo bu da di do fa fi fo ga gi go ka ki ku la li lu ma mi mo na ni nu ra ri ta ti vu zo zu"
ENDINGS = "bek bim dal dof dum fen fip gaf gem kiv lep lum mav mig nef nup paf pem rab rem suf tem tib vap vum zep zif"

_CYRILLIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абкдефгхийклмнопкрстуввхиз")


def coin(rng: Random, count: int) -> list[str]:
    """Names of which no two share a syllable, so half a name is enough across a noisy table."""
    openings, endings = rng.sample(OPENINGS.split(), count), rng.sample(ENDINGS.split(), count)
    return [opening + ending for opening, ending in zip(openings, endings, strict=True)]


def spoken(name: str, language: str) -> str:
    return (name.lower().translate(_CYRILLIC) if language == "ru" else name).capitalize()
