"""On a phone: choosing a name, waiting for a game, and whatever keeps it from the room."""

from typing import assert_never

from signaltable.core.players import Player
from signaltable.room.messages import Denial
from signaltable.room.models import GuestModel, Trouble
from signaltable.room.snapshot import Lobby
from signaltable.ui import tags as h
from signaltable.ui.controls import button, tappable, text_field
from signaltable.ui.language import _
from signaltable.ui.people import avatar, name, name_fault_text, who
from signaltable.ui.screen import Screen, ShellScreen
from signaltable.ui.shell.dialog import dialog
from signaltable.ui.tags import Node


def trouble_screen(trouble: Trouble) -> ShellScreen:
    reload = button("reload", _("Reload"), icon="rotate-cw", look="primary")
    match trouble:
        case "connecting":
            return dialog(trouble, "satellite-antenna", _("Connecting…"), _("Looking for the tablet."))
        case "no_relay":
            text = _("Check this device’s network. It will come back to the game by itself.")
            return dialog(trouble, "satellite-antenna", _("No connection"), text)
        case "no_tablet":
            text = _(
                "It may be asleep or offline, or the room may be closed. When it answers, the game will come back here."
            )
            return dialog(trouble, "hourglass-not-done", _("The tablet does not answer"), text)
        case "closed":
            return dialog(
                trouble, "door", _("The room is closed"), _("To play again, scan a new code on the tablet.")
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
                trouble, "wrench", _("This link is incomplete"), _("Scan the code on the tablet again.")
            )
        case "failed":
            text = _("The code for phones could not be loaded. Check the connection and reload.")
            return dialog(trouble, "wrench", _("Something went wrong"), text, reload)
        case "other_tab":
            play = button("reload", _("Play in this tab"), look="primary big")
            text = _("Only one tab plays at a time, so that no move is lost.")
            return dialog(trouble, "locked", _("Signal Table is open in another tab"), text, play)
        case _:
            assert_never(trouble)


def denial_text(denial: Denial | None) -> str:
    if denial == "late":
        return _("The tablet did not take that move: the turn had changed.")
    return _("The party is full. You can watch.") if denial == "party_full" else name_fault_text(denial)


def asking() -> ShellScreen:
    return dialog(
        "asking", "hourglass-not-done", _("Almost there"), _("Ask someone to tap Allow on the tablet.")
    )


def waiting_to_watch() -> ShellScreen:
    text = _("The game will appear here, without its secrets.")
    return dialog("waiting", "television", _("Waiting for a game"), text, button("join", _("Join the game")))


def join(model: GuestModel, lobby: Lobby) -> ShellScreen:
    said = {
        "refused": _("The tablet did not allow that."),
        "removed": _("This phone was removed from the room. You can ask to come back."),
    }
    body = h.div(".joining")[
        h.h2[_("Who are you?")],
        lobby.standing in said and h.p(".note", role="status")[said[lobby.standing]],
        _names(lobby, list(lobby.party)),
        _name_form(model, "", _("Or type a new name"), _("Join")),
        lobby.standing != "removed" and button("watch", _("Just watch"), icon="tv", look="quiet"),
    ]
    return Screen("join", _("Signal Table"), body)


def joined(model: GuestModel, lobby: Lobby, you: Player) -> ShellScreen:
    free = [person for person in lobby.party if person.id not in lobby.taken]
    body = h.div(".joining")[
        h.div(".welcome")[avatar(you), h.h2[name(you)], h.p[_("You’re in. The game starts on the tablet.")]],
        _name_form(model, you.id, _("Change your name"), _("Change")),
        bool(free) and [h.h3(".eyebrow")[_("Someone else?")], _names(lobby, free)],
    ]
    return Screen("joined", _("Signal Table"), body, spoken=_("You’re in. The game starts on the tablet."))


def _names(lobby: Lobby, people: list[Player]) -> Node:
    def choice(person: Player) -> Node:
        taken = person.id in lobby.taken
        content = [who(person), taken and h.small[_("On a phone")]]
        return tappable("claim", person.id, "button name-choice" + " taken" * taken, content)

    return h.div(".name-choices")[map(choice, sorted(people, key=lambda person: person.id in lobby.taken))]


def _name_form(model: GuestModel, person: str, label: str, verb: str) -> Node:
    fault = "" if model.denial == "late" else denial_text(model.denial)
    return h.div(".name-form", data_form=True)[
        text_field("name", 0, label, model.typed, fault, label),
        button("claim", verb, arg=person, look="primary", disabled=not model.typed.strip()),
    ]
