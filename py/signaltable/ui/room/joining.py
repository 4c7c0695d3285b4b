"""On a phone: typing a room's code, choosing a name, and waiting for a game."""

from signaltable.core.players import Player
from signaltable.room.messages import Denial
from signaltable.room.models import CodeModel, CodeState, GuestModel
from signaltable.room.snapshot import Lobby, News
from signaltable.ui import tags as h
from signaltable.ui.controls import button, tappable, text_field
from signaltable.ui.icons import picture
from signaltable.ui.language import _
from signaltable.ui.people import avatar, name, name_fault_text, who
from signaltable.ui.room.invitation import relay_fault_text
from signaltable.ui.screen import Screen, ShellScreen
from signaltable.ui.shell.dialog import dialog
from signaltable.ui.tags import Node


def code_entry(model: CodeModel) -> ShellScreen:
    is_looking = model.state == "looking"
    body = h.div(".dialog")[
        picture("television"),
        h.h2[_("Join a room")],
        h.p[_("Type the code that the tablet shows beside its QR code.")],
        h.div(".name-form.code-form", data_form=True)[
            text_field("code", 0, _("The room’s code"), model.typed, _code_fault(model.state)),
            button(
                "find-room",
                _("Connecting…") if is_looking else _("Join"),
                look="primary",
                disabled=is_looking,
            ),
        ],
        button("leave-room", _("Play on this device instead"), look="quiet"),
    ]
    return Screen("code", _("Signal Table"), body)


def _code_fault(state: CodeState) -> str:
    match state:
        case "typing" | "looking":
            return ""
        case "malformed":
            return _("A code has ten Latin letters and digits.")
        case "no_room":
            return _("No room answers to this code. Check it, and that the tablet is awake.")
        case "failed":
            return _("The part of the app for phones did not load. Check the connection and reload.")
        case "offline":
            return _("The relay cannot be reached. Check this device’s network.")
    return relay_fault_text(state)


def denial_text(denial: Denial | None) -> str:
    match denial:
        case "late":
            return _("The tablet did not take that move: the turn had changed.")
        case "party_full":
            return _("The party is full. You can watch.")
        case "not_added":
            return _("This name can be changed only on the tablet.")
    return name_fault_text(denial)


def asking() -> ShellScreen:
    text = _("Ask someone to tap Allow on the tablet.")
    return dialog("asking", "hourglass-not-done", _("Almost there"), text, button("dismiss", _("Cancel")))


def told(news: News) -> ShellScreen:
    title, text = {
        "refused": (_("Not allowed"), _("The tablet did not allow that.")),
        "removed": (_("Removed"), _("This phone was removed from the room. You can ask to come back.")),
        "replaced": (
            _("Another phone has your name"),
            _("That was allowed on the tablet. You can choose a name again."),
        ),
        "unlisted": (
            _("Your name is off the list"),
            _("On the tablet, it was removed or given to a bot. You can choose another."),
        ),
    }[news]
    return dialog(news, "door", title, text, button("dismiss", _("Got it"), look="primary"))


def join(model: GuestModel, lobby: Lobby) -> ShellScreen:
    body = h.div(".joining")[
        h.h2[_("Who are you?")],
        _names(lobby),
        _name_form(model, "", _("Or type a new name"), _("Join")),
        lobby.standing != "removed" and _watch_button(),
    ]
    return Screen("join", _("Signal Table"), body)


def joined(model: GuestModel, lobby: Lobby, you: Player) -> ShellScreen:
    text = _("You’re in. The game starts on the tablet.")
    if you.id in lobby.resting:
        text = _("You are sitting out for now. That can be changed on the tablet.")
    body = h.div(".joining")[
        h.div(".welcome")[avatar(you), h.h2[name(you)], h.p[text]], own_name(model, lobby, you)
    ]
    return Screen("joined", _("Signal Table"), body, spoken=text)


def own_name(model: GuestModel, lobby: Lobby, you: Player) -> Node:
    """Changing one's name, or taking another."""
    return [
        lobby.can_rename and _name_form(model, you.id, _("Change your name"), _("Change")),
        h.h3(".eyebrow")[_("Someone else?")],
        _names(lobby),
        not lobby.can_rename and _name_form(model, "", _("Or type a new name"), _("Join")),
        _watch_button(),
    ]


def _watch_button() -> Node:
    return button("watch", _("Just watch"), icon="tv", look="quiet")


def _names(lobby: Lobby) -> Node:
    def choice(person: Player) -> Node:
        taken = person.id in lobby.taken
        content = [who(person), taken and h.small[_("On a phone")]]
        return tappable("claim", person.id, "button name-choice" + (" taken" if taken else ""), content)

    others = [person for person in lobby.party if person != lobby.you]
    return h.div(".name-choices")[map(choice, sorted(others, key=lambda person: person.id in lobby.taken))]


def _name_form(model: GuestModel, person: str, label: str, verb: str) -> Node:
    fault = "" if model.denial == "late" else denial_text(model.denial)
    return h.div(".name-form", data_form=True)[
        text_field("name", 0, label, model.typed, fault, label),
        button("claim", verb, arg=person, look="primary", disabled=not model.typed.strip()),
    ]
