"""Which modules some Python code needs, read from its source. This also runs inside Pyodide."""

import ast
import re
from collections.abc import Callable, Iterable, Iterator
from encodings.aliases import aliases

# Libraries import these inside functions that a game never calls: help(), self-tests, command
# lines, other archive formats, networking, locales. Our own code can still import any of them.
NEVER_CALLED = (
    "_pydatetime", "_pydecimal", "_pyrepl", "argparse", "concurrent.futures.process", "ctypes", "difflib",
    "doctest", "email", "getopt", "gzip", "http", "importlib.metadata", "locale", "multiprocessing",
    "optparse", "pdb", "pickle", "platform", "py_compile", "pydoc", "pyodide.console", "pyodide.http",
    "rlcompleter", "statistics", "tarfile", "tracemalloc", "unittest", "urllib", "webbrowser", "xml",
)  # fmt: skip


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def all_imports(path: str, source: bytes) -> set[str]:
    """Every name that a file imports, even in functions. Some name a module's members, not modules."""
    return {name for name, _ in _imports(path, ast.parse(source, path), lazy=False)}


def named_codecs(source: bytes) -> set[str]:
    """A possible `encodings` module for each quoted word, since `decode("cp1252")` imports one."""
    words = {word.decode().lower().replace("-", "_") for word in re.findall(rb'"([A-Za-z][\w-]+)"', source)}
    return {f"encodings.{aliases.get(word, word)}" for word in words}


def library_imports(path: str, source: bytes) -> set[str]:
    """Every name that a library's file imports, except lazy imports of NEVER_CALLED modules."""
    unused = tuple(f"{name}." for name in NEVER_CALLED)
    found = _imports(path, ast.parse(source, path), lazy=False)
    return {name for name, lazy in found if not (lazy and f"{name}.".startswith(unused))}


def reachable(roots: Iterable[str], paths: Iterable[str], read: Callable[[str], bytes]) -> dict[str, bytes]:
    """The files of a library that importing `roots` can load, with their sources."""
    modules = {module_name(path): path for path in paths if path.endswith(".py")}
    kept: dict[str, bytes] = {}
    waiting, seen = set(roots), {""}
    while waiting:
        name = waiting.pop()
        seen.add(name)
        needs = {name.rpartition(".")[0]}
        if path := modules.get(name):
            kept[path] = read(path)
            needs |= library_imports(path, kept[path])
        waiting |= needs - seen
    return kept


def _imports(path: str, node: ast.AST, *, lazy: bool) -> Iterator[tuple[str, bool]]:
    match node:
        case ast.Import(names):
            yield from ((alias.name, lazy) for alias in names)
        case ast.ImportFrom(module, names, level):
            package = path.split("/")[:-level] if level else []
            base = ".".join([*package, module] if module else package)
            yield from ((f"{base}.{alias.name}", lazy) for alias in names)
        case ast.stmt() | ast.Module() | ast.ExceptHandler() | ast.match_case():
            lazy = lazy or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) or _is_fallback(node)
            for child in ast.iter_child_nodes(node):
                yield from _imports(path, child, lazy=lazy)


def _is_fallback(node: ast.AST) -> bool:
    """Whether this is an `except` branch or `if __name__ == ...`, which a plain import does not run."""
    match node:
        case ast.ExceptHandler() | ast.If(test=ast.Compare(left=ast.Name("__name__"))):
            return True
    return False
