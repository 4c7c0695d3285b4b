"""What the table shows large: the question or message in play, or else the latest answer or vote."""

from typing import NamedTuple

from signaltable.games.first_contact.history import Message, Question
from signaltable.games.first_contact.view import View
from signaltable.ui import tags as h
from signaltable.ui.first_contact import delivery, parts, signs
from signaltable.ui.first_contact.characters import alien
from signaltable.ui.icons import icon, picture
from signaltable.ui.language import _
from signaltable.ui.tags import Node


class Latest(NamedTuple):
    key: str  # for `layout.stage`
    title: str
    seat: int | None  # whose it is
    words: Node
    spoken: str = ""


def latest(view: View, *, with_votes: bool = True) -> Latest:
    """`with_votes` is False when the votes are staged beside it."""
    if view.question:
        return _question(view)
    event = view.message or view.outcome
    if isinstance(event, Message):
        return _message(view, event, with_votes)
    return _answer(view, event) if event else _landing(view)


def waiting_for(view: View) -> str:
    """What a phone says while it is not its holder's turn."""
    if view.phase == "vote":
        return _("Your vote is in.") if view.holder in view.voted else _("The earthlings are voting.")
    if view.actor is None:
        return _("Everyone has voted. Look at the tablet.")
    name = view.players[view.actor].title
    doing = {
        "question": _("{name} is asking.", name=name),
        "answer": _("{name} is answering for the aliens.", name=name),
        "message": _("{name} is writing a message.", name=name),
        "check": _("{name} can test three notes.", name=name),
    }
    return doing.get(view.phase) or _("{name} is taking a last look.", name=name)


def _landing(view: View) -> Latest:
    given = tuple(signs.shown_sign(view, index) for index, sign in enumerate(view.signs) if sign.given)
    if given and not view.past:
        return Latest("given", _("Known from the start"), None, signs.line(given))
    title, text = _("The aliens have landed"), _how_to_win(view)
    if view.past:
        title = parts.field_title(view.field_number)
        text = _("New items, the same language. The scores add up.")
        if view.aliens != view.past[-1].aliens:
            text += " " + _("The aliens change colours.")
    aliens = [alien(colour, "curious") for colour in range(len(view.aliens))]
    party = h.div(".landing-party")[picture("flying-saucer"), aliens]
    return Latest("landing", title, None, [party, h.p[text]])


def _how_to_win(view: View) -> str:
    if len(view.players) == 2:
        return _("You win together: the fewer rounds it takes, the better.")
    if len(view.aliens) == 1:
        return _("Help the alien in as few rounds as you can. Who will guess best?")
    if len(view.earthlings) == 1:
        return _("Which alien will get the most items from the earthling?")
    return _("Two winners: the alien with the most items, and the earthling with the most tokens.")


def _question(view: View) -> Latest:
    content = h.span(".unanswered", aria_hidden="true")["?"], parts.chips(view.field, view.question)
    title = _("Question")
    spoken = f"{title}: {parts.card_names(view.field, view.question)}."
    return Latest("question", title, view.mover, content, spoken)


def _answer(view: View, question: Question) -> Latest:
    word = signs.shown_sign(view, question.sign)._replace(trait=None)
    content = signs.line((word,), large=True), parts.chips(view.field, question.cells)
    key = f"answer-{question.round}-{question.seat}"
    spoken = _("The answer: {symbol}.", symbol=word.name)
    return Latest(key, _("Question"), question.seat, content, spoken)


def _message(view: View, message: Message, with_votes: bool) -> Latest:
    words = tuple(word._replace(trait=None) for word in signs.sentence(view, message.marks))
    if not message.votes:
        title, outcome = _("Message"), _voters(view)
        spoken = f"{title}: {', '.join(map(signs.sign_name, words))}."
    else:
        title = delivery.title(message) if with_votes else _("Message")
        outcome = with_votes and parts.votes(message, view.players, view.field)
        spoken = delivery.spoken(view, message)
    key = f"message-{message.round}-{message.seat}" + ("-opened" if message.votes else "")
    return Latest(key, title, message.seat, [signs.line(words, large=True), outcome], spoken)


def _voters(view: View) -> Node:
    def progress(voted: bool) -> Node:
        label = _("has voted") if voted else _("has not voted yet")
        return h.span(".plain-mark", role="img", aria_label=label)[icon("check" if voted else "ellipsis")]

    return h.ul(".ballots")[
        [
            h.li(class_={"cast": seat in view.voted})[
                parts.named_avatar(view.players[seat]), progress(seat in view.voted)
            ]
            for seat in view.earthlings
            if not view.players[seat].away
        ]
    ]
