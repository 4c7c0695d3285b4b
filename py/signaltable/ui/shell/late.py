"""The modules that the home screen does without: `late.setup` imports `setup` on first use."""

# mypy: implicit-reexport
from typing import TYPE_CHECKING

from signaltable.core.late import importer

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
    __getattr__ = importer(__package__)
