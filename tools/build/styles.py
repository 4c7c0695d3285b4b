"""The page's one style sheet, and the fonts that it names."""

import json
import re
from collections.abc import Callable

from signaltable.ui.language import LANGUAGES
from tools.packages import node_modules
from tools.project import ASSETS, BuildError

_IMPORT = re.compile(r'@import "(.+)" layer\((\w+)\);')
_MIXIN = re.compile(r"@mixin (--[\w-]+) \{([^}]*)\}")
_APPLY = re.compile(r"@apply (--[\w-]+);")
_SHAPE = re.compile(r"@custom-media (--[\w-]+)\s([^;]+);")
_CONDITION = re.compile(r"@media [^{]+")
_NAME = re.compile(r"(?<=\()--[\w-]+(?=\))")
_FOR_READERS = re.compile(r"/\*.*?\*/|^ +", re.DOTALL | re.MULTILINE)  # comments and indentation
_FONTS = (
    ("Rubik", "300 900", "@fontsource-variable/rubik", "rubik-{}-wght-normal.woff2"),
    ("Unbounded", "700", "@fontsource/unbounded", "unbounded-{}-700-normal.woff2"),
)


def build(publish: Callable[[str, bytes], str]) -> str:
    """All the CSS as one text. `publish` puts a file in the site and returns its address."""
    joined = _IMPORT.sub(lambda found: f"@layer {found[2]} {{\n{_read(found[1])}}}", _read("index.css"))
    rules = [_FOR_READERS.sub("", expand_shapes(apply_mixins(joined)))]
    subsets = {subset for language in LANGUAGES.values() for subset in language.font_subsets}
    found: set[str] = set()
    for family, weight, package, pattern in _FONTS:
        home = node_modules() / package
        ranges = json.loads((home / "unicode.json").read_bytes())
        found.update(ranges)
        for subset in sorted(subsets & ranges.keys()):
            name = pattern.format(subset)
            address = publish(name, (home / "files" / name).read_bytes())
            rules.append(
                f'@font-face {{ font-family: "{family}"; font-weight: {weight}; font-display: swap;'
                f' src: url({address}) format("woff2"); unicode-range: {ranges[subset]}; }}'
            )
    if unknown := sorted(subsets - found):
        raise BuildError(
            f"languages.json names the font subset {unknown[0]}; the fonts have {', '.join(sorted(found))}."
        )
    return "\n".join(rules)


def apply_mixins(css: str) -> str:
    """Put the declarations of `@mixin --name { … }` in place of each `@apply --name;`."""
    mixins: dict[str, str] = dict(_MIXIN.findall(css))
    if unknown := sorted(set(_APPLY.findall(css)) - mixins.keys()):
        raise BuildError(f"A style sheet applies {unknown[0]}, and no @mixin has that name.")
    return _APPLY.sub(lambda found: mixins[found[1]].strip(), _MIXIN.sub("", css))


def expand_shapes(css: str) -> str:
    """Put the condition of `@custom-media --name …;` in place of each `@media (--name)`."""
    shapes: dict[str, str] = dict(_SHAPE.findall(css))

    def written_out(name: re.Match[str]) -> str:
        if name[0] not in shapes:
            raise BuildError(f"A style sheet names the shape {name[0]}; the shapes are {', '.join(shapes)}.")
        return _NAME.sub(written_out, " ".join(shapes[name[0]].split()))

    return _CONDITION.sub(lambda found: _NAME.sub(written_out, found[0]), _SHAPE.sub("", css))


def _read(name: str) -> str:
    return (ASSETS / "styles" / name).read_text(encoding="utf-8")
