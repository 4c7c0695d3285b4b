"""The modules that the home screen does without: `late.setup` imports `setup` on first use."""

# mypy: implicit-reexport
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from signaltable.ui.shell import (  # noqa: F401
        archive,
        files,
        menu,
        notices,
        questions,
        replay,
        rules,
        settings,
        setup,
        transfer,
        who_is_who,
        words,
    )
else:

    def __getattr__(name):
        if name.startswith("_"):
            raise AttributeError(name)
        return import_module(f"{__package__}.{name}")
