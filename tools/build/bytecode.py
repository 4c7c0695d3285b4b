"""Precompiling with Pyodide under Node, so that no tablet spends its start compiling."""

import io
import tempfile
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from signaltable.hosting.folder import write_atomically
from tools.build.imports import module_name
from tools.cache import cached_file, digest
from tools.packages import node, node_modules, run
from tools.project import CACHE, TOOLS

_RUNNER = TOOLS / "build/node" / "pyodide.mjs"


def pack(files: Mapping[str, bytes]) -> bytes:
    """An uncompressed zip with no dates and a fixed order: the same files give the same bytes."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as target:
        for path in sorted(files):
            entry = zipfile.ZipInfo(path)
            entry.create_system = 3
            target.writestr(entry, files[path])
    return archive.getvalue()


def cut_library(roots: Iterable[str]) -> Path:
    """A standard library for Pyodide with just what importing `roots` can need."""
    request = "\n".join(sorted(roots)).encode()

    def cut() -> bytes:
        print(
            f"Cutting the standard library to {len(request.split())} modules and their imports...", flush=True
        )
        return pack(_ask_pyodide("cut_library", {"roots": request}))

    return cached_file(f"stdlib/{digest(_compiler(), request)}.zip", cut)


def compile_sources(sources: Mapping[str, bytes], library: Path) -> dict[str, bytes]:
    """Bytecode for each path. Only changed files are compiled, by a Pyodide that starts fast on `library`."""
    compiler = _compiler()
    kept = {path: CACHE / "pyc" / digest(compiler, path, source) for path, source in sources.items()}
    if changed := {path: source for path, source in sources.items() if not kept[path].exists()}:
        for path, code in _ask_pyodide("compile_sources", changed, library).items():
            write_atomically(kept[path], code)
    return {path: file.read_bytes() for path, file in kept.items()}


def compile_dataclasses(app: Mapping[str, bytes], library: Path) -> bytes:
    """What `browser/precompiled.py` reads, for the dataclasses among the compiled files of `app`."""
    paths = sorted(path for path, code in app.items() if path.endswith(".pyc") and b"dataclass" in code)
    modules = "\n".join(module_name(path.removesuffix("c")) for path in paths).encode()
    return cached_file(
        f"pyc/{digest(_compiler(), *(app[path] for path in paths))}",
        lambda: _ask_pyodide("compile_dataclasses", {**app, "modules": modules}, library)["methods"],
    ).read_bytes()


def _compiler() -> str:
    scripts = (_RUNNER, TOOLS / "build/in_pyodide.py", TOOLS / "build/imports.py")
    return digest(node_modules().parent.name, *(script.read_bytes() for script in scripts))


def _ask_pyodide(job: str, request: Mapping[str, bytes], *library: Path) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "request.zip").write_bytes(pack(request))
        run("compile with Pyodide", node(), _RUNNER, node_modules(), job, *library, cwd=folder)
        with zipfile.ZipFile(folder / "result.zip") as result:
            return {name: result.read(name) for name in result.namelist()}
