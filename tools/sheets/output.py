"""The sheets as files: a PNG for each scene, language and theme, and a page that lists them."""

import argparse
import re
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

import htpy as h
from playwright.sync_api import Browser, sync_playwright

from signaltable.ui import language
from tools import chromium
from tools.build.catalogues import compile_catalogues
from tools.project import ROOT, BuildError
from tools.sheets import against, snapshot
from tools.sheets.preview import SHAPES, THEMES, TIGHTEST, PreviewPage, Size
from tools.sheets.scene_builder import Scene
from tools.sheets.scenes import matching

_FRAMES = 8  # on one sheet, at most
# With these, a scene's pixels do not depend on what was drawn before it.
_REPEATABLE = ("--disable-gpu", "--disable-partial-raster")
_STYLE = "body{background:#222;color:#eee;font-family:sans-serif}img{width:24%;margin:0.5%}"


def main(argv: Sequence[str]) -> int:
    language.install(compile_catalogues())
    wanted = parse(argv)
    with sync_playwright() as playwright:
        browser = chromium.launch_for_tests(playwright, *_REPEATABLE)
        print(f"Open {compare(browser, wanted) if wanted.against else draw(browser, wanted)}")
    return 0


def parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.sheets", description=__doc__)
    parser.add_argument("scenes", nargs="?", default="", help="a regular expression; all scenes by default")
    for option, choices in (
        ("--languages", list(language.LANGUAGES)),
        ("--themes", list(THEMES)),
    ):
        parser.add_argument(option, nargs="+", choices=choices)
    parser.add_argument(
        "--sizes", nargs="+", type=_sizes, help=f"such as 390x664, or a shape: {', '.join(SHAPES)}"
    )
    parser.add_argument(
        "--against", metavar="COMMIT", help="list the scenes that look different in this commit"
    )
    parser.add_argument("--text", type=int, default=100, help="the reader's text size, in percent")
    parser.add_argument("--scale", type=float, default=0.5, help="pixels of a sheet for one of the page")
    parser.add_argument("--out", type=Path, default=ROOT / "sheets", help="the folder to write to")
    wanted = parser.parse_args(argv)
    wanted.sizes = [size for sizes in wanted.sizes or () for size in sizes]
    try:
        re.compile(wanted.scenes)
    except re.error as error:
        parser.error(f"{wanted.scenes!r} is not a regular expression: {error}")
    return wanted


def draw(browser: Browser, wanted: argparse.Namespace) -> Path:
    """Write the sheets, and return the page that lists them."""
    sizes, languages = list(wanted.sizes or TIGHTEST), list(wanted.languages or language.LANGUAGES)
    if not matching(wanted.scenes, languages[0]):
        raise BuildError(f"No scene matches {wanted.scenes!r}.")
    folder: Path = wanted.out
    folder.mkdir(parents=True, exist_ok=True)
    sheets: dict[str, list[str]] = {}
    preview = PreviewPage(browser, sizes * max(1, _FRAMES // len(sizes)), scale=wanted.scale)
    for code, theme in product(languages, wanted.themes or THEMES):
        print(f"Drawing: {code}, {theme}", flush=True)
        for name, frames in _sheets(matching(wanted.scenes, code), sizes):
            preview.show(frames, code, theme, wanted.text)
            file = f"{name}.{code}.{theme}.png"
            (folder / file).write_bytes(preview.png())
            sheets.setdefault(name, []).append(file)
    preview.close()
    index = folder / "index.html"
    index.write_text(_index(sheets), encoding="utf-8")
    return index


def compare(browser: Browser, wanted: argparse.Namespace) -> Path:
    """Print what changed since a commit, and return the page that shows it."""
    languages = against.languages(wanted)
    before, after = snapshot.of_commit(wanted.against, languages), snapshot.of_working_tree(languages)
    changes = against.find_changes(browser, before, after, wanted)
    print(*against.summary(changes), sep="\n")
    return against.write(browser, changes, wanted)


def _sizes(text: str) -> tuple[Size, ...]:
    if text in SHAPES:
        return SHAPES[text]
    width, height = map(int, text.split("x"))
    return (Size(width, height),)


def _sheets(chosen: Sequence[Scene], sizes: Sequence[Size]) -> Iterator[tuple[str, list[Scene]]]:
    """With few sizes a sheet has room for several scenes, and is named after its first."""
    room = max(1, _FRAMES // len(sizes))
    for first in range(0, len(chosen), room):
        yield chosen[first].name, [scene for scene in chosen[first : first + room] for _ in sizes]


def _index(sheets: dict[str, list[str]]) -> str:
    sections: list[h.Node] = [
        [h.h2[name], [h.a(href=file)[h.img(src=file, alt=file, loading="lazy")] for file in files]]
        for name, files in sheets.items()
    ]
    head = h.head[h.meta(charset="utf-8"), h.title["Signal Table: contact sheets"], h.style[_STYLE]]
    return str(h.html(lang="en")[head, h.body[sections]])
