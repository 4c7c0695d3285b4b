"""The jobs that Pyodide does under Node, because only its own Python writes bytecode it can load."""

import importlib.machinery
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Callable

from tools.build.imports import module_name, reachable

Files = dict[str, bytes]

# The header of a .pyc that is trusted without a look at its source (PEP 552).
_UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_WITHOUT_DOCSTRINGS = 2
_FOR_WINDOWS = {
    "asyncio.proactor_events",
    "asyncio.windows_events",
    "asyncio.windows_utils",
    "encodings.mbcs",
}


def compile_sources(sources: Files) -> Files:
    return {path: _bytecode(path, source, optimize=0) for path, source in sources.items()}


def cut_library(request: Files) -> Files:
    """The part of the standard library that the modules named in `roots` need, as bytecode."""
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        sources = reachable(request["roots"].decode().split(), library.namelist(), library.read)
    return {
        # Pyodide reads its own docstrings as it starts.
        f"{path}c": _bytecode(path, source, optimize=0 if "pyodide/" in path else _WITHOUT_DOCSTRINGS)
        for path, source in sources.items()
        if not _is_unneeded(module_name(path))
    }


def main(job: str) -> None:
    jobs: dict[str, Callable[[Files], Files]] = {
        "compile_sources": compile_sources,
        "cut_library": cut_library,
    }
    with zipfile.ZipFile("request.zip") as request, zipfile.ZipFile("result.zip", "w") as result:
        for path, data in jobs[job]({name: request.read(name) for name in request.namelist()}).items():
            result.writestr(path, data)


def _is_unneeded(module: str) -> bool:
    """Whether a module is for Windows, or is frozen into the interpreter and so needs no file."""
    return module in _FOR_WINDOWS or importlib.machinery.FrozenImporter.find_spec(module) is not None


def _bytecode(path: str, source: bytes, optimize: int) -> bytes:
    return _UNCHECKED + marshal.dumps(compile(source, path, "exec", dont_inherit=True, optimize=optimize))
