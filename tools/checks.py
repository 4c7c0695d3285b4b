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

_STATIC_CHECKS: dict[str, Sequence[str]] = {
    "mypy": ("-m", "mypy"),
    "ruff check": ("-m", "ruff", "check"),
    "ruff format": ("-m", "ruff", "format", "--check"),
    "import-linter": ("-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"),
}
_NEED_NODE_OR_A_BROWSER = ("tests/e2e", "tests/screens", "tests/tooling")
_PURE = tuple(f"--ignore={folder}" for folder in _NEED_NODE_OR_A_BROWSER)
_BESIDE_THE_BROWSER: dict[str, Sequence[str]] = {
    "pure tests": ("-m", "pytest", *_PURE),
    "prettier": ("-m", "tools.format_styles", "--check"),  # last, when the build has fetched it
}
_INSTALL = "SIGNAL_TABLE_INSTALL"  # a shell command that installs the browsers
_FLAGS = ("--quick", "--long")
_CORES = 2

_Done = subprocess.CompletedProcess[bytes]


def main(argv: list[str]) -> int:
    try:
        with subprocess.Popen(os.environ.pop(_INSTALL, "exit"), shell=True) as installing:
            failed = _check(argv, installing)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    print(f"\nFailed: {', '.join(sorted(failed))}" if failed else "\nEvery check passed.")
    return 1 if failed else 0


def _check(argv: list[str], installing: subprocess.Popen[bytes]) -> set[str]:
    """Two rows of checks run side by side, so that no core idles while the browser tests wait."""
    quick = "--quick" in argv
    if not quick:
        packages.node()
    python = environment.prepare()
    chosen = ["-m", "long"] if "--long" in argv else []
    chosen += [each for each in argv if each not in _FLAGS]
    others = {} if chosen else _STATIC_CHECKS if quick else _STATIC_CHECKS | _BESIDE_THE_BROWSER
    with ThreadPoolExecutor(1) as pool:
        meanwhile = pool.submit(_run_each, python, others)
        if quick:
            failed = _pytest(python, [*_PURE, *chosen])
        else:
            failed = _build_and_test(python, chosen or _NEED_NODE_OR_A_BROWSER, installing)
        return failed | _report(meanwhile.result())


def _build_and_test(python: Path, arguments: Sequence[str], installing: subprocess.Popen[bytes]) -> set[str]:
    with tempfile.TemporaryDirectory() as site:
        needed = _run_each(python, {"build": ("serve.py", "--build", site)})
        if installing.wait():
            return _report(needed) | {"install"}
        needed |= _run_each(python, {"browser": ("-m", "tools.chromium")})
        return _report(needed) or _pytest(python, arguments, SIGNAL_TABLE_SITE=site)


def _pytest(python: Path, arguments: Sequence[str], **settings: str) -> set[str]:
    print("\n== pytest", flush=True)
    command = [str(python), "-m", "pytest", "-n", str(_CORES), "--dist", "worksteal", *arguments]
    return {"pytest"} if subprocess.call(command, cwd=ROOT, env=_settings() | settings) else set()


def _run_each(python: Path, checks: Mapping[str, Sequence[str]]) -> dict[str, _Done]:
    return {name: _run(python, arguments) for name, arguments in checks.items()}


def _report(checks: Mapping[str, _Done]) -> set[str]:
    """Print each check's output whole, and return the names of those that failed."""
    for name, done in checks.items():
        print(f"\n== {name}", flush=True)
        sys.stdout.buffer.write(done.stdout)
    return {name for name, done in checks.items() if done.returncode}


def _run(python: Path, arguments: Sequence[str]) -> _Done:
    command = [str(python), *arguments]
    return subprocess.run(
        command, cwd=ROOT, env=_settings(), stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )


def _settings() -> dict[str, str]:
    return os.environ | {"PYTHONPATH": str(SOURCES), "PYTHONUTF8": "1"}
