"""Measuring scenes in a real browser."""

from collections import defaultdict
from itertools import product
from pathlib import Path

from tools.packages import node_modules
from tools.sheets.easel import PHONE, SIZES, Easel

EACH_FRAME = "[...document.querySelectorAll('iframe')].map(frame => frame.contentWindow)"
CONFIRMS = ", ".join(f'.private [data-action="{action}"]' for action in ("confirm", "pass", "done"))

# axe gives up on text over a gradient, so the sky is taken away here and has a test of its own.
AXE = """async everything => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  document.querySelector("main").style.setProperty("--sky", "none");
  const { violations } = await axe.run(document, {
    runOnly: everything ? tags : ["color-contrast"],
    resultTypes: ["violations"], selectors: false, preload: false,
  });
  return violations.flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html.slice(0, 120)}`));
}"""


class Inspector(Easel):
    def __init__(self, browser, sizes=SIZES):
        super().__init__(browser, sizes, pictures=False)
        self.page.add_script_tag(path=Path(__file__).with_name("faults.js"))
        # Nobody looks at this page, so it need not be painted.
        self.page.add_style_tag(content="body { opacity: 0; }")

    def faults(self, scenes, language, text=100):
        """The sizes at which each fault shows. Large text may scroll, and may break a long word."""
        found = defaultdict(list)
        for scene in scenes:
            self.show([scene] * len(self.sizes), language, text=text)
            by_size = self.page.evaluate(f"{EACH_FRAME}.map(faults)")
            for size, faults in zip(self.sizes, by_size, strict=True):
                allowed = {"scroll"} if size == PHONE or not scene.still else set()
                allowed |= {"scroll", "broken"} if text > 100 else set()
                for kind, what in faults:
                    if kind not in allowed:
                        found[kind, scene.name, what].append(str(size))
        return dict(found)

    def double_taps(self, scenes, language):
        """Pairs of scenes in which the curtain's button lies where a Confirm did."""
        confirms, lifts = (
            [
                (scene.name, size, spot)
                for scene in scenes
                if clue in scene.html
                for size, spots in self._spots(scene, language, selector, scrolled)
                for spot in spots
            ]
            for clue, selector, scrolled in (
                ("data-seat", CONFIRMS, True),
                ('data-action="lift"', '[data-action="lift"]', False),
            )
        )
        assert confirms
        assert lifts
        return [
            (before, after, str(size))
            for (before, size, a), (after, same, b) in product(confirms, lifts)
            if size == same and max(a[0], b[0]) < min(a[2], b[2]) and max(a[1], b[1]) < min(a[3], b[3])
        ]

    def _spots(self, scene, language, selector, scrolled):
        self.show([scene] * len(self.sizes), language)
        script = f"args => {EACH_FRAME}.map(view => spots(view, ...args))"
        return zip(self.sizes, self.page.evaluate(script, [selector, scrolled]), strict=True)


class Auditor(Easel):
    def __init__(self, browser, size):
        super().__init__(browser, [size], pictures=False)
        self.frame = self.page.frames[1]
        self.frame.add_script_tag(path=node_modules() / "axe-core/axe.min.js")

    def violations(self, scenes, language, themes):
        """Themes differ only in colour, so all but the first are held to the contrast rule alone."""
        found = []
        for scene, theme in product(scenes, themes):
            self.show([scene], language, theme)
            found += [(scene.name, theme, each) for each in self.frame.evaluate(AXE, theme == themes[0])]
        return found
