"""The party's list on the set-up screen."""

from collections.abc import Mapping

from signaltable.core.players import STRENGTHS, Player
from signaltable.table.party import LARGEST, Party, Person
from signaltable.ui import tags as h
from signaltable.ui.ambient import remembered
from signaltable.ui.controls import button, choice, icon_button, tappable, text_field
from signaltable.ui.icons import icon
from signaltable.ui.language import _, ngettext
from signaltable.ui.people import avatar, name_fault_text, strength_name
from signaltable.ui.shell.seating import seating
from signaltable.ui.tags import Node


def party_panel(
    party: Party, typed: Mapping[int, str], faults: Mapping[int, str], opened: int | None, no_bots: str
) -> Node:
    """`no_bots` says why bots are not offered, if they are not."""
    full = len(party.people) >= LARGEST
    rows = [
        h.li(class_={"resting": person.resting, "opened": place == opened})[
            _row(place, person, typed.get(place, person.name), faults.get(place, ""), place == opened),
            place == opened and _more(place, person, len(party.people) == 1, bool(no_bots)),
        ]
        for place, person in enumerate(party.people)
    ]
    return h.section(".panel.party")[
        h.h2[ngettext("{n} player", "{n} players", len(party.playing))],
        h.p(".note")[_("In the order you sit, clockwise. Names are optional.")],
        # Above the list, so that they stay under the finger as it grows.
        h.div(".actions.even")[
            button("add", _("Add a player"), sign="plus", disabled=full),
            not no_bots and button("add", _("Add a bot"), arg="bot", sign="bot", disabled=full),
        ],
        no_bots and h.p(".note")[no_bots],
        h.ol[rows],
        any(person.wins for person in party.people)
        and h.div(".actions")[button("new-evening", _("Reset wins"), sign="trophy", look="quiet")],
        seating(party.playing),
    ]


@remembered
def _row(place: int, person: Person, text: str, fault: str, opened: bool) -> Node:
    name = person.name
    face = avatar(Player(name, person.avatar, person.bot))
    return h.div(".person")[
        tappable("avatar", place, "bare", face, label=_("Change the avatar: {name}", name=name)),
        text_field(
            "rename",
            place,
            _("Name of player {n}", n=place + 1),
            text,
            name_fault_text(fault),
            default=not person.typed and text == name,
        ),
        person.resting and h.span(".tag", role="img", aria_label=_("Sits out"))[icon("coffee")],
        person.wins > 0
        and h.span(".tag")[icon("trophy"), h.span(".sr-only")[_("Wins tonight")], person.wins],
        h.div(".reorder")[_reorder(place, name)],
        tappable(
            "person",
            place,
            "button quiet round",
            icon("ellipsis"),
            label=_("More: {name}", name=name),
            pressed=opened,
        ),
    ]


def _reorder(place: int, name: str) -> Node:
    return [
        icon_button("earlier", "arrow-up", _("Move up: {name}", name=name), arg=place),
        icon_button("later", "arrow-down", _("Move down: {name}", name=name), arg=place),
    ]


def _more(place: int, person: Person, last: bool, no_bots: bool) -> Node:
    bots = [(strength, [icon("bot"), strength_name(strength)]) for strength in STRENGTHS if not no_bots]
    return h.div(".person-more")[
        choice("played-by", _("Played by"), [("", [icon("user"), _("Person")]), *bots], person.bot or ""),
        h.div(".actions.even")[
            h.div(".reorder")[_reorder(place, person.name)],
            button("rest", _("Join in") if person.resting else _("Sit out"), arg=place, sign="coffee"),
            button("remove", _("Remove"), arg=place, sign="trash-2", look="danger", disabled=last),
        ],
    ]
