"""The emoji that an own word may have as its picture. A list stores it before the word: "🦦 otter"."""

import re
from functools import cache

# Shapes, arrows, ticks and stars, which mark an entry and picture nothing.
_BULLETS = (
    "★☆☐☑☒☛☞✅✓✔✕✖✗✘✚✦-✧✩-❃❅-❎❏-❒❖❥❧\u2776-\u27bf\u2b00-\u2b1a"
    "\u2190-\u21ff\u25aa-\u25fe\u2934\u2935\U0001f518\U0001f51f\U0001f532\U0001f533\U0001f536-\U0001f53d\U0001f4a0"
)
_BLOCKS = (
    "\u231a\u231b\u2328\u23e9-\u23f3\u2600-\u27bf\u2b1b\u2b1c\u2b50\u2b55\U0001f004\U0001f0cf"
    "\U0001f170-\U0001f19a\U0001f201-\U0001f251"
    "\U0001f300-\U0001f6ff\U0001f7e0-\U0001f7eb\U0001f90c-\U0001faff"
)
# U+FE0F makes an emoji of the sign before it.
_SIGN = rf"(?![{_BULLETS}])(?:[{_BLOCKS}]|[^\w\s\x00-\x7f](?=\ufe0f))"
_MODIFIERS = r"[\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]{0,8}"
_PATTERN = rf"[\U0001f1e6-\U0001f1ff]{{2}}|{_SIGN}{_MODIFIERS}(?:\u200d[^\w\s]{_MODIFIERS}){{0,4}}"


@cache
def pattern() -> re.Pattern[str]:
    """Compiled on first use, since most games have no own words."""
    return re.compile(_PATTERN)


def is_picture(text: str) -> bool:
    return bool(text) and not pattern().sub("", text).strip()


def joined(picture: str, word: str) -> str:
    return f"{picture} {word}" if picture else word


def split(entry: str) -> tuple[str, str]:
    """The picture, which may be "", and the bare word."""
    if entry[:1].isalnum():
        return "", entry
    picture, _, word = entry.partition(" ")
    return (picture, word) if word and pattern().fullmatch(picture) else ("", entry)


def bare(entry: str) -> str:
    return split(entry)[1]
