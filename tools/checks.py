"""What `python tests/run.py` does. Every check runs, even after one has failed."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import environment, packages
from tools.project import ROOT, SOURCES, BuildError

_STATIC_CHECKS = {
    "mypy": ("-m", "mypy"),
    "ruff check": ("-m", "ruff", "check"),
    "ruff format": ("-m", "ruff", "format", "--check"),
    "import-linter": ("-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"),
}
_NEED_NODE_OR_A_BROWSER = ("tests/e2e", "tests/screens", "tests/tooling")
_FLAGS = ("--quick", "--long")
_CORES = 2


def main(argv: list[str]) -> int:
    quick = "--quick" in argv
    try:
        if not quick:
            packages.node()
        python = environment.prepare()
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1

    with tempfile.TemporaryDirectory() as site:
        needed = {} if quick else {"build": _build(site), "browser": ("-m", "tools.chromium")}
        static = _STATIC_CHECKS if argv in ([], ["--quick"]) else {}
        if not argv:
            static = {**static, "prettier": ("-m", "tools.format_styles", "--check")}
        failed = _run_together(python, {**needed, **static})
        if failed.isdisjoint(needed):
            print("\n== pytest", flush=True)
            settings = _settings() | ({} if quick else {"SIGNAL_TABLE_SITE": site})
            if subprocess.call([python, "-m", "pytest", *_pytest_arguments(argv)], cwd=ROOT, env=settings):
                failed.add("pytest")

    print(f"\nFailed: {', '.join(sorted(failed))}" if failed else "\nEvery check passed.")
    return 1 if failed else 0


def fill_caches() -> None:
    """Do the slow part of a first run that needs no browser. `main` reports whatever fails here."""
    with tempfile.TemporaryDirectory() as site:
        python = environment.prepare()
        for arguments in (_build(site), _STATIC_CHECKS["mypy"]):
            _run(python, arguments)


def _run_together(python: Path, checks: Mapping[str, Sequence[str]]) -> set[str]:
    """Print each check's output whole, and return the names of those that failed."""
    failed = set()
    with ThreadPoolExecutor(_CORES) as pool:
        runs = pool.map(lambda arguments: _run(python, arguments), checks.values())
        for name, done in zip(checks, runs, strict=True):
            print(f"\n== {name}", flush=True)
            sys.stdout.buffer.write(done.stdout)
            if done.returncode:
                failed.add(name)
    return failed


def _run(python: Path, arguments: Sequence[str]) -> subprocess.CompletedProcess[bytes]:
    command = [str(python), *arguments]
    return subprocess.run(
        command, cwd=ROOT, env=_settings(), stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )


def _build(folder: str) -> tuple[str, ...]:
    return "serve.py", "--build", folder


def _settings() -> dict[str, str]:
    return os.environ | {"PYTHONPATH": str(SOURCES), "PYTHONUTF8": "1"}


def _pytest_arguments(argv: list[str]) -> list[str]:
    chosen = ["-m", "long"] if "--long" in argv else []
    if "--quick" in argv:
        chosen += [f"--ignore={folder}" for folder in _NEED_NODE_OR_A_BROWSER]
    return ["-n", str(_CORES), "--dist", "worksteal", *chosen, *(each for each in argv if each not in _FLAGS)]
