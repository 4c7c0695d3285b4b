"""Measuring scenes in a real browser."""

import re
from collections import defaultdict
from dataclasses import asdict
from itertools import product
from pathlib import Path

from signaltable import games
from tools.packages import node_modules
from tools.sheets.preview import PHONES, TIGHTEST, PreviewPage

# On a phone these may scroll, with their main button in sight.
LONG_SCREENS = (
    'data-screen="(setup|final|open-reveal)"'
    r'|data-screen="reveal".*(--rows:([5-9]|1\d)|very-long-name)'  # six seats or more, or crews
)

# All in one call, so that the browser never stops to paint.
MEASURE = """([scenes, language, calls]) => scenes.map(scene => {
  const views = [...document.querySelectorAll("iframe")].map(frame => frame.contentWindow);
  show(views.map(() => scene), language, "dark");
  return calls.map(([name, ...more]) => views.map(view => window[name](view, ...more)));
})"""

# axe gives up on text over a gradient, so `--sky` is removed here. test_contrast.py checks it.
AXE = """async everything => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  document.querySelector("main").style.setProperty("--sky", "none");
  // What a sticky bar half covers can be scrolled clear of it.
  for (const bar of document.querySelectorAll(".action-bar"))
    bar.style.position = "static";
  const { violations } = await axe.run(document, {
    runOnly: everything ? tags : ["color-contrast"],
    resultTypes: ["violations"], selectors: false, preload: false,
  });
  return violations.flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html.slice(0, 120)}`));
}"""


def representatives(scenes):
    """A few scenes that between them have every screen, class, role and control."""

    def parts(scene):
        values = re.findall(r' (?:class|role|data-screen|data-action)="(.*?)"', scene.html)
        return set(re.sub(r"hue-\d", "", " ".join(values)).split())

    unmet = {scene: parts(scene) for scene in scenes}
    while any(unmet.values()):
        richest = max(unmet, key=lambda scene: len(unmet[scene]))
        unmet = {scene: left - unmet[richest] for scene, left in unmet.items()}
        yield richest


class Inspector(PreviewPage):
    def __init__(self, browser, sizes=TIGHTEST):
        super().__init__(browser, sizes, pictures=False)
        self.page.add_script_tag(path=Path(__file__).with_name("faults.js"))

    def faults(self, scenes, language, text=100):
        """The sizes at which each fault shows. Large text may scroll, and may break a long word."""
        (found,) = self.measure(scenes, language, ("faults",), text=text)
        return not_allowed(found, text)

    def spots(self, scenes, language, selector):
        """Each matching element as (scene, size, rectangle)."""
        return self.measure(scenes, language, ("spots", selector))[0]

    def measure(self, scenes, language, *calls, text=100):
        """For each call of a function of faults.js, what it finds, each with its scene and size."""
        scenes = list(scenes)
        self.set_text(text)
        found = self.page.evaluate(MEASURE, [list(map(asdict, scenes)), language, calls])
        return [
            [
                (scene, size, each)
                for scene, by_call in zip(scenes, found, strict=True)
                for size, findings in zip(self.sizes, by_call[call], strict=True)
                for each in findings
            ]
            for call in range(len(calls))
        ]


def allowed(scene, size, text):
    if text > 100:
        return {"scroll", "broken", "below"}
    if size not in PHONES:
        return set() if scene.still else {"scroll"}
    if scene.spectator or not (scene.still or scene.name.partition(".")[0] in games.playable()):
        return {"scroll", "below"}
    is_passed_round = not scene.name.startswith("phone.")
    return (
        {"scroll"} if not scene.still or (is_passed_round and re.search(LONG_SCREENS, scene.html)) else set()
    )


def not_allowed(faults, text=100):
    found = defaultdict(list)
    for scene, size, (kind, what) in faults:
        if kind not in allowed(scene, size, text):
            found[kind, scene.name, what].append(str(size))
    return dict(found)


class Auditor(PreviewPage):
    def __init__(self, browser, size):
        super().__init__(browser, [size], pictures=False)
        self.page.add_style_tag(content="body { opacity: 0; }")  # skips painting, for speed
        self.frame = self.page.frames[1]
        self.frame.add_script_tag(path=node_modules() / "axe-core/axe.min.js")

    def violations(self, scenes, language, themes):
        """Themes differ only in colour, so all but the first are held to the contrast rule alone."""
        found = []
        for scene, theme in product(scenes, themes):
            self.show([scene], language, theme)
            found += [(scene.name, theme, each) for each in self.frame.evaluate(AXE, theme == themes[0])]
        return found
