"""A copy of the project that a test may change."""

import shutil

from tools.packages import node_modules
from tools.project import CACHE, ROOT


def copy_project(folder):
    """All that builds the site. It shares the packages and compiled code that the checkout has cached."""
    for name in ("assets", "py", "tools"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("node_modules"))
    for file in ROOT.iterdir():
        if file.is_file() and file.name != ".git":
            shutil.copy(file, folder)
    (folder / ".cache").mkdir()
    for cached in (node_modules().parent, CACHE / "icons", CACHE / "pyc", CACHE / "stdlib"):
        if cached.exists():
            (folder / ".cache" / cached.name).symlink_to(cached)
    return folder
