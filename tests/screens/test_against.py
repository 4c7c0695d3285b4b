"""`python -m tools.sheets --against COMMIT`."""

import subprocess
import sys
from contextlib import closing

import pytest

from checkouts import copy_project
from tools.project import BuildError
from tools.sheets import against, output, snapshot
from tools.sheets.comparison import Comparison, View
from tools.sheets.preview import Look, Size
from tools.sheets.scene_builder import Scene

VIEW = View("en", "dark", Size(100, 100))
STYLES = """@layer a { body { margin: 0; background: white } .red { background: red } }
@layer b { p { margin: 0; height: 10px } .blue { background: blue } }"""
PAGES = {
    "plain": "<p></p>",
    "red": '<p class="red"></p>',
    "both": '<p class="red blue"></p>',
    "icon": '<svg><use href="#icon-dot"/></svg>',
}


def version(styles=STYLES, radius=5, **pages):
    scenes = {name: Scene(name, html) for name, html in (PAGES | pages).items() if html}
    sprite = f'<svg style="display:none"><circle id="icon-dot" r="{radius}"/></svg>'
    return snapshot.Snapshot(Look(styles, sprite), {"en": scenes})


def changes(browser, before, after, *arguments):
    wanted = output.parse([*arguments, "--languages", "en", "--themes", "dark", "--sizes", "100x100"])
    return against.find_changes(browser, before, after, wanted)


def test_scenes_are_listed_most_changed_first_and_then_the_new_and_the_gone(browser):
    after = version(red="<p></p>", plain='<p class="red"></p>' * 3, icon="", added="<p></p>")
    assert list(against.summary(changes(browser, version(), after))) == [
        " 30.000%  plain  en.dark.100x100",
        " 10.000%  red  en.dark.100x100",
        "     new  added",
        "    gone  icon",
        "Scenes that differ: 2 of 3 (2 needed drawing). New: 1. Gone: 1.",
    ]


def test_other_html_with_the_same_pixels_is_drawn_and_not_listed(browser):
    found = changes(browser, version(), version(plain="<p><b></b></p>"))
    assert (found.drawn, found.differences) == (1, [])


def test_a_pattern_chooses_the_scenes_and_one_that_matches_none_is_refused(browser):
    after = version(red="<p></p>", both="<p></p>", icon="")
    found = changes(browser, version(), after, "^re")
    assert ([each.scene for each in found.differences], found.gone) == (["red"], [])
    with pytest.raises(BuildError, match="No scene matches 'green'"):
        changes(browser, version(), after, "green")


@pytest.mark.parametrize(
    ("after", "drawn"),
    [
        pytest.param(version(), [], id="nothing"),
        pytest.param(version(STYLES.replace("{ ", "{\n  /* Formatted. */\n  ")), [], id="format"),
        pytest.param(version(STYLES.replace(": red", ": pink")), ["red", "both"], id="value"),
        pytest.param(version(STYLES.replace(".blue", ".green")), ["both"], id="selector"),
        pytest.param(version(STYLES + ".blue::after { content: '!' }"), ["both"], id="pseudo-element"),
        pytest.param(version(STYLES + "@media (width > 9px) { .blue { top: 0 } }"), ["both"], id="media"),
        pytest.param(version("\n".join(STYLES.split("\n")[::-1])), list(PAGES), id="order of layers"),
        pytest.param(version(STYLES + "@keyframes k { to { top: 0 } }"), list(PAGES), id="keyframes"),
        pytest.param(version(radius=9), ["icon"], id="icon"),
    ],
)
def test_only_the_scenes_that_a_change_can_reach_are_drawn(browser, after, drawn):
    with closing(Comparison(browser, version(), after)) as comparison:
        assert comparison.worth_drawing(list(PAGES), VIEW) == drawn


def test_a_commit_that_git_does_not_know_is_named():
    with pytest.raises(BuildError, match="Could not find no-such-commit"):
        snapshot.of_commit("no-such-commit", ["en"])


@pytest.mark.long
def test_the_command_finds_the_broken_tile_and_no_difference_where_styles_change_no_pixel(tmp_path):
    copy_project(tmp_path)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for command in (("init",), ("add", "."), ("commit", "-m", "First")):
        subprocess.run([*git, *command], cwd=tmp_path, check=True, capture_output=True)
    with (tmp_path / "assets/styles/motion.css").open("a") as sheet:
        sheet.write(".fan span { background: red } * { --unused: 1 }")

    command = (
        "-m",
        "tools.sheets",
        r"shell\.(home|settings|files)$",
        "--against",
        "HEAD",
        "--languages",
        "en",
    )
    narrowed = (*command, "--themes", "dark", "--sizes", "1024x768")
    printed = subprocess.check_output([sys.executable, *narrowed], cwd=tmp_path, text=True)
    assert "Scenes that differ: 1 of 3 (3 needed drawing). New: 0. Gone: 0." in printed
    written = {file.name for file in (tmp_path / "sheets/against").iterdir()}
    assert written == {"index.html", "shell.home.en.dark.1024x768.png"}
