"""The site as another commit builds it."""

import sys
import tempfile
import zipfile
from pathlib import Path

from signaltable.hosting import Site
from signaltable.hosting.folder import read_site
from tools.cache import cached_folder
from tools.packages import run
from tools.project import ROOT


def site_of(revision: str) -> Site:
    name = f"{revision}^{{commit}}"
    commit = run(
        f"find {revision}", "git", "rev-parse", "--verify", "--end-of-options", name, cwd=ROOT
    ).strip()

    def build(folder: Path) -> None:
        print(f"Building {revision} (first run only)...", flush=True)
        with tempfile.TemporaryDirectory() as checkout:
            archive = Path(checkout, "sources.zip")
            run(f"check {revision} out", "git", "archive", "--output", archive, commit, cwd=ROOT)
            with zipfile.ZipFile(archive) as sources:
                sources.extractall(checkout)
            run(f"build {revision}", sys.executable, "serve.py", "--build", folder, cwd=Path(checkout))

    return read_site(cached_folder(f"site-{commit}", build))
