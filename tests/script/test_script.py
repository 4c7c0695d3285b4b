import re
from itertools import combinations, product
from random import Random

import pytest

from signaltable.games.first_contact.script import APART, Glyph, distance, invent, is_valid
from signaltable.games.first_contact.script.likeness import Bitmap, trace
from signaltable.games.first_contact.script.skeletons import skeletons
from signaltable.games.first_contact.script.style import BENDS, ORNAMENTS, Style
from signaltable.ui.context import rendering
from signaltable.ui.language import choose, spelled

MIDDLE = 50 + 50j
SHUNNED = {
    "swastika": "M15 15L15 50L85 50L85 85|M85 15L50 15L50 85L15 85",
    "tilted swastika": "M50 10L30 30L70 70L50 90|M90 50L70 30L30 70L10 50",
    "round swastika": "M25 25C15 35 15 40 15 50L85 50C85 60 85 65 75 75"
    "|M75 25C65 15 60 15 50 15L50 85C40 85 35 85 25 75",
    "double lightning": "M35 15L15 55L45 45L25 85|M75 15L55 55L85 45L65 85",
    "othala": "M15 85L75 40L50 15L25 40L85 85",
    "wolfsangel": "M50 15L15 50L85 50L50 85|M50 35L50 65",
}


@pytest.fixture(scope="module", params=[200, pytest.param(1000, marks=pytest.mark.long)])
def languages(request):
    return [invent(Random(seed), 25) for seed in range(request.param)]


@pytest.fixture(scope="module")
def every_style():
    """Each skeleton with each bend and each ornament."""
    rng = Random(0)
    styles = [
        Style(bend, ornament, 7.5, rng.choice((0, 0.16))) for bend, ornament in product(BENDS, ORNAMENTS)
    ]
    return [Glyph("zuka", style.write(skeleton, rng)) for style in styles for skeleton in skeletons()]


def spoken(name, locale):
    with rendering(language=choose([locale])):
        return spelled(name)


def moved(glyph, move):
    def point(match):
        to = MIDDLE + move(complex(float(match[1]), float(match[2])) - MIDDLE)
        return f"{to.real:.1f} {to.imag:.1f}"

    return Glyph("copy", tuple(re.sub(r"([\d.]+) ([\d.]+)", point, stroke) for stroke in glyph.strokes))


def test_no_two_symbols_are_alike_in_any_language(languages):
    for seed, language in enumerate(languages):
        bitmaps = [Bitmap(glyph) for glyph in language]  # what `distance` compares, made once each
        assert len(bitmaps) == 25
        assert min(a.distance(b) for a, b in combinations(bitmaps, 2)) >= APART, seed


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("turn", [1, 1j, -1, -1j])
def test_a_mirrored_turned_and_shifted_copy_is_alike(languages, mirrored, turn):
    for glyph in languages[0] + languages[1]:
        copy = moved(glyph, lambda p: (p.conjugate() if mirrored else p) * turn * 0.9 + 4 - 3j)
        assert distance(glyph, copy) < APART / 10


def test_a_copy_with_every_point_nudged_is_alike(languages):
    rng = Random(0)
    for glyph in [glyph for language in languages[:10] for glyph in language]:
        copy = moved(glyph, lambda p: p * 1j + complex(rng.uniform(-3, 3), rng.uniform(-3, 3)))
        assert distance(glyph, copy) < APART


def test_distance_is_the_same_both_ways(languages):
    for a, b in combinations(languages[0][:10], 2):
        assert distance(a, b) == distance(b, a) >= APART


def test_distance_names_a_command_that_it_cannot_trace():
    arc = Glyph("zuka", ("M10 10A5 5 0 0 1 20 20",))
    with pytest.raises(ValueError, match="cannot trace A5"):
        distance(arc, arc)


def test_a_symbol_is_two_to_four_strokes_clear_of_the_negation_bar(languages):
    for glyph in {glyph for language in languages for glyph in language}:
        numbers = list(map(float, re.findall(r"-?[\d.]+", " ".join(glyph.strokes))))
        assert 2 <= len(glyph.strokes) <= 4
        assert 10 <= min(numbers) < max(numbers) <= 90
        assert is_valid(glyph)


def test_no_long_level_stroke_is_on_top_or_stands_apart_as_the_bar_of_negation_does(every_style):
    for glyph in every_style:
        strokes = [list(trace(stroke)) for stroke in glyph.strokes]
        for stroke in strokes:
            if abs(stroke[0] - stroke[-1]) > 35 and len({round(point.imag) for point in stroke}) == 1:
                others = [point for other in strokes if other is not stroke for point in other]
                assert stroke[0].imag > min(point.imag for point in others) + 10, glyph
                assert min(abs(one - other) for one in stroke for other in others) < 9, glyph


def test_no_stroke_is_too_short_to_see(every_style):
    for glyph in every_style:
        for stroke in glyph.strokes:
            start, *rest = trace(stroke)
            assert max(abs(point - start) for point in rest) >= 4


@pytest.mark.parametrize("name", SHUNNED)
def test_no_symbol_resembles_a_hateful_sign(every_style, name):
    sign = Bitmap(Glyph("sign", tuple(SHUNNED[name].split("|"))))
    for glyph in every_style:
        assert Bitmap(glyph).distance(sign) >= APART, glyph


def test_a_seed_gives_one_language_and_games_differ(languages):
    assert invent(Random(7), 25) == languages[7]
    shapes = [{glyph.strokes for glyph in language} for language in languages[:100]]
    assert max(len(a & b) for a, b in combinations(shapes, 2)) < 15


def test_a_name_says_nothing_of_a_place(languages):
    assert len({language[0].name for language in languages}) > 0.4 * len(languages)


@pytest.mark.parametrize("count", [0, 1, 3])
def test_a_language_can_be_small(count):
    assert len(invent(Random(0), count)) == count


@pytest.mark.parametrize("count", [-1, 26])
def test_an_impossible_count_is_refused(count):
    with pytest.raises(ValueError, match=f"up to 25 symbols, not {count}"):
        invent(Random(0), count)


@pytest.mark.parametrize(("locale", "shape"), [("en", "[A-Z][a-z]{4}"), ("ru", "[А-Я][а-я]{4}")])
def test_names_share_no_syllable_and_differ_in_three_letters(languages, locale, shape):
    for language in languages[:50]:
        names = [spoken(glyph.name, locale) for glyph in language]
        assert all(re.fullmatch(shape, name) for name in names)
        for a, b in combinations(names, 2):
            assert a[:2] != b[:2]
            assert sum(x != y for x, y in zip(a[2:], b[2:], strict=True)) >= 2


def test_no_two_names_differ_only_in_vowels_and_voicing(languages):
    """As Дизеф and Досаф do."""
    for language in languages:
        heard = [
            spoken(glyph.name, "ru").lower().translate(str.maketrans("бдгвз", "пткфс")) for glyph in language
        ]
        assert len({name[::2] for name in heard}) == len(language)


@pytest.mark.parametrize(
    ("name", "locale", "said"),
    [
        ("zuka", "en", "Zuka"),
        ("zuka", "ru", "Зука"),
        ("zuka", "fr", "Zuka"),
        ("", "ru", ""),
        ("7?", "ru", "7?"),
    ],
)
def test_any_name_can_be_spoken(name, locale, said):
    assert spoken(name, locale) == said


def test_a_symbol_of_another_generator_is_valid():
    assert is_valid(Glyph("Oxa", ("m10.5,20h30a5 5 0 0 1-5 5q1 2 3 4z",)))


@pytest.mark.parametrize(
    "glyph",
    [
        Glyph("", ("M10 10",)),
        Glyph("<b>", ("M10 10",)),
        Glyph("a" * 17, ("M10 10",)),
        Glyph("zuka", ()),
        Glyph("zuka", ("",)),
        Glyph("zuka", ("M10 10",) * 9),
        Glyph("zuka", ('M10 10" onload="x',)),
        Glyph("zuka", ("M10 10" + "L1 1" * 300,)),
    ],
)
def test_a_damaged_symbol_is_not_valid(glyph):
    assert not is_valid(glyph)
