"""The archives of Python that a browser downloads: the app and its library, and later the file reader."""

import importlib.metadata
import json
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from tools.build import bytecode
from tools.build.imports import all_imports, library_imports, module_name, named_codecs, reachable
from tools.cache import cached_file
from tools.packages import node_modules, pyodide_info
from tools.project import SOURCES, BuildError

_AT_THE_START = ("htpy", "markupsafe")
_FOR_FILES = "chardet"
BROWSER_LIBRARIES = (*_AT_THE_START, _FOR_FILES)
_DECODING = "signaltable/deck/reader/decoding.py"  # names the codecs that only files need
_DATACLASS_METHODS = "signaltable/browser/dataclass_methods.bin"
_DESKTOP_ONLY = {"__main__", "hosting", "simulate"}
_ROOM_ONLY = tuple(
    f"signaltable/{part}"
    for part in (
        "room/",
        "ui/room/",
        "shell/phones",
        "browser/relay",
        "browser/guest_app",
        "browser/room_links",
    )
)
_CODECS = ("ascii", "latin_1", "utf_8", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le")
# No import statement shows these: the interpreter, its C modules and Pyodide's JavaScript load them.
_LOADED_BY_NAME = (
    "__future__", "copyreg", "linecache", "warnings",
    "_pyodide._future_helper", "_pyodide.docs_argspec", "_pyodide.docstring", "_pyodide.jsbind",
    "pyodide._package_loader", "pyodide._state", "pyodide.code", "pyodide.ffi", "pyodide.webloop",
    *(f"encodings.{codec}" for codec in (*_CODECS, "raw_unicode_escape", "unicode_escape")),
    # zipfile reads names in this one when the build compiles on the cut library.
    "encodings.cp437",
    # json.loads picks a codec from the first bytes of its input.
    "encodings.utf_32", "encodings.utf_32_be", "encodings.utf_32_le",
)  # fmt: skip
_FOR_RARE_PATHS = ("base64", "gettext", "json", "random", "traceback", "unicodedata")


class Archives(NamedTuple):
    app: bytes
    library: bytes
    file_reader: bytes


def build(catalogues: Mapping[str, bytes], *, with_room: bool = False) -> Archives:
    files = _our_files()
    ours = {path: data for path, data in files.items() if path.endswith(".py")}
    data = {path: data for path, data in files.items() if path not in ours}
    data |= {f"signaltable/ui/locale/{language}.mo": mo for language, mo in catalogues.items()}

    try:
        needs = {name for path, source in ours.items() for name in all_imports(path, source)}
    except SyntaxError as error:
        raise BuildError(f"py/{error.filename}, line {error.lineno}: {error.msg}") from error
    needs.update(*(named_codecs(source) for path, source in ours.items() if path != _DECODING))
    libraries, pyscript = _libraries(needs, *_AT_THE_START), _pyscript()
    for path, source in (libraries | pyscript).items():
        needs |= library_imports(path, source)
    if needs & {"datetime", "time.strptime"}:
        needs.add("_strptime")  # Their C code imports it.
    library = bytecode.cut_library({*_standard(needs), *_LOADED_BY_NAME, *_FOR_RARE_PATHS})

    code = bytecode.compile_sources(ours | libraries | pyscript, library)
    compiled = {
        f"{path}c": code[path] for path in ours | libraries if with_room or not path.startswith(_ROOM_ONLY)
    }
    data[_DATACLASS_METHODS] = bytecode.compile_dataclasses(compiled | data, library)
    # PyScript writes out its own sources at every start; bytecode found beside them saves compiling those.
    compiled |= {_cache_path(path): code[path] for path in pyscript}
    # Each is compressed as a whole, which is smaller than file by file, and browsers decompress it natively.
    deflated = cached_file(f"stdlib/{library.stem}.bin", lambda: zlib.compress(library.read_bytes(), 9))
    app = zlib.compress(bytecode.pack(compiled | data), 9)
    return Archives(app, deflated.read_bytes(), _file_reader(ours[_DECODING], library))


def _file_reader(decoding: bytes, library: Path) -> bytes:
    """chardet with its models, and the modules that it needs and `library` lacks."""
    sources = _libraries({_FOR_FILES}, _FOR_FILES)
    # chardet looks up every codec that it knows as it is imported.
    needs = named_codecs(decoding).union(*map(named_codecs, sources.values()))
    needs.update(*(library_imports(path, source) for path, source in sources.items()))
    with zipfile.ZipFile(bytecode.cut_library(_standard(needs))) as cut, zipfile.ZipFile(library) as start:
        files = {path: cut.read(path) for path in set(cut.namelist()) - set(start.namelist())}
    files |= {f"{path}c": code for path, code in bytecode.compile_sources(sources, library).items()}
    models = (file for file in importlib.metadata.files(_FOR_FILES) or () if file.suffix == ".bin")
    return zlib.compress(bytecode.pack(files | {file.as_posix(): file.read_binary() for file in models}), 9)


def _our_files() -> dict[str, bytes]:
    package = SOURCES / "signaltable"
    files = {}
    for file in package.rglob("*"):
        parts = file.relative_to(package).parts
        is_hidden_or_cache = any(part == "__pycache__" or part.startswith(".") for part in parts)
        if file.is_file() and not is_hidden_or_cache and parts[0].removesuffix(".py") not in _DESKTOP_ONLY:
            files[file.relative_to(SOURCES).as_posix()] = file.read_bytes()
    return files


def _libraries(needs: set[str], *names: str) -> dict[str, bytes]:
    files = {file.as_posix(): file for name in names for file in importlib.metadata.files(name) or ()}
    return reachable(needs, files, lambda path: files[path].read_binary())


def _pyscript() -> dict[str, bytes]:
    script = (node_modules() / "@pyscript/core/src/stdlib/pyscript.js").read_text(encoding="utf-8")
    modules = json.loads(script[script.index("{") : script.rindex("}") + 1])["pyscript"]
    return {f"pyscript/{name}": source.encode() for name, source in modules.items()}


def _standard(names: set[str]) -> set[str]:
    """The modules of Pyodide's library among `names`. Members are dropped, so that the set changes seldom."""
    with zipfile.ZipFile(node_modules() / "pyodide/python_stdlib.zip") as library:
        modules = {module_name(path) for path in library.namelist()}
    return modules & {name.rsplit(".", cut)[0] for name in names for cut in range(name.count(".") + 1)}


def _cache_path(path: str) -> str:
    major, minor, _ = pyodide_info()["python"].split(".")
    folder, _, name = path.removesuffix(".py").rpartition("/")
    return f"{folder}/__pycache__/{name}.cpython-{major}{minor}.pyc"
