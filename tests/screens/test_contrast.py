"""The colours themselves, for what axe-core cannot judge: text over a gradient, and the edges of controls."""

import re
from itertools import product

import pytest

from signaltable import games
from tools.sheets.preview import THEMES
from tools.sheets.scene_builder import Scene

TEXT, SHAPE = 4.5, 3
INKS = ("ink", "soft", "accent-ink", "warm", "bad")
GROUNDS = ("bg", "surface", "raised", "tint", "warm-tint", "bad-tint")
PAIRS = [
    *((ink, ground, TEXT) for ink, ground in product(INKS, GROUNDS)),
    *((shape, ground, SHAPE) for shape, ground in product(("edge", "accent"), ("bg", "surface"))),
    *(("card-ink", ground, TEXT) for ground in ("card", "card-disc", "card-out")),
    ("on-accent", "accent", TEXT),
    ("on-gold", "gold", TEXT),
]


def channels(colour):
    digits = colour.removeprefix("#")
    digits = "".join(digit * 2 for digit in digits) if len(digits) < 6 else digits
    return [byte / 255 for byte in bytes.fromhex(digits.ljust(8, "f"))]


def over(glaze, ground):
    *colour, alpha = glaze
    return [top * alpha + under * (1 - alpha) for top, under in zip(colour, ground, strict=False)]


def contrast(one, other):
    def luminance(colour):
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=False))

    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.fixture(params=list(product(games.main_games(), THEMES)), ids="-".join)
def token(request, auditor):
    game, theme = request.param
    auditor.show([Scene("tokens", f'<main data-skin="{game}"></main>')], "en", theme)
    script = "name => getComputedStyle(document.querySelector('main')).getPropertyValue('--' + name)"
    return lambda name: auditor.frame.evaluate(script, name)


def test_contrast_is_reckoned_as_wcag_does():
    assert contrast(channels("#000"), channels("#fff")) == pytest.approx(21)
    assert (
        contrast(channels("#777"), channels("#fff")) < TEXT < contrast(channels("#767676"), channels("#fff"))
    )
    assert over(channels("#fff3"), channels("#000")) == pytest.approx([0.2] * 3)


def test_every_ink_reads_on_every_ground(token):
    colours = {name: channels(token(name)) for name in {name for pair in PAIRS for name in pair[:2]}}
    assert [(a, b) for a, b, least in PAIRS if contrast(colours[a], colours[b]) < least] == []


def test_every_ink_reads_where_the_sky_glows_most(token):
    # Only the glows, which are sized in rem. The stars, in px, are too small to affect reading.
    glows = re.findall(r"radial-gradient\(\d+rem [^#]*(#\w+)", token("sky"))
    grounds = [over(channels(glow), channels(token("bg"))) for glow in glows]
    assert grounds
    assert [ink for ink in INKS if min(contrast(channels(token(ink)), each) for each in grounds) < TEXT] == []


def test_the_winners_read_in_their_spotlight(token):
    lit = over(channels(token("glow")), over(channels(token("ray")), channels(token("surface"))))
    assert contrast(channels(token("ink")), lit) >= TEXT
