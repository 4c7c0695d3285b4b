"""The jobs that Pyodide does under Node, because only its own Python writes bytecode it can load."""

import ast
import dataclasses
import importlib.machinery
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Callable
from contextlib import suppress

from tools.build.imports import module_name, reachable

Files = dict[str, bytes]

# The header of a .pyc that is trusted without a look at its source (PEP 552).
_UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_WITHOUT_DOCSTRINGS = 2
# The interpreter has these built in, under other names.
_BUILT_IN = {"importlib._bootstrap", "importlib._bootstrap_external", "_py_abc", "_threading_local"}
_FOR_WINDOWS = {
    "asyncio.proactor_events",
    "asyncio.windows_events",
    "asyncio.windows_utils",
    "encodings.mbcs",
}


def compile_sources(sources: Files) -> Files:
    trees = {path: _without_docstrings(ast.parse(source, path)) for path, source in sources.items()}
    return {path: _bytecode(path, _without_signatures(tree), optimize=0) for path, tree in trees.items()}


def _without_signatures(tree: ast.Module) -> ast.Module:
    """Only mypy reads a function's annotations. Those of fields stay, since they make the dataclasses."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return tree


def _without_docstrings(tree: ast.Module) -> ast.Module:
    """Unlike `optimize`, this keeps the assertions."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            has_one = ast.get_docstring(node) is not None
            # A dataclass with no docstring writes one at import, which is slow.
            if has_one or isinstance(node, ast.ClassDef):
                node.body[:has_one] = [ast.Expr(ast.Constant("."))]
    return ast.fix_missing_locations(tree)


def compile_dataclasses(request: Files) -> Files:
    """The bytecode of each text that dataclasses run while the `modules` are imported, by the text's hash."""
    compiled = {}

    def run(text: str, *namespaces: dict[str, object]) -> None:
        code = _code("<string>", _without_signatures(ast.parse(text)), optimize=0)
        compiled[importlib.util.source_hash(text.encode())] = code
        exec(marshal.loads(code), *namespaces)

    vars(dataclasses)["exec"] = run
    with zipfile.ZipFile("request.zip") as files:
        files.extractall()
    for module in request["modules"].decode().split():
        with suppress(Exception):  # The browser will report it, where the error has its context.
            importlib.import_module(module)
    return {"methods": marshal.dumps(compiled)}


def cut_library(request: Files) -> Files:
    """The part of the standard library that the modules named in `roots` need, as bytecode."""
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        sources = reachable(request["roots"].decode().split(), library.namelist(), library.read)
    return {
        f"{path}c": _library_bytecode(path, ast.parse(source, path))
        for path, source in sources.items()
        if not _is_unneeded(module_name(path))
    }


def _library_bytecode(path: str, tree: ast.Module) -> bytes:
    if "pyodide/" in path:  # It reads its own docstrings as it starts, so they are only shortened.
        return _bytecode(path, _without_docstrings(tree), optimize=0)
    return _bytecode(path, tree, optimize=_WITHOUT_DOCSTRINGS)


def main(job: str) -> None:
    jobs: dict[str, Callable[[Files], Files]] = {
        "compile_sources": compile_sources,
        "compile_dataclasses": compile_dataclasses,
        "cut_library": cut_library,
    }
    with zipfile.ZipFile("request.zip") as request, zipfile.ZipFile("result.zip", "w") as result:
        for path, data in jobs[job]({name: request.read(name) for name in request.namelist()}).items():
            result.writestr(path, data)


def _is_unneeded(module: str) -> bool:
    """Whether a module is for Windows, or is frozen into the interpreter and so needs no file."""
    is_frozen = module in _BUILT_IN or importlib.machinery.FrozenImporter.find_spec(module) is not None
    return is_frozen or module in _FOR_WINDOWS


def _without_columns(tree: ast.Module) -> ast.Module:
    """Tracebacks need only lines, and the instructions of a line then share one entry in the code's table."""
    for node in ast.walk(tree):
        if hasattr(node, "lineno"):
            vars(node).update(end_lineno=node.lineno, col_offset=0, end_col_offset=0)
    return tree


def _bytecode(path: str, tree: ast.Module, optimize: int) -> bytes:
    return _UNCHECKED + _code(path, tree, optimize)


def _code(path: str, tree: ast.Module, optimize: int) -> bytes:
    return marshal.dumps(compile(_without_columns(tree), path, "exec", dont_inherit=True, optimize=optimize))
