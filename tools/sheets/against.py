"""`--against COMMIT`: the scenes that changed since a commit, as a list and as pictures side by side."""

import argparse
import base64
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import htpy as h
from playwright.sync_api import Browser

from tools.project import BuildError
from tools.sheets.comparison import Comparison, Difference, View
from tools.sheets.preview import Size
from tools.sheets.scenes import OTHER_DEVICES
from tools.sheets.snapshot import Snapshot

# Between them: both languages, both themes and both ways of holding a tablet.
_DEFAULT_VIEWS = (View("ru", "dark", Size(1024, 768)), View("en", "light", Size(768, 1024)))
_STYLE = "body{background:#222;color:#eee;font-family:sans-serif}img{max-width:100%}"
_SIDE_BY_SIDE = """<body style="margin:0;background:#f0f"><div style="display:flex;gap:8px;width:max-content">
<img src="data:image/png;base64,{}"><img src="data:image/png;base64,{}"></div>"""


@dataclass(frozen=True)
class Changes:
    differences: Sequence[Difference]  # most changed first
    new: Sequence[str]
    gone: Sequence[str]
    compared: int  # scenes that both versions have
    drawn: int  # of those


def languages(wanted: argparse.Namespace) -> list[str]:
    return list(wanted.languages or (view.language for view in _DEFAULT_VIEWS))


def find_changes(browser: Browser, before: Snapshot, after: Snapshot, wanted: argparse.Namespace) -> Changes:
    if missing := [code for code in languages(wanted) if code not in before.scenes]:
        raise BuildError(f"{wanted.against} does not have the language {missing[0]}.")
    old, new = (
        {name for name in each.scenes[languages(wanted)[0]] if re.search(wanted.scenes, name)}
        for each in (before, after)
    )
    if not old | new:
        raise BuildError(f"No scene matches {wanted.scenes!r}.")
    by_view = defaultdict(list)
    for name in sorted(old & new):
        for view in _views(name, wanted):
            by_view[view].append(name)
    differences: list[Difference] = []
    drawn: set[str] = set()
    with closing(Comparison(browser, before, after)) as comparison:
        for view, names in by_view.items():
            if chosen := comparison.worth_drawing(names, view):
                print(f"Drawing {len(chosen)} of {len(names)}: {view}", flush=True)
            drawn.update(chosen)
            differences += comparison.differences(chosen, view)
    differences.sort(key=lambda each: -each.share)
    return Changes(differences, sorted(new - old), sorted(old - new), len(old & new), len(drawn))


def summary(changes: Changes) -> Iterator[str]:
    most_changed = _most_changed(changes)
    yield from (f"{each.share:8.3%}  {each.scene}  {each.view}" for each in most_changed)
    yield from (f"     new  {name}" for name in changes.new)
    yield from (f"    gone  {name}" for name in changes.gone)
    yield (
        f"Scenes that differ: {len(most_changed)} of {changes.compared} ({changes.drawn} needed drawing). "
        f"New: {len(changes.new)}. Gone: {len(changes.gone)}."
    )


def write(browser: Browser, changes: Changes, wanted: argparse.Namespace) -> Path:
    """Write a picture of each scene where it changed most, and return the page that shows them."""
    folder: Path = wanted.out / "against"
    folder.mkdir(parents=True, exist_ok=True)
    for stale in folder.glob("*.png"):
        stale.unlink()
    sections: list[h.Node] = []
    with closing(browser.new_page(device_scale_factor=wanted.scale)) as page:
        for each in _most_changed(changes):
            file = f"{each.scene}.{each.view}.png"
            pngs = (base64.b64encode(png).decode() for png in (each.before, each.after))
            page.set_viewport_size({"width": 2 * each.view.size.width + 8, "height": each.view.size.height})
            page.set_content(_SIDE_BY_SIDE.format(*pngs))
            page.screenshot(path=folder / file)
            sections += [h.h2[f"{each.scene}: {each.share:.3%}"], h.img(src=file, alt=file, loading="lazy")]
    title = f"Left: {wanted.against}. Right: the working tree."
    head = h.head[h.meta(charset="utf-8"), h.title[title], h.style[_STYLE]]
    body = h.body[h.h1[title], h.pre["\n".join(summary(changes))], sections]
    index = folder / "index.html"
    index.write_text(str(h.html(lang="en")[head, body]), encoding="utf-8")
    return index


def _views(scene: str, wanted: argparse.Namespace) -> list[View]:
    """The default views, with whatever the command line names in place of their own."""
    own_sizes = OTHER_DEVICES.get(scene.partition(".")[0], ())
    views = (
        View(language, theme, size, wanted.text)
        for default in _DEFAULT_VIEWS
        for language, theme, size in product(
            wanted.languages or [default.language],
            wanted.themes or [default.theme],
            wanted.sizes or own_sizes[:1] or [default.size],
        )
    )
    return list(dict.fromkeys(views))


def _most_changed(changes: Changes) -> list[Difference]:
    """One difference for each scene."""
    first: dict[str, Difference] = {}
    for each in changes.differences:
        first.setdefault(each.scene, each)
    return list(first.values())
