"""After the game: what each symbol meant, what it was shown for, and what each earthling took it for."""

from signaltable.core.players import Player
from signaltable.games.first_contact.misses import Miss
from signaltable.games.first_contact.signs import Sign
from signaltable.games.first_contact.view import Symbol, View, place
from signaltable.ui import tags as h
from signaltable.ui.cards import chip
from signaltable.ui.first_contact import history, parts, signs
from signaltable.ui.icons import icon
from signaltable.ui.language import _, ngettext, rich
from signaltable.ui.people import who
from signaltable.ui.tags import Node


def decoded(count: int) -> str:
    return ngettext("{n} symbol decoded", "{n} symbols decoded", count)


def story(view: View, miss: Miss) -> Node:
    said = ", ".join(
        signs.trait_name(word.trait or "", word.negated) for word in signs.sentence(view, miss.message.marks)
    )
    meant, brought = (chip(view.field[cell], place(cell)) for cell in (miss.meant, miss.vote.cell))
    voter = len(view.earthlings) > 1 and [" ", parts.named_avatar(view.players[miss.vote.seat])]
    return h.p(".miss-story")[
        rich(
            "Meant the {meant}. Said: {said}. Got the {brought}.",
            meant=meant,
            said=h.b[said],
            brought=[brought, voter],
        )
        if len(view.earthlings) > 1 or view.players[miss.vote.seat].bot
        else rich(
            "Meant the {meant}. Said: {said}. You brought the {brought}.",
            meant=meant,
            said=h.b[said],
            brought=brought,
        )
    ]


def misreadings(view: View) -> Node:
    """Each bot owns up to the wrong note that it relied on most."""
    lines = []
    for nth, seat in enumerate(view.earthlings):
        wrong = [
            (len(sign.uses), index, note)
            for index, sign in enumerate(view.signs)
            if (note := sign.taken_for[nth]) and note != sign.meaning and sign.answered
        ]
        if wrong and view.players[seat].bot and seat not in view.stand_ins:
            _uses, index, note = max(wrong)
            word = signs.shown_sign(view, index)
            text = _("I thought {symbol} meant “{trait}”.", symbol=word.name, trait=signs.trait_name(note))
            lines.append(h.li[parts.named_avatar(view.players[seat]), h.p[text], signs.line((word,))])
    return bool(lines) and h.ul(".misreadings")[lines]


def language(view: View) -> Node:
    assert view.result
    readers = [
        h.li[who(view.players[seat]), h.small[decoded(view.result.decoded[seat])]] for seat in view.earthlings
    ]
    unseen = tuple(signs.original(symbol) for symbol in view.language if not symbol.signs)
    return [
        bool(view.signs)
        and h.section(".panel.glossary", style=f"--readers:{len(readers)}")[
            h.header[
                h.h2[_("What each symbol meant, and what everyone guessed")], h.ul(".readings")[readers]
            ],
            h.ol[[_row(view, symbol, sign) for symbol in view.language for sign in symbol.signs]],
        ],
        bool(unseen) and h.section(".panel.unseen")[h.h2[_("Never shown")], signs.line(unseen)],
    ]


def transcript(view: View) -> Node:
    return h.section(".panel.translated")[
        h.h2[_("Every question and message, translated")],
        history.rounds(view, view.history) or h.p(".note")[_("Nothing was asked.")],
    ]


def _row(view: View, symbol: Symbol, index: int) -> Node:
    sign = view.signs[index]
    readings = [
        _reading(view.players[seat], note, note == symbol.trait)
        for seat, note in zip(view.earthlings, sign.taken_for, strict=True)
    ]
    return h.li[
        h.div(".meaning")[
            signs.line((signs.shown_sign(view, index),)),
            sign.glyph is None and signs.glyph(signs.original(symbol)),
        ],
        _shown_for(view, sign),
        h.ul(".readings")[readings]
        if any(sign.taken_for) and not sign.given
        else h.p(".note")[sign.given and _("Known from the start")],
    ]


def _shown_for(view: View, sign: Sign) -> Node:
    return h.ul(".evidence")[
        bool(sign.cells) and h.li[h.small[_("answer to")], parts.cards(view.field, sign.cells)],
        [_sent_in(view, sign, negated) for negated in (False, True)],
    ]


def _sent_in(view: View, sign: Sign, negated: bool) -> Node:
    uses = [use for use in sign.uses if use.negated == negated]
    sent = len({use.event for use in uses})
    delivered = tuple(dict.fromkeys(cell for use in uses for cell in use.delivered))
    count = (
        ngettext("{n} message with “not”", "{n} messages with “not”", sent)
        if negated
        else ngettext("{n} message", "{n} messages", sent)
    )
    cards = bool(delivered) and [icon("arrow-right"), parts.cards(view.field, delivered)]
    return bool(sent) and h.li[h.small[count], cards]


def _reading(player: Player, note: str | None, right: bool) -> Node:
    if note is None:
        return h.li(".note")[parts.named_avatar(player), _("no note")]
    verdict = h.span(role="img", aria_label=_("right") if right else _("wrong"))[
        icon("check" if right else "x")
    ]
    return h.li(".right" if right else ".wrong")[
        parts.named_avatar(player), h.span[signs.trait_name(note)], verdict
    ]
