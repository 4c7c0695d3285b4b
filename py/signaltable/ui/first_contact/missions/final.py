"""The end of a mission: its stars, what each message meant, and the language beside the notes."""

from dataclasses import replace

from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.history import Message
from signaltable.games.first_contact.misses import widest_misses
from signaltable.games.first_contact.missions.state import PEOPLE
from signaltable.games.first_contact.missions.terms import MOST_STARS, NUMBERS
from signaltable.games.first_contact.missions.view import View
from signaltable.games.first_contact.signs import Sign
from signaltable.session.model import MatchModel
from signaltable.ui import ending
from signaltable.ui import tags as h
from signaltable.ui.cards import chip
from signaltable.ui.controls import button, scroller
from signaltable.ui.first_contact import debrief, signs
from signaltable.ui.first_contact.missions import backdrops, letter, terms, vote
from signaltable.ui.first_contact.missions.story import chapter, guests, label
from signaltable.ui.icons import icon, picture
from signaltable.ui.language import _, ngettext
from signaltable.ui.result_picture import SharedResult
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node


def final(model: MatchModel[View, Draft]) -> Screen[str]:
    view, contact = model.view, model.view.contact
    won = view.stars > 0
    title = _("Mission complete!") if won else _("Not this time")
    cast = guests(view.mission, "glad" if won else "sad")
    shared = _shared(view, is_first_try=model.best_before is None)
    result = h.section(".mission-result.backdrop.night", style=backdrops.colours(view.mission))[
        backdrops.scenery(view.mission),
        h.div(".result-art", aria_hidden="true")[picture("flying-saucer"), h.div[cast]],
        h.div[
            h.header[h.h2[title], won and terms.stars(view.stars)],
            h.p(".mission-ending")[chapter(view.mission).ending if won else _why_lost(view)],
            _mystery(view),
            h.p(".note")[_tally(model)],
            h.p(".note")[
                shared.line or _("Players: {names}", names=", ".join(contact.players[PEOPLE].names))
            ],
            bool(view.day) and h.p(".note")[_("○ is a question, ✓ a delivery and ✗ a wrong card.")],
        ],
    ]
    told = h.div(".columns.mission-debrief")[_messages(view), _language(view)]
    body = [
        won and ending.confetti(),
        scroller(title, h.div(".end-page")[bool(view.letter) and letter.translated(view), result, told]),
        ending.actions(*_onward(model)),
    ]
    return Screen(
        "final",
        chapter(view.mission).title,
        body,
        label(view.day or view.mission),
        spoken=title,
        cue="victory" if won else "",
        event=(contact.field, contact.result),
        result=shared,
    )


def _shared(view: View, *, is_first_try: bool) -> SharedResult:
    """A day's signal is the same for everyone, so its cards stay out of it."""
    contact, story = view.contact, chapter(view.mission)
    stars = tuple(nth < view.stars for nth in range(MOST_STARS)) if view.stars else ()
    subtitle = " · ".join((_("First Contact"), label(view.day or view.mission), _delivered(view)))
    shared = SharedResult(story.title, subtitle, story.picture, backdrops.sky(view.mission), stars=stars)
    if not view.day:
        cards = (contact.field[cell] for message in contact.messages for cell in message.delivered)
        return replace(shared, cards=tuple(cards))
    facts = [label(view.day), _course(view), *([] if is_first_try else [_("not the first try")])]
    earned = "★" * view.stars + "☆" * (MOST_STARS - view.stars)
    return replace(shared, subtitle=" · ".join(facts), line=" · ".join((f"{story.title} {earned}", *facts)))


def _course(view: View) -> str:
    """A mark for each question that was spent, and for each card."""
    marks = []
    for count, event in enumerate(view.contact.history, 1):
        marks += ["○" for reply in view.replies if reply.after == count and not reply.is_shrug]
        if isinstance(event, Message) and event.votes:
            marks.append("✓" if event.delivered else "✗")
    return "".join(marks) or "✗"


def _delivered(view: View) -> str:
    return _("Delivered: {n} of {all}", n=view.delivered, all=view.terms.goal)


def _mystery(view: View) -> Node:
    if view.mystery is None:
        return None
    word = signs.shown_sign(view.contact, view.mystery)
    return h.p(".mystery-solved")[_("The mystery symbol:"), signs.glyph(word), signs.trait_label(view.riddle)]


def _why_lost(view: View) -> str:
    if not view.was_played:
        return _("The mission was ended before its first move, so it is not counted as a loss.")
    if view.contact.ended_early:
        return _("The mission was ended from the menu.")
    if view.day:
        return _("That was the third wrong card. You can try again, but only the first try counts.")
    return _("That was one wrong card too many. You can try again.")


def _opens_the_next(model: MatchModel[View, Draft]) -> bool:
    """Whether this is a loss, and the mission has now been lost twice."""
    view = model.view
    return view.was_played and not view.stars and model.best_before == 0 and view.mission in NUMBERS[:-1]


def _tally(model: MatchModel[View, Draft]) -> str:
    view, best = model.view, model.best
    facts = [_delivered(view), _("Wrong cards: {n}", n=view.wrong_votes)]
    if view.terms.message_first:
        facts.append(_("Questions: {n}", n=view.spent))
    if best and 0 < view.stars < best:
        facts.append(ngettext("Your best: {n} star", "Your best: {n} stars", best))
    elif 0 < view.stars < MOST_STARS:
        facts.append(terms.for_three_stars(view.terms))
    elif _opens_the_next(model):
        facts.append(_("After two losses, the next mission is open"))
    elif not (view.stars or best) and view.mission in NUMBERS[:-1]:
        facts.append(_("Two losses also open the next mission"))
    return " · ".join(facts)


def _onward(model: MatchModel[View, Draft]) -> tuple[Node, Node]:
    """The main button, and the other."""
    view, main = model.view, "primary big half"
    again = button("rematch", _("Try again"), icon="rotate-ccw")
    if view.day:
        return button("daily", _("Map"), icon="flag", look=main), again
    if not view.stars:
        to_map = button("missions", _("Map"), arg=view.mission, icon="flag")
        if _opens_the_next(model):
            to_map = button("missions", _("Next mission"), arg=view.mission + 1, icon="arrow-right")
        return button("rematch", _("Try again"), icon="rotate-ccw", look=main), to_map
    if view.mission == NUMBERS[-1]:
        return button("missions", _("Map"), arg=view.mission, icon="flag", look=main), again
    return button("missions", _("Next mission"), arg=view.mission + 1, icon="arrow-right", look=main), again


def _messages(view: View) -> Node:
    contact = view.contact
    misses = {miss.message: miss for miss in widest_misses(contact)}
    rows = [
        h.li(".missed")[icon("x"), debrief.story(contact, misses[each])]
        if each in misses
        else _message(view, each, meant)
        for each, meant in zip(contact.messages, contact.meant, strict=True)
        if meant is not None
    ]
    return h.section(".panel")[
        h.h2(".eyebrow")[_("What the messages meant")],
        h.ol(".meant-list")[rows] if rows else h.p(".note")[_("There were none.")],
    ]


def _message(view: View, message: Message, meant: int) -> Node:
    contact = view.contact
    other = [chip(contact.field[cell]) for cell in message.delivered if cell != meant]
    return h.li[
        icon("check" if meant in message.delivered else "shuffle" if other else "ellipsis"),
        chip(contact.field[meant]),
        signs.line(signs.sentence(contact, message.marks)),
        bool(other) and h.span(".note")[_("Another that was needed came instead:"), " ", other],
    ]


def _language(view: View) -> Node:
    contact = view.contact
    learnt = [index for index, sign in enumerate(contact.signs) if not sign.given]
    assert contact.result
    right = contact.result.decoded[contact.earthlings[0]]
    noted = sum(bool(contact.signs[index].taken_for[0]) for index in learnt)
    title = _("The earthling’s last guesses") if view.is_alien else _("The language")
    return (
        bool(learnt)
        and h.section(".panel")[
            h.h2(".eyebrow")[
                title, bool(noted) and [" · ", _("Right notes: {n} of {all}", n=right, all=noted)]
            ],
            h.ul(".decoded-list")[[_symbol(view, index, contact.signs[index]) for index in learnt]],
        ]
    )


def _symbol(view: View, index: int, sign: Sign) -> Node:
    return h.li[
        signs.glyph(signs.shown_sign(view.contact, index)),
        signs.trait_label(sign.meaning or ""),
        vote.note_verdict(sign),
    ]
