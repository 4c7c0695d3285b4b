"""Missions' texts for the shell's screens: the rules and confirmations."""

from signaltable.games.first_contact.missions.actions import Options
from signaltable.games.first_contact.missions.state import PEOPLE
from signaltable.games.first_contact.missions.terms import MOST_STARS
from signaltable.shell.match_setup import MatchSetup
from signaltable.shell.models import PastGame
from signaltable.shell.questions import DeletePastGame
from signaltable.ui import tags as h
from signaltable.ui.first_contact import parts, signs
from signaltable.ui.first_contact.characters import alien
from signaltable.ui.first_contact.missions import mission_map, terms
from signaltable.ui.first_contact.missions.story import chapter, label
from signaltable.ui.first_contact.rules import page, sample_words
from signaltable.ui.icons import icon, picture
from signaltable.ui.language import _, ngettext
from signaltable.ui.screen import Guide, RulesPage, Summary
from signaltable.ui.tags import Node


def _rules() -> list[RulesPage]:
    turned = [parts.sample_card(card, turned=True) for card in ("owl", "helicopter")]
    return [
        page(
            _("All together, against the language"),
            [picture("flying-saucer"), alien(0, "curious")],
            _("Missions are our own variant of First Contact, for one to seven people who play as one."),
            _("You share one screen, and everyone talks. Bots take the other side."),
            _("Work out what the guest wants, and deliver it. Every try has new cards and a new language."),
        ),
        page(
            _("The message comes first"),
            [
                signs.line(sample_words("big", "flying"), large=True),
                icon("arrow-right"),
                parts.sample_card("airplane", 0, delivered=True),
            ],
            _("The guest needs one card: the only one that fits every symbol of its message."),
            _(
                "A new symbol comes with one picture that it fits. A bee is small, and flying, and more: which is meant?"
            ),
            _("In the first mission you ask before the message, and in two others you are the alien."),
        ),
        page(
            _("Ask a good question"),
            [turned, icon("arrow-right"), signs.line(sample_words("flying"), large=True)],
            _(
                "Show a few cards. The guest says each new symbol of its message that fits them all, or shakes its head."
            ),
            _("Questions are few, so pick cards that share some of your guesses and not the others."),
            _(
                "If it is hard to say, the guest shrugs, and the question is free. Tap any symbol to note its meaning."
            ),
        ),
        page(
            _("Stars"),
            terms.stars(3),
            _(
                "Pick one card to bring it. A wrong one is struck out, and too many lose: in most missions, three."
            ),
            _("Each wrong card costs a star. So does asking many questions: the mission says how many."),
            _("A win opens the next mission, and so do two losses. Missions add to nobody’s wins."),
        ),
        page(
            _("Today’s signal"),
            [picture("satellite-antenna"), alien(1, "glad")],
            _("Win the second mission, and the map has one more each day, the same for everyone."),
            _(
                "The first try counts, and giving it up is a loss. The map shows how many days in a row you have won."
            ),
        ),
    ]


def _options(setup: MatchSetup) -> Node:
    """A mission has none, so set-up says what the map holds."""
    return [
        h.h2[_("All together, against the language")],
        h.p[_("You share one screen, and everyone talks. Bots take the other side.")],
        h.p[_("Work out what the guest wants, and deliver it. Every try has new cards and a new language.")],
        h.div(".tags")[h.span(".tag.good")[icon("star"), mission_map.stars_earned(setup.records)]],
    ]


def _changes() -> dict[str, str]:
    return {"given_up": _("The mission is not completed, and you see what the messages meant.")}


def _summary(game: PastGame) -> Summary | None:
    if game.record is None:
        return None
    count = max(0, min(game.record[1], MOST_STARS))
    won = h.span(".tag.good")[icon("star"), ngettext("{n} star", "{n} stars", count)]
    party = h.span(".tag")[h.bdi[game.seats[PEOPLE].title]] if game.seats else None
    return Summary(label(game.record[0]), [won if count else h.span(".tag")[_("Not completed")], party])


def _record_lost(question: DeletePastGame) -> str:
    number, had_stars = question.record or ("", 0)
    locked = _("Missions from {n} on are locked again.", n=question.locked[0]) if question.locked else ""
    return f"{_stars_left(number, question.next_best) if had_stars else ''} {locked}".strip()


def _stars_left(number: str, count: int | None) -> str:
    if not count:
        return _("Mission {number} is left with no stars.", number=number)
    return ngettext(
        "Mission {number} goes back to {n} star.",
        "Mission {number} goes back to {n} stars.",
        count,
        number=number,
    )


def _unfinished(options: Options) -> str:
    return _(
        "Mission {number}, “{title}”, is unfinished. Starting another try or mission gives it up.",
        number=options.mission,
        title=chapter(options.mission).title,
    )


GUIDE = Guide(
    _rules,
    _options,
    changes=_changes,
    campaign_map=mission_map.screen,
    summary=_summary,
    record_lost=_record_lost,
    unfinished=_unfinished,
)
