"""The guest's answer to a question about its message."""

from signaltable.games.first_contact.history import Mark
from signaltable.games.first_contact.missions.state import Reply
from signaltable.games.first_contact.missions.view import View
from signaltable.ui import tags as h
from signaltable.ui.first_contact import evidence, parts, signs
from signaltable.ui.first_contact.field import field
from signaltable.ui.first_contact.missions import vote
from signaltable.ui.first_contact.missions.notes import notes_of, so_many
from signaltable.ui.first_contact.missions.steps import Model, Step
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node, html


def step(model: Model, reply: Reply) -> Step:
    view, contact = model.view, model.view.contact
    key = f"answer-{len(view.asked)}-{len(view.replies)}-{len(view.unseen)}"
    cards = field(
        contact, turned=reply.cells, refused=view.refused, buried=view.buried, in_the_dark=bool(view.unseen)
    )
    if view.unseen:
        return Step(
            key,
            _("The candle is out. The guest answers, but it is too dark to see how."),
            unseen(view),
            cards,
        )
    replies = [each for each in view.replies if each.match == reply.match] if reply.match else [reply]
    said = [sign for each in replies for sign in _told(view, each) if sign not in each.not_said]
    is_nod = any(each.said for each in replies)
    if reply.match:
        prompt, cards = _("The match flares, and you see every answer."), field(contact, refused=view.refused)
        words: Node = h.ul(".by-a-match")[[_by_a_match(view, each) for each in replies]]
    elif reply.is_shrug:
        prompt = _("The guest shrugs: it is hard to say. That question was free.")
        words = [h.b(".shrug", aria_hidden="true")["?"], _shown(view, reply.cells)]
    else:
        prompt, marks = _prompt(reply), tuple(map(Mark, _told(view, reply)))
        words = notes_of(view, model.draft).message(marks, lambda mark: _verdict(reply, mark.sign))
    return Step(
        key,
        prompt,
        words,
        cards,
        spoken=" ".join(_("The answer: {symbol}.", symbol=signs.shown_sign(contact, n).name) for n in said),
        cue="event" if is_nod or reply.counts else "miss",
        mood="glad" if is_nod else "curious" if reply.is_shrug or reply.counts else "sad",
    )


def unseen(view: View) -> Node:
    """The questions that wait for a match."""
    groups = [h.span(".card-group")[icon("eye-off"), _shown(view, cells)] for cells in view.unseen]
    return bool(groups) and h.div(".unseen", role="group", aria_label=_("Asked in the dark"))[groups]


def _told(view: View, reply: Reply) -> list[int]:
    """In the order of the messages, and then the one that was let slip."""
    in_order = dict.fromkeys(mark.sign for marks in view.on_show for mark in marks)
    asked = [sign for sign in in_order if sign in (*reply.said, *reply.not_said)]
    return asked if reply.overheard is None else [*asked, reply.overheard]


def _prompt(reply: Reply) -> str:
    if any(count.least < count.most for count in reply.counts):
        return _("The guest counts on its fingers, and cannot decide about some card.")
    if reply.counts:
        return _("The guest counts on its fingers, but does not say which cards.")
    if reply.said and reply.not_said:
        return _("Yes and no: only some of the symbols fit all your cards.")
    if reply.said:
        return _("The guest nods, and says what fits all your cards.")
    if reply.overheard is not None:
        return _("The guest shakes its head, but lets slip another symbol. It will come up again.")
    return _("The guest shakes its head: no new symbol fits all of these.")


def _verdict(reply: Reply, sign: int) -> Node:
    if sign == reply.overheard:
        return vote.verdict(True, _("for later: fits them all"))
    if sign not in reply.not_said:
        return vote.verdict(True, _("fits them all"))
    if not reply.counts:
        return vote.verdict(False, _("not all of these"))
    count = reply.counts[reply.not_said.index(sign)]
    return html(h.span(".symbol-verdict.so-many")[evidence.so_many_fit(so_many(count), reply.cells)])


def _by_a_match(view: View, reply: Reply) -> Node:
    verdicts = [
        h.span[signs.glyph(signs.shown_sign(view.contact, sign)), _verdict(reply, sign)]
        for sign in _told(view, reply)
    ]
    return h.li[
        _shown(view, reply.cells), verdicts or h.span(".symbol-verdict")[_("hard to say, so it was free")]
    ]


def _shown(view: View, cells: tuple[int, ...]) -> Node:
    return parts.minis(view.contact.field, cells, len(cells))
