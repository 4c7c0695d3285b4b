"""The virtual environment in which the checks and the benchmark run."""

import sys
from pathlib import Path

from tools.cache import digest
from tools.packages import run, venv_program
from tools.project import CACHE, ROOT, pins


def prepare() -> Path:
    """Make the environment unless it is there already, and return its Python."""
    wanted = pins("site") + pins("checks")
    # An environment has its own path written into it, so a checkout that moves needs a new one.
    folder = CACHE / f"venv-{digest(str(ROOT), sys.version, *wanted)}"
    python, finished = venv_program(folder, "python"), folder / "finished"
    if not finished.exists():
        print("Installing the checks (first run only)...", flush=True)
        run("make a virtual environment", sys.executable, "-m", "venv", folder)
        run("install the checks", python, "-m", "pip", "install", *wanted)
        finished.touch()
    return python
