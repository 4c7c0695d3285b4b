"""On a phone or a spectator's screen: whatever keeps it from the room."""

from typing import assert_never

from signaltable.room.models import Trouble
from signaltable.ui.controls import button
from signaltable.ui.language import _
from signaltable.ui.room.invitation import relay_fault_text
from signaltable.ui.screen import ShellScreen
from signaltable.ui.shell.dialog import dialog


def trouble_screen(trouble: Trouble) -> ShellScreen:
    reload = button("reload", _("Reload"), icon="rotate-cw", look="primary")
    code = button("join-room", _("Type a code"), icon="keyboard")
    match trouble:
        case "connecting":
            return dialog(trouble, "satellite-antenna", _("Connecting…"), _("Looking for the tablet."))
        case "no_relay":
            text = _("Check this device’s network. It will come back to the game by itself.")
            return dialog(trouble, "satellite-antenna", _("No connection"), text)
        case "wrong_password" | "insecure":
            return dialog(trouble, "wrench", _("No connection"), relay_fault_text(trouble))
        case "no_tablet":
            text = _(
                "It may be asleep or offline, or the room may be closed or expired. When it answers, the game will come back here."
            )
            return dialog(trouble, "hourglass-not-done", _("The tablet does not answer"), text, code)
        case "closed":
            return dialog(
                trouble,
                "door",
                _("The room is closed"),
                _("To play again, scan a new code on the tablet."),
                code,
            )
        case "full":
            return dialog(
                trouble, "door", _("The room is full"), _("You will be let in when another device leaves.")
            )
        case "other_version":
            text = _(
                "Reload this page to update it. If that does not help, go Home on the tablet and reload there."
            )
            return dialog(trouble, "wrench", _("The tablet has another version of the app"), text, reload)
        case "bad_link":
            return dialog(
                trouble, "wrench", _("This link is incomplete"), _("Scan the code on the tablet again."), code
            )
        case "failed":
            text = _("The part of the app for phones did not load. Check the connection and reload.")
            return dialog(trouble, "wrench", _("Something went wrong"), text, reload)
        case "other_tab":
            play = button("reload", _("Play in this tab"), look="primary big")
            text = _("Only one tab plays at a time, so that no move is lost.")
            return dialog(trouble, "locked", _("Signal Table is open in another tab"), text, play)
        case _:
            assert_never(trouble)
