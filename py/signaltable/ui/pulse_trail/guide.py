"""Pulse Trail's texts for the shell's screens: set-up, rules and confirmations."""

from signaltable.ui.language import _
from signaltable.ui.pulse_trail.options import options
from signaltable.ui.pulse_trail.rules import etiquette, rules
from signaltable.ui.screen import Guide


def _redeal() -> str:
    return _("This round starts again with new cards and a new route. Earlier rounds keep their points.")


def _comeback() -> str:
    return _("They play again from the next round.")


GUIDE = Guide(options, rules, etiquette, _redeal, _comeback)
