"""A browser page with a frame for each screen size, each holding the site's styles, fonts and pictures."""

import base64
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from playwright.sync_api import Browser

from tools.build import sprite, styles
from tools.build.pictures import build as _pictures
from tools.sheets.scene_builder import Scene


class Size(NamedTuple):
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"


class Look(NamedTuple):
    """What a page needs besides a scene's HTML."""

    styles: str
    sprite: str


# The shapes of shapes.css, each with its tightest size first. The odd ones are what a browser's bars leave.
SHAPES = {
    "wide-tablet": (
        *(Size(960, 530), Size(1024, 690), Size(1133, 670), Size(1280, 700)),
        *(Size(1024, 768), Size(1180, 820), Size(1280, 800)),
    ),
    "tall-tablet": (Size(600, 960), Size(768, 1024), Size(820, 1180), Size(800, 1280)),
    "upright-phone": (Size(360, 640), Size(390, 664)),
    "sideways-phone": (Size(740, 330), Size(844, 340)),
    "tv": (Size(1920, 1080),),
}
SIZES = tuple(size for sizes in SHAPES.values() for size in sizes)
TIGHTEST = tuple(sizes[0] for sizes in SHAPES.values())
PHONES = (*SHAPES["upright-phone"], *SHAPES["sideways-phone"])
TABLET, PHONE, TV = Size(1024, 768), Size(390, 664), Size(1920, 1080)
THEMES = ("dark", "light")

_GAP, _CAPTION = 24, 36  # px, as in the sheet's style
_SHEET = """<!doctype html><style>
body { display: flex; flex-wrap: wrap; gap: 24px; margin: 0; padding: 24px; background: #555; }
figure { margin: 0; color: white; font: 24px/36px sans-serif; }
figcaption { contain: size; height: 36px; overflow: hidden; }
iframe { display: block; border: 0; }
</style><body>"""

_FRAME = """<!doctype html><meta charset="utf-8"><title>Signal Table</title><style>{styles}</style>
<div id="app"></div><div id="announcer" class="sr-only" aria-live="polite"></div>{sprite}"""

_MOUNT = """async ([sizes, html]) => {
  for (const [width, height] of sizes) {
    const figure = document.body.appendChild(document.createElement("figure"));
    figure.innerHTML = `<figcaption></figcaption><iframe width=${width} height=${height}></iframe>`;
    const page = figure.lastChild.contentDocument;
    page.write(html);
    page.close();
    await Promise.all([...page.fonts].map(font => font.load()));
  }
}"""

_SHOW = """window.show = (scenes, language, theme) =>
[...document.querySelectorAll("iframe")].forEach((frame, n) => {
  const { name = "", html = "", spectator = false } = scenes[n] ?? {};
  const root = frame.contentDocument.documentElement;
  frame.previousSibling.textContent = `${frame.width}×${frame.height} ${name}`;
  frame.parentElement.hidden = !name;
  root.lang = language;
  root.dataset.theme = theme;
  root.toggleAttribute("data-spectator", spectator);
  root.querySelector("#app").innerHTML = html;
})"""


class PreviewPage:
    def __init__(
        self,
        browser: Browser,
        sizes: Sequence[Size],
        *,
        pictures: bool = True,
        scale: float = 1,
        look: Look | None = None,
    ) -> None:
        """Pictures have no say in the layout, so measuring is quicker without them.

        `look` is the working tree's unless one is given.
        """
        self.sizes, self._scale = sizes, scale
        self.page = browser.new_page(
            viewport={"width": _sheet_width(sizes), "height": 800},
            reduced_motion="reduce",
            has_touch=True,
        )
        self._devtools = self.page.context.new_cdp_session(self.page)
        self._text = 100
        self.page.set_content(_SHEET)
        self.page.add_script_tag(content=_SHOW)
        look = look or (Look(_styles() + _pictures(), sprite.build()) if pictures else Look(_styles(), ""))
        frame = _FRAME.format(styles=look.styles, sprite=look.sprite)
        self.page.evaluate(_MOUNT, [[list(size) for size in sizes], frame])
        self._room = self.page.evaluate("({ width: innerWidth, height: document.body.scrollHeight })")
        self.page.set_viewport_size(self._room)

    def show(self, scenes: Sequence[Scene], language: str, theme: str = "dark", text: int = 100) -> None:
        """A scene for each frame. `text` is the reader's text size, in percent."""
        self.set_text(text)
        self.page.evaluate("given => show(...given)", [list(map(asdict, scenes)), language, theme])

    def set_text(self, percent: int) -> None:
        """The browser's own setting, which the shapes follow as well as the rem."""
        if percent != self._text:
            self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}})
            self._text = percent

    def png(self) -> bytes:
        return self._capture({"x": 0, "y": 0, **self._room})

    def frame_png(self) -> bytes:
        """The first frame alone."""
        return self._capture({"x": _GAP, "y": _GAP + _CAPTION, **self.sizes[0]._asdict()})

    def close(self) -> None:
        self.page.close()

    def _capture(self, area: dict[str, int]) -> bytes:
        # Playwright's own screenshot would resize the page for every sheet, and compress it slowly.
        clip = {**area, "scale": self._scale}
        shot = self._devtools.send("Page.captureScreenshot", {"optimizeForSpeed": True, "clip": clip})
        return base64.b64decode(shot["data"])


def _sheet_width(sizes: Sequence[Size]) -> int:
    """Room for as many frames in a row as make the sheet a little wider than it is tall."""
    wanted = (1.3 * sum(width * height for width, height in sizes)) ** 0.5
    rows = list(accumulate(size.width + _GAP for size in sizes))
    return _GAP + next((row for row in rows if row >= wanted), rows[-1])


@cache
def _styles() -> str:
    return styles.build(lambda _name, font: "data:font/woff2;base64," + base64.b64encode(font).decode())
