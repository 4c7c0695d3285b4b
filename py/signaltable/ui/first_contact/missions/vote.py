"""An opened vote. A right one is staged as in First Contact; a wrong one is tried out, and explained."""

from signaltable import deck
from signaltable.games.first_contact.history import Mark, Message
from signaltable.games.first_contact.missions.view import View
from signaltable.games.first_contact.signs import Sign
from signaltable.ui import tags as h
from signaltable.ui.first_contact import delivery, parts, signs
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node, html


def title(message: Message) -> str:
    return _("Delivered!") if message.delivered else _("Not that one")


def spoken(view: View, message: Message) -> str:
    return f"{title(message).rstrip('!')}: {parts.card_names(view.contact.field, [message.votes[0].cell])}."


def staged(view: View, message: Message) -> Node:
    card, right = view.contact.field[message.votes[0].cell], bool(message.delivered)
    offering = delivery.offering(card, not right and h.p(".tried-out")[_remark(view)], right=right)
    return delivery.scene(view.contact, message, h.h2[title(message)], [offering])


def explanation(view: View) -> str:
    if view.terms.as_alien:
        return _("This is how the earthling read you.")
    if view.terms.message_first:
        return (
            _("That was the last try.")
            if view.contact.result
            else _("The card is struck out, and the message stays.")
        )
    return _("The guest shows which symbols fit what you brought.")


def reaction(view: View, message: Message, mark: Mark) -> Node:
    found = view.reaction(message, mark)
    if found is None:
        return None
    if view.terms.as_alien:
        taken_for = found.taken_for
        right = taken_for == view.contact.signs[mark.sign].meaning
        guess = f"{signs.trait_name(taken_for)}?" if taken_for else _("no idea")
        return verdict(right, _("understood") if right else guess)
    if found.grade == deck.SOMEWHAT:
        return html(h.span(".symbol-verdict")[_("hard to say")])
    fits = bool(found.grade) != mark.negated
    return verdict(fits, _("fits") if fits else _("does not fit"))


def verdict(good: bool, text: str) -> Node:
    return html(
        h.span(class_=["symbol-verdict", "agrees" if good else "disagrees"])[
            icon("check" if good else "x"), text
        ]
    )


def note_verdict(sign: Sign) -> Node:
    """At the end: whether the earthling's note on this sign was right. Nothing if there was none."""
    note = sign.taken_for[0]
    return note and verdict(
        note == sign.meaning, _("right") if note == sign.meaning else signs.trait_name(note)
    )


def _remark(view: View) -> str:
    """On the last wrong card. None is made twice in a mission while there is another."""
    contact = view.contact
    made: list[str] = []
    for message in contact.messages:
        if message.votes and not message.delivered:
            card = contact.field[message.votes[0].cell]
            made.append(min(_excuses() if view.terms.as_alien else _tried_out(card), key=made.count))
    return made[-1]


def _excuses() -> list[str]:
    return [
        _("The earthling is very proud of this one."),
        _("The earthling blames your accent."),
        _("The earthling is sure that you will grow to like it."),
    ]


def _tried_out(card: str) -> list[str]:
    """The card's own traits choose the joke, so it gives no symbol away."""
    jokes = {
        "person": _("They have a long chat. Neither understands a word."),
        "hot": _("The guest touches it once, and blows on all seven fingers."),
        "cold": _("The guest licks it, and is stuck for a while."),
        "sweet": _("The guest eats it, beams, and goes on waiting."),
        "food": _("The guest wears it as a hat, to be polite."),
        "danger": _("The guest thanks you from behind the saucer."),
        "animal": _("The guest asks it to take them to its leader."),
        "plant": _("The guest bows to it, and waits for a reply."),
        "worn": _("The guest tries it on. There is no hole for the antenna."),
        "loud": _("The guest finds out what noise it makes. So does the whole desert."),
        "machine": _("The guest takes it apart and puts it back. Three screws are left over."),
        "sharp": _("The guest finds the sharp end at the first try."),
        "fragile": _("The guest drops it, and stands in front of the pieces."),
        "heavy": _("The saucer tries to lift it, creaks, and thinks better of it."),
        "soft": _("The guest has a short nap on it, but that is all."),
        "round": _("The guest sits on it, and rolls away behind a dune."),
        "shiny": _("The guest admires it for a minute, and then remembers the list."),
    }
    labels = deck.labels(card)
    return [
        *(joke for trait, joke in jokes.items() if labels.get(trait) == deck.CLEARLY),
        _("The guest sniffs it, shakes it, and hands it back."),
        _("The guest turns it upside down. That does not help."),
        _("The guest looks at it, then at you, and sighs."),
    ]
