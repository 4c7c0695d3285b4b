"""First Contact's texts for the shell's screens: set-up, rules and confirmations."""

from signaltable.games.first_contact.causes import Refused
from signaltable.games.first_contact.view import View
from signaltable.ui.first_contact.options import options, ways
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


def _ending(view: View) -> str:
    if view.phase == "last_look":
        return _("The remaining last looks are skipped, and the notes count as they are.")
    has_token = any(view.scores[seat] for seat in view.earthlings if not view.players[seat].away)
    if not has_token or len(view.players) == 2:
        return _("Nobody wins a game that ends now.")
    return _(
        "No alien wins. The earthling with the most tokens still does. Votes that have not been revealed do not count."
    )


def _leaving(view: View, seat: int) -> str:
    if view.message and seat == view.mover:
        return _("The vote on their message is called off.")
    return _("Their vote on this message will not count.") if seat in view.voted else ""


def _last_leaver(view: View, seat: int) -> str:
    return _("The game is nearly over, so they cannot come back or win.")


def _no_bots(refusal: Refused) -> str:
    if refusal.cause == "own_words":
        return _("Bots know only the picture cards, so they do not play with custom words.")
    return _("Bots cannot draw or read drawings, so they do not play with this option.")


GUIDE = Guide(
    rules,
    options,
    etiquette,
    _redeal,
    _ending,
    _leaving,
    _last_leaver,
    _comeback,
    _no_bots,
    _lesson,
    ways=ways,
)
