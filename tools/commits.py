"""The project's files as another commit has them."""

import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.packages import run
from tools.project import ROOT


def resolve(revision: str) -> str:
    """The full hash of the commit that git knows by this name."""
    name = f"{revision}^{{commit}}"
    return run(f"find {revision}", "git", "rev-parse", "--verify", "--end-of-options", name, cwd=ROOT).strip()


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    """A temporary folder with the commit's files."""
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "sources.zip")
        run(f"check {commit} out", "git", "archive", "--output", archive, commit, cwd=ROOT)
        with zipfile.ZipFile(archive) as sources:
            sources.extractall(folder)
        yield Path(folder)
