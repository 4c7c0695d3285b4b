"""Importing a package's modules on first use."""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType


def importer(package: str) -> Callable[[str], ModuleType]:
    """A module's `__getattr__`, which gives the package's module of that name."""

    def module(name: str) -> ModuleType:
        if name.startswith("_"):
            raise AttributeError(name)
        return import_module(f"{package}.{name}")

    return module
