"""The guest's answer to a question about its message."""

from functools import partial

from signaltable.games.first_contact.history import Mark
from signaltable.games.first_contact.missions.state import Reply
from signaltable.games.first_contact.missions.view import View
from signaltable.ui import tags as h
from signaltable.ui.first_contact import parts, signs
from signaltable.ui.first_contact.field import field
from signaltable.ui.first_contact.missions import vote
from signaltable.ui.first_contact.missions.notes import notes_of
from signaltable.ui.first_contact.missions.steps import Model, Step
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node


def step(model: Model, reply: Reply) -> Step:
    view, contact = model.view, model.view.contact
    key = f"answer-{len(view.asked)}-{len(view.replies)}-{len(view.unseen)}"
    drawn = partial(field, contact, refused=view.refused, held=view.held)
    if view.unseen:
        prompt = _("The candle is out. The guest answers, but it is too dark to see how.")
        return Step(key, prompt, unseen(view), drawn(turned=reply.cells, in_the_dark=True))
    by_this_match = [each for each in view.replies if each.match == reply.match]
    replies = by_this_match if reply.match else view.replies[-view.terms.price :]
    shown = () if reply.match else tuple(cell for each in replies for cell in each.cells)
    said = [sign for each in replies for sign in (*each.said, each.overheard) if sign is not None]
    is_nod = any(each.said for each in replies)
    if reply.match or view.terms.triangles:
        prompt = (
            _("The match flares, and you see every answer.")
            if reply.match
            else _("The guest answers about each pair.")
        )
        words: Node = h.ul(".several-answers")[[_one_of_several(view, each) for each in replies]]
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
        drawn(turned=shown),
        spoken=" ".join(_("The answer: {symbol}.", symbol=signs.shown_sign(contact, n).name) for n in said),
        cue="event" if is_nod else "miss",
        mood="glad" if is_nod else "curious" if reply.is_shrug else "sad",
    )


def unseen(view: View) -> Node:
    """The questions that wait for a match."""
    groups = [h.span(".card-group")[icon("eye-off"), _shown(view, cells)] for cells in view.unseen]
    return bool(groups) and h.div(".unseen", role="group", aria_label=_("Asked in the dark"))[groups]


def _told(view: View, reply: Reply) -> list[int]:
    """In the order of the messages, and then the one that was let slip."""
    if reply.tears and view.mystery is not None:
        return [view.mystery]
    in_order = dict.fromkeys(mark.sign for marks in view.on_show for mark in marks)
    asked = [sign for sign in in_order if sign in (*reply.said, *reply.not_said)]
    return asked if reply.overheard is None else [*asked, reply.overheard]


def _prompt(reply: Reply) -> str:
    if reply.tears:
        return _("The mystery symbol fits some of these. The guest bursts into tears, and cannot answer.")
    if reply.said and reply.not_said:
        return _("Yes and no: only some of the symbols fit all your cards.")
    if reply.said:
        return _("The guest nods, and says what fits all your cards.")
    if reply.overheard is not None:
        return _("The guest shakes its head, but lets slip another symbol. It will come up again.")
    return _("The guest shakes its head: no new symbol of the message fits all of these.")


def _verdict(reply: Reply, sign: int) -> Node:
    if sign == reply.overheard:
        return vote.verdict(True, _("for later: fits them all"))
    if reply.tears:
        return vote.verdict(True, _("some of these"))
    fits = sign in reply.said
    return vote.verdict(fits, _("fits them all") if fits else _("not all of these"))


def _one_of_several(view: View, reply: Reply) -> Node:
    verdicts = [
        h.span[signs.glyph(signs.shown_sign(view.contact, sign)), _verdict(reply, sign)]
        for sign in _told(view, reply)
    ]
    return h.li[
        _shown(view, reply.cells), verdicts or h.span(".symbol-verdict")[_("hard to say, so it was free")]
    ]


def _shown(view: View, cells: tuple[int, ...]) -> Node:
    return parts.minis(view.contact.field, cells, len(cells))
