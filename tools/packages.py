"""Fetching the pinned npm and Python packages, once."""

import functools
import importlib.metadata
import importlib.util
import json
import shutil
import subprocess
import sys
from pathlib import Path

from tools.cache import cached_folder, digest
from tools.project import ASSETS, BuildError, pins

OLDEST_NODE = 20


def run(purpose: str, *command: str | Path, cwd: Path | None = None) -> str:
    """Run a program and return its stdout. If it fails, raise BuildError with its output."""
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise BuildError(f"Could not {purpose}:\n{(done.stdout + done.stderr).strip()[-3000:]}")
    return done.stdout


def venv_program(environment: Path, name: str) -> Path:
    return environment / (f"Scripts/{name}.exe" if sys.platform == "win32" else f"bin/{name}")


@functools.cache
def node() -> str:
    needed = f"Building the site needs Node {OLDEST_NODE} or newer (https://nodejs.org)"
    program = shutil.which("node")
    if program is None:
        raise BuildError(f"{needed}, and there is no `node` on PATH.")
    version = run("ask Node for its version", program, "--version").strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise BuildError(f"{needed}, and this is {version}.")
    return program


@functools.cache
def node_modules() -> Path:
    """The installed npm packages. The path changes with the lock file, so it can key other results."""
    node()
    lock = (ASSETS / "package-lock.json").read_bytes()
    return cached_folder(f"npm-{digest(lock)}", _install_npm_packages) / "node_modules"


@functools.cache
def pyodide_info() -> dict[str, str]:
    """Pyodide's description of itself, with the version of its Python."""
    return dict(json.loads((node_modules() / "pyodide/pyodide-lock.json").read_bytes())["info"])


def provide_python_libraries() -> None:
    """Make the pinned libraries importable without changing the Python that runs the build."""
    wanted = pins("site")
    if not all(map(_is_installed, wanted)):
        name = f"pip-{digest(sys.implementation.cache_tag, *wanted)}"
        sys.path.insert(0, str(cached_folder(name, _install_python_libraries)))


def _install_npm_packages(folder: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise BuildError("Building the site needs npm, which comes with Node, and there is no `npm` on PATH.")
    print("Fetching the npm packages (first run only)...", flush=True)
    for name in ("package.json", "package-lock.json"):
        shutil.copy(ASSETS / name, folder)
    run("fetch the npm packages", npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)


def _install_python_libraries(folder: Path) -> None:
    print("Fetching the Python libraries (first run only)...", flush=True)
    python = Path(sys.executable)
    if importlib.util.find_spec("pip") is None:
        environment = folder.with_name("pip")
        run("set up pip", python, "-m", "venv", environment)
        python = venv_program(environment, "python")
    install = ("-m", "pip", "install", "--no-deps", "--no-compile", "--target")
    run("fetch the Python libraries", python, *install, folder, *pins("site"))


def _is_installed(pin: str) -> bool:
    name, version = pin.split("==")
    return any(found.version == version for found in importlib.metadata.distributions(name=name))
