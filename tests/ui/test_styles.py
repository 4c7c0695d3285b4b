"""Shared style sheets name no game, and a game's style sheets affect only that game."""

import ast
import re
from functools import cache
from importlib import import_module

import pytest

from signaltable import games
from signaltable.ui.screen import screens
from tools.build.styles import apply_mixins, expand_shapes
from tools.project import ASSETS, SOURCES, BuildError
from tools.sheets.preview import SHAPES

UI = SOURCES / "signaltable" / "ui"
STYLES = ASSETS / "styles"

# Calls whose first argument is a message, an action or a picture's name, and never a class.
NOT_CLASSES = {"_", "rich", "button", "icon_button", "tappable", "choice", "switch", "icon", "picture"}


def possible_classes(file):
    """Return the words of every string that could be a list of classes, such as ".a.b" or "a b"."""
    nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
    calls = (node for node in nodes if isinstance(node, ast.Call))
    skipped = {call.args[0] for call in calls if getattr(call.func, "id", "") in NOT_CLASSES}
    words = set()
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in skipped:
            for text in re.findall(r'^[a-z\d. -]+$|(?<=class=")[a-z\d -]+', node.value):
                words.update(re.findall(r"[\w-]+", text))
    return words


@cache
def own_classes(game):
    """Return the classes that this game's ui uses, and neither the shell nor another game does."""
    own = set((UI / game).rglob("*.py"))
    others = set(UI.rglob("*.py")) - own
    return set().union(*map(possible_classes, own)) - set().union(*map(possible_classes, others))


def selectors(css):
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    css = re.sub(r"@keyframes[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}", "", css)
    lists = (text for text in re.findall(r"([^{};]+)\{", css) if not text.strip().startswith("@"))
    return [each.strip() for text in lists for each in re.split(r",(?![^(]*\))", text)]


def game_names_in(css, game):
    """Return the game's classes, screens and skin that the style sheet's selectors name."""
    text = " ".join(selectors(css))
    classes = set(re.findall(r"\.([\w-]+)", text))
    values = set(re.findall(r"""\[data-(?:screen|replayed|skin)=["']?([\w-]+)""", text))
    return (classes & own_classes(game)) | (values & {game, *screens(game).names})


def unscoped_selectors(css, game):
    """Return the selectors that have neither the game's skin nor one of its own classes."""
    # Colour classes come from the rules, so the ui does not spell them out.
    own = own_classes(game) | set(getattr(import_module(f"signaltable.games.{game}.options"), "COLOURS", ()))
    return [
        selector
        for selector in selectors(css)
        if f'[data-skin="{game}"]' not in selector
        and not own & set(re.findall(r"\.([\w-]+)", re.sub(r":not\(.*?\)", "", selector)))
    ]


@pytest.mark.parametrize("game", games.main_games())
@pytest.mark.parametrize("sheet", sorted(STYLES.glob("*.css")), ids=lambda sheet: sheet.name)
def test_a_shared_style_sheet_names_no_game(sheet, game):
    assert game_names_in(sheet.read_text(encoding="utf-8"), game) == set()


@pytest.mark.parametrize(
    ("game", "selector", "found"),
    [
        ("pulse_trail", "[data-already-shown] .route li", {"route"}),
        ("pulse_trail", '.urgent:not([data-screen="reveal"])', {"reveal"}),
        ("first_contact", ".panel, :is(.card, .ballots) li", {"ballots"}),
        ("first_contact", '[data-skin="first_contact"]', {"first_contact"}),
        ("first_contact", '/* .ballots */ [data-screen="home"] .standings .card', set()),
    ],
)
def test_a_games_class_screen_or_skin_in_a_shared_sheet_is_found(game, selector, found):
    assert game_names_in(f"@layer motion {{ {selector} {{ opacity: 0.5; }} }}", game) == found


@pytest.mark.parametrize("game", games.main_games())
def test_a_games_style_sheets_affect_only_that_game(game):
    sheets = list((STYLES / game.replace("_", "-")).rglob("*.css"))
    css = "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    assert sheets
    assert unscoped_selectors(css, game) == []


def test_the_index_imports_every_style_sheet_once_into_a_layer_that_it_ranks():
    index = (STYLES / "index.css").read_text(encoding="utf-8")
    names, layers = zip(*re.findall(r'@import "(.+)" layer\((\w+)\);', index), strict=True)
    assert sorted([*names, "index.css"]) == sorted(
        sheet.relative_to(STYLES).as_posix() for sheet in STYLES.rglob("*.css")
    )
    assert list(dict.fromkeys(layers)) == re.search(r"@layer (.+);", index)[1].split(", ")


def test_a_games_rule_for_a_shared_class_is_found():
    css = ".route .card, .card:not(.route) { opacity: 0.5; }"
    assert unscoped_selectors(css, "pulse_trail") == [".card:not(.route)"]


def test_a_mixin_is_copied_to_where_it_is_applied_and_an_unknown_one_stops_the_build():
    assert (
        apply_mixins("a { @apply --dim; top: 0; }@mixin --dim { opacity: 0; }") == "a { opacity: 0; top: 0; }"
    )
    with pytest.raises(BuildError, match="--dim"):
        apply_mixins("a { @apply --dim; }")


def other_conditions(css):
    """Return the conditions that are neither a list of shapes nor about something other than size."""
    known = {f"(--{shape})" for shape in SHAPES} | {"(hover: hover)", "(hover: none)"}
    known |= {"(prefers-reduced-motion: reduce)", "(forced-colors: active)"}
    lists = re.findall(r"@(?:media|container)\b([^{]*)\{", css)
    return [each.strip() for text in lists for each in text.split(",") if each.strip() not in known]


def test_the_five_shapes_are_the_only_conditions_on_size():
    sheets = {
        sheet.relative_to(STYLES).as_posix(): sheet.read_text("utf-8") for sheet in STYLES.rglob("*.css")
    }
    assert {name for name, css in sheets.items() if other_conditions(css)} == set()
    assert sorted(re.findall(r"@custom-media --([\w-]+)", "".join(sheets.values()))) == sorted(SHAPES)


@pytest.mark.parametrize(
    "rule",
    ["@media (max-width: 9em)", "@media (--tv) and (min-height: 9em)", "@container app (width > 9rem)"],
)
def test_another_condition_on_size_is_found(rule):
    assert len(other_conditions(f"@media (--tv), (--wide-tablet) {{}} {rule} {{}}")) == 1


def test_a_shape_is_written_out_where_it_is_named_and_an_unknown_one_stops_the_build():
    named = "@custom-media --big (min-width: 9em);@custom-media --small not (--big);"
    assert expand_shapes(named + "@media (--small) { a { top: var(--big); } }") == (
        "@media (not ((min-width: 9em))) { a { top: var(--big); } }"
    )
    with pytest.raises(BuildError, match="--huge"):
        expand_shapes(named + "@media (--huge) {}")


def test_no_text_decoration_is_a_shorthand_that_older_safari_drops():
    css = "".join(sheet.read_text("utf-8") for sheet in STYLES.rglob("*.css"))
    assert re.findall(r"text-decoration: \S+ [^;\n]+;", css) == []
