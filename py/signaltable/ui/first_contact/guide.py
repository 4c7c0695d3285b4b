"""First Contact's texts for the shell's screens: set-up, rules and confirmations."""

from signaltable.games.first_contact.causes import Refused
from signaltable.games.first_contact.changes import Change
from signaltable.ui.first_contact.options import options, ways
from signaltable.ui.first_contact.rules import etiquette, rules
from signaltable.ui.language import _
from signaltable.ui.screen import Guide


def _changes() -> dict[Change, str]:
    return {
        "dealt_again": _(
            "The whole game starts again with new cards and a new language. Items, tokens and notes are lost."
        ),
        "vote_called_off": _("The vote on this message is called off."),
        "ballot_dropped": _("Their vote on this message will not count."),
        "race_over": _("Only the tied earthlings’ last looks will be left."),
        "only_an_earthling_wins": _("No alien wins."),
        "looks_skipped": _("The remaining last looks are skipped, and the notes count as they are."),
    }


def _secret_winner() -> str:
    return _("The leading earthlings are tied, so their notes decide between them.")


def _lesson() -> str:
    return _(
        "Now you are the alien. You know the language: teach it by your answers, then ask for what you need."
    )


def _no_bots(refusal: Refused) -> str:
    if refusal.cause == "own_words":
        return _("Bots know only the picture cards, so they do not play with custom words.")
    return _("Bots cannot draw or read drawings, so they do not play with this option.")


GUIDE = Guide(
    rules, options, etiquette, _changes, _secret_winner, no_bots=_no_bots, lesson=_lesson, ways=ways
)
