"""First Contact's texts for the shell's screens: set-up, rules and confirmations."""

from signaltable.games.first_contact.causes import Refused
from signaltable.ui.first_contact.options import options
from signaltable.ui.first_contact.rules import etiquette, rules
from signaltable.ui.language import _
from signaltable.ui.screen import Guide


def _redeal() -> str:
    return _(
        "The whole game starts again with new cards and a new language. Items, tokens and notes are lost."
    )


def _lesson() -> str:
    return _(
        "Now you are the alien. You know the language: teach it by your answers, then ask for what you need."
    )


def _comeback() -> str:
    return _("They are back in the game at once.")


def _no_bots(refusal: Refused) -> str:
    if refusal.cause == "own_words":
        return _("Bots know only the picture cards, so they do not play with own words.")
    return _("Bots cannot draw or read drawings, so they do not play with this option.")


GUIDE = Guide(options, rules, etiquette, _redeal, _comeback, _no_bots, _lesson)
