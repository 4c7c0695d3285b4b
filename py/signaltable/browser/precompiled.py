"""Dataclasses write their methods as text and compile it, which takes half the time of importing the app.

So the build compiles those texts (`tools/build/in_pyodide.py`), and they are looked up here.
"""

import dataclasses
import marshal
from importlib.util import source_hash
from pathlib import Path


def use_for_dataclasses() -> None:
    compiled = marshal.loads(Path(__file__).with_name("dataclass_methods.bin").read_bytes())

    def run(text: str, *namespaces: dict[str, object]) -> None:
        code = compiled.get(source_hash(text.encode()))
        exec(marshal.loads(code) if code else text, *namespaces)

    vars(dataclasses)["exec"] = run
