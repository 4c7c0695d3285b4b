"""The site as another commit builds it."""

import sys
from pathlib import Path

from signaltable.hosting import Site
from signaltable.hosting.folder import read_site
from tools import commits
from tools.cache import cached_folder
from tools.packages import run


def site_of(revision: str) -> Site:
    commit = commits.resolve(revision)

    def build(folder: Path) -> None:
        print(f"Building {revision} (first run only)...", flush=True)
        with commits.checked_out(commit) as checkout:
            run(f"build {revision}", sys.executable, "serve.py", "--build", folder, cwd=checkout)

    return read_site(cached_folder(f"site-{commit}", build))
