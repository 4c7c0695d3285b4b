"""The page's one style sheet, and the fonts that it names."""

import json
from collections.abc import Callable

from tools.packages import node_modules
from tools.project import ASSETS

_SCRIPTS = ("cyrillic", "latin")
_FONTS = (
    ("Rubik", "300 900", "@fontsource-variable/rubik", "rubik-{}-wght-normal.woff2"),
    ("Unbounded", "700", "@fontsource/unbounded", "unbounded-{}-700-normal.woff2"),
)


def build(publish: Callable[[str, bytes], str]) -> str:
    """All the CSS as one text. `publish` puts a file in the site and returns its address."""
    files = sorted((ASSETS / "styles").rglob("*.css"), key=lambda file: file.as_posix())
    rules = [file.read_text(encoding="utf-8") for file in files]
    for family, weight, package, pattern in _FONTS:
        home = node_modules() / package
        ranges = json.loads((home / "unicode.json").read_bytes())
        for script in _SCRIPTS:
            name = pattern.format(script)
            address = publish(name, (home / "files" / name).read_bytes())
            rules.append(
                f'@font-face {{ font-family: "{family}"; font-weight: {weight}; font-display: swap;'
                f' src: url({address}) format("woff2"); unicode-range: {ranges[script]}; }}'
            )
    return "\n".join(rules)
