"""The modules that the home screen does without: `late.setup` imports `setup` on first use."""

# mypy: implicit-reexport
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from signaltable.shell import (  # noqa: F401
        archive,
        campaign,
        dialogs,
        files,
        loading,
        menu,
        new_match,
        notices,
        phones,
        playing,
        practice,
        questions,
        replay,
        rules,
        settings,
        setup,
        transfers,
        ways,
        who_is_who,
        word_form,
        word_lists,
    )
else:

    def __getattr__(name):
        if name.startswith("_"):
            raise AttributeError(name)
        return import_module(f"{__package__}.{name}")
