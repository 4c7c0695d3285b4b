"""The texts of Today's signal for the shell's screens, where they differ from those of Missions."""

from dataclasses import replace

from signaltable.games.first_contact.missions.actions import DailyOptions
from signaltable.shell.questions import DeletePastGame
from signaltable.ui.first_contact.missions import guide
from signaltable.ui.language import _, written_date


def _record_lost(_question: DeletePastGame) -> str:
    return _("This try no longer counts in your run of days.")


def _unfinished(options: DailyOptions) -> str:
    return _("The signal of {day} is unfinished. Giving it up is a loss.", day=written_date(options.day))


GUIDE = replace(guide.GUIDE, record_lost=_record_lost, unfinished=_unfinished)
