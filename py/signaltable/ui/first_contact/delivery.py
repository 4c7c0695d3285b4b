"""An opened vote, staged for the whole table: the votes turn over, and the saucer beams up what was needed."""

from signaltable.games.first_contact.history import Message, just_opened
from signaltable.games.first_contact.view import View
from signaltable.ui import tags as h
from signaltable.ui.controls import action_bar, button
from signaltable.ui.first_contact import parts
from signaltable.ui.first_contact.characters import alien
from signaltable.ui.icons import icon, picture
from signaltable.ui.language import _
from signaltable.ui.people import who
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node


def staged(view: View) -> Message | None:
    """The vote that was opened last, if nothing has happened since."""
    return None if view.question else just_opened(view.history)


def title(message: Message) -> str:
    return _("Delivered!") if message.delivered else _("Nobody guessed it")


def spoken(view: View, message: Message) -> str:
    return f"{title(message)} {parts.card_names(view.field, message.delivered)}".strip() + "."


def delivery(view: View, message: Message) -> Node:
    votes = [
        _vote(view, vote.seat, vote.cell, nth, right=vote.cell in message.delivered)
        for nth, vote in enumerate(message.votes)
    ]
    items = parts.items(view.aliens.index(message.seat), view.items(message.seat), view.options.items_to_win)
    return scene(view, message, [h.h2[title(message)], items], votes)


def scene(view: View, message: Message, verdict: Node, votes: list[Node]) -> Node:
    """`votes` are made by `offering`."""
    colour = view.aliens.index(message.seat)
    # A new id makes Idiomorph replace the element, which restarts its animation.
    key = f"delivery-{message.round}-{message.seat}"
    return h.section(".delivery.night", id=key, style=f"--votes:{len(votes)}")[
        h.header[
            h.div(".reaction")[
                alien(colour, "curious"), alien(colour, "glad" if message.delivered else "sad")
            ],
            h.div(".verdict")[verdict],
        ],
        h.ul[votes],
    ]


def delivery_screen(view: View, message: Message) -> Screen[parts.ScreenName]:
    """A vote with a screen to itself: any on a phone, and on the table the one that ended the game."""
    below = (
        action_bar(far=button("continue", _("See who won"), icon="trophy", look="primary big"))
        if view.holder is None
        else parts.standings(view)
    )
    return Screen(
        "delivery",
        _("First Contact"),
        h.div(".delivery-screen", style=timing(message))[delivery(view, message), below],
        parts.stage(view, message.round),
        spoken=spoken(view, message),
        cue="reveal",
        event=(view.field, message),
    )


def timing(message: Message) -> str:
    """The style that tells what is around a delivery how long its votes take to turn."""
    return f"--votes:{len(message.votes)}"


def _vote(view: View, seat: int, cell: int, nth: int, *, right: bool) -> Node:
    verdict = (
        h.b(role="img", aria_label=_("delivered, one token"))[h.span(".favour")[icon("star")], "+1"]
        if right
        else h.b(role="img", aria_label=_("not delivered"))[icon("x")]
    )
    caption = h.div(".voter")[who(view.players[seat]), verdict]
    return offering(view.field[cell], caption, nth, right=right)


def offering(card: str, caption: Node, nth: int = 0, *, right: bool) -> Node:
    return h.li(class_={"beamed": right}, style=f"--nth:{nth}")[
        h.div(".offering")[right and picture("flying-saucer"), parts.sample_card(card)], caption
    ]
