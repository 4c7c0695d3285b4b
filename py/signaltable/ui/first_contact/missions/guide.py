"""Missions' texts for the shell's screens: the rules and confirmations."""

from signaltable.games.first_contact.missions.actions import Options
from signaltable.games.first_contact.missions.campaign import stars
from signaltable.shell.match_setup import MatchSetup
from signaltable.shell.models import PastGame
from signaltable.shell.questions import DeletePastGame
from signaltable.ui import tags as h
from signaltable.ui.first_contact import parts, signs
from signaltable.ui.first_contact.characters import alien
from signaltable.ui.first_contact.missions import mission_map, terms
from signaltable.ui.first_contact.missions.story import chapter
from signaltable.ui.first_contact.rules import page, sample_words
from signaltable.ui.icons import icon, picture
from signaltable.ui.language import _, ngettext
from signaltable.ui.screen import Guide, RulesPage, Summary
from signaltable.ui.tags import Node


def _rules() -> list[RulesPage]:
    turned = [parts.sample_card(card, turned=True) for card in ("elephant", "cactus", "bee")]
    return [
        page(
            _("All together, against the language"),
            [picture("flying-saucer"), alien(0, "curious")],
            _("Missions are our own variant of First Contact, for one to seven people who play as one."),
            _("You share one screen, and everyone talks. Bots take the other side."),
            _(
                "Deliver the mission’s items before its rounds run out. Every try has new cards and a new language."
            ),
        ),
        page(
            _("Ask, and take notes"),
            [turned, icon("arrow-right"), signs.line(sample_words("alive"), large=True)],
            _(
                "Pick a few cards that share a trait. The guest answers with its symbol, a new one if there is a choice."
            ),
            _("If the cards have nothing clearly in common, the guest points at those that the symbol fits."),
            _("Tap any symbol to pin it on a trait. Notes are only your guesses, and can always be changed."),
        ),
        page(
            _("Bring what is asked for"),
            [
                signs.line(sample_words("alive", "flying"), large=True),
                icon("arrow-right"),
                parts.sample_card("owl", 0, delivered=True),
            ],
            _("The guest needs five of the cards, and describes one. Every symbol is clearly true of it."),
            _("Bring one card. If it is not needed, the guest shows which symbols fit it and which do not."),
            _(
                "The guest uses a new symbol only when those that you have seen are not enough. That is a clue too."
            ),
        ),
        page(
            _("Stars"),
            terms.stars(3),
            _(
                "A win opens the next mission. With no wrong vote it earns three stars, with one it earns two, and otherwise one."
            ),
            _("Every deal has been checked: it can be won with three stars."),
            _("Your best stars are kept with the past games. Missions add to nobody’s wins."),
        ),
    ]


def _options(setup: MatchSetup) -> Node:
    """A mission has none, so set-up says what the map holds."""
    return [
        h.h2[_("All together, against the language")],
        h.p[_("You share one screen, and everyone talks. Bots take the other side.")],
        h.p[
            _(
                "Deliver the mission’s items before its rounds run out. Every try has new cards and a new language."
            )
        ],
        h.div(".tags")[h.span(".tag.good")[icon("star"), mission_map.stars_earned(setup.records)]],
    ]


def _changes() -> dict[str, str]:
    return {"given_up": _("The mission is not completed, and you see what the messages meant.")}


def _summary(game: PastGame) -> Summary | None:
    if game.record is None:
        return None
    count = sum(stars(((game.game, game.record),)).values())
    won = h.span(".tag.good")[icon("star"), ngettext("{n} star", "{n} stars", count)]
    return Summary(_("Mission {n}", n=game.record[0]), won if count else h.span(".tag")[_("Not completed")])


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
        "Mission {number}, “{title}”, is unfinished. It will be lost if you start another try or mission.",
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
