"""What `python tests/run.py` does. Every check runs, even after one has failed."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tools import environment, packages
from tools.project import ROOT, SOURCES, BuildError

_STATIC_CHECKS = {
    "ruff check": ("-m", "ruff", "check"),
    "ruff format": ("-m", "ruff", "format", "--check"),
    "mypy": ("-m", "mypy"),
    "import-linter": ("-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"),
}


# The tests that need no browser, no Node and no built site.
_QUICK = (
    "app",
    "core",
    "deck",
    "first_contact",
    "pulse_trail",
    "room",
    "session",
    "shared",
    "ui",
    "test_simulate.py",
)


def main(argv: list[str]) -> int:
    quick = "--quick" in argv
    try:
        if not quick:
            packages.node()
        python = environment.prepare()
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1

    if quick:
        arguments = [*(f"tests/{name}" for name in _QUICK), *(each for each in argv if each != "--quick")]
        command = [str(python), "-m", "pytest", "-q", "-n", "2", "--dist", "loadfile", *arguments]
        return subprocess.call(command, cwd=ROOT, env=os.environ | {"PYTHONUTF8": "1"})

    with tempfile.TemporaryDirectory() as site:
        settings = os.environ | {"PYTHONPATH": str(SOURCES), "PYTHONUTF8": "1", "SIGNAL_TABLE_SITE": site}

        def passes(name: str, *arguments: str | Path) -> bool:
            print(f"\n== {name}", flush=True)
            return subprocess.call([python, *arguments], cwd=ROOT, env=settings) == 0

        results = {} if argv else {name: passes(name, *check) for name, check in _STATIC_CHECKS.items()}
        results["browser"] = passes("browser", "-m", "tools.chromium")
        results["build"] = passes("build", "serve.py", "--build", site)
        if results["browser"] and results["build"]:
            results["pytest"] = passes("pytest", "-m", "pytest", "-n", "2", *_pytest_arguments(argv))

    failed = [name for name, passed in results.items() if not passed]
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nEvery check passed.")
    return 1 if failed else 0


def _pytest_arguments(argv: list[str]) -> list[str]:
    chosen = ["-m", "long"] if "--long" in argv else []
    return ["--dist", "worksteal", *chosen, *(argument for argument in argv if argument != "--long")]
