"""The modules that the home screen does without: `late.setup` imports `setup` on first use."""

# mypy: implicit-reexport
from typing import TYPE_CHECKING

from signaltable.core.late import importer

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
    __getattr__ = importer(__package__)
