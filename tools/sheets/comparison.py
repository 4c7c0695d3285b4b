"""Which scenes look different in two versions of the project."""

import base64
import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import asdict
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from playwright.sync_api import Browser

from tools.sheets.preview import Look, PreviewPage, Size
from tools.sheets.scene_builder import Scene
from tools.sheets.snapshot import Snapshot

_SCRIPT = Path(__file__).with_name("comparison.js")
_ICON = re.compile(r'href="#(icon-[^"]*)"')


class View(NamedTuple):
    language: str
    theme: str
    size: Size
    text: int = 100  # the reader's text size, in percent

    def __str__(self) -> str:
        return f"{self.language}.{self.theme}.{self.size}"


class Difference(NamedTuple):
    scene: str
    view: View
    share: float  # of the pixels in sight
    before: bytes
    after: bytes


class Comparison:
    def __init__(self, browser: Browser, before: Snapshot, after: Snapshot) -> None:
        self._browser, self._before, self._after = browser, before, after
        self._workspace = PreviewPage(browser, [Size(100, 100)], look=Look("", ""))
        self._workspace.page.add_script_tag(path=_SCRIPT)
        self._changed_selectors = self._find_changed_selectors()
        old, new = _icons(before.look), _icons(after.look)
        self._changed_icons = {name for name, _drawing in old.items() ^ new.items()}

    def worth_drawing(self, names: Sequence[str], view: View) -> list[str]:
        """The scenes that differ in their HTML, in an icon, or in a style rule that matches in them."""
        old, new = (each.scenes[view.language] for each in (self._before, self._after))
        same = [
            new[name]
            for name in names
            if old[name] == new[name] and self._changed_icons.isdisjoint(_ICON.findall(new[name].html))
        ]
        untouched = {scene.name for scene in same} - self._restyled(same, view)
        return [name for name in names if name not in untouched]

    def differences(self, names: Sequence[str], view: View) -> Iterator[Difference]:
        """Draw these scenes in both versions."""
        if not names:
            return
        old, new = (self._draw(each, names, view) for each in (self._before, self._after))
        for name, before, after in zip(names, old, new, strict=True):
            if before != after:
                pngs = [base64.b64encode(png).decode() for png in (before, after)]
                share = self._workspace.page.evaluate("pngs => changedShare(pngs)", pngs)
                yield Difference(name, view, share, before, after)

    def close(self) -> None:
        self._workspace.close()

    def _draw(self, snapshot: Snapshot, names: Sequence[str], view: View) -> Iterator[bytes]:
        with closing(PreviewPage(self._browser, [view.size], look=snapshot.look)) as preview:
            for name in names:
                preview.show([snapshot.scenes[view.language][name]], view.language, view.theme, view.text)
                yield preview.frame_png()

    def _find_changed_selectors(self) -> list[str]:
        """The selectors of the rules that were added, removed, changed or moved."""
        old, new = (
            list(map(tuple, self._workspace.page.evaluate("css => styleRules(css)", each.look.styles)))
            for each in (self._before, self._after)
        )
        edits = SequenceMatcher(a=old, b=new, autojunk=False).get_opcodes()
        changed = [old[a:b] + new[c:d] for kind, a, b, c, d in edits if kind != "equal"]
        return sorted({selector for rules in changed for _text, selector in rules})

    def _restyled(self, scenes: Sequence[Scene], view: View) -> set[str]:
        if not self._changed_selectors:
            return set()
        given = [list(map(asdict, scenes)), self._changed_selectors, view.language, view.theme]
        matched = self._workspace.page.evaluate("given => matching(given)", given)
        return {scene.name for scene, matches in zip(scenes, matched, strict=True) if matches}


def _icons(look: Look) -> dict[str, str]:
    drawings = ElementTree.fromstring(look.sprite)
    return {each.attrib["id"]: ElementTree.tostring(each, encoding="unicode") for each in drawings}
