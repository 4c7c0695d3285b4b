"""Where things are in the checkout, and which versions it pins."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "assets"
SOURCES = ROOT / "py"
TOOLS = ROOT / "tools"
CACHE = ROOT / ".cache"


class BuildError(Exception):
    """A problem that the person building can fix. It is shown without a traceback."""


def pins(group: str) -> list[str]:
    """The `name==version` lines of one dependency group in pyproject.toml."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return list(project["dependency-groups"][group])
