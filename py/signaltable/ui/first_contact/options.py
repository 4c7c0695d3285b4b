"""First Contact's part of the set-up screen."""

from dataclasses import replace

from signaltable.core.players import Players
from signaltable.games.first_contact.options import (
    COLOURS,
    EXPEDITION_FIELDS,
    GOALS,
    Options,
    recommends_equal_turns,
    sides,
    suggested_goal,
)
from signaltable.shell.match_setup import MatchSetup
from signaltable.ui import tags as h
from signaltable.ui.controls import choice, switch, tappable
from signaltable.ui.first_contact import parts
from signaltable.ui.first_contact.tile import landing
from signaltable.ui.icons import icon
from signaltable.ui.language import _, ngettext
from signaltable.ui.people import who
from signaltable.ui.screen import Way
from signaltable.ui.shell.ways import way_button
from signaltable.ui.tags import Node


def options(setup: MatchSetup) -> Node:
    chosen: Options = setup.options
    people = setup.people
    aliens, earthlings = sides(chosen, people)
    speakers = [(seat, who(people[seat])) for seat in sorted(earthlings)]
    return [
        _sides(people, aliens, earthlings),
        len(earthlings) > 1
        and choice("first", _("Who knows the most languages? They ask first."), speakers, earthlings[0]),
        _more(chosen, setup.shows_more),
        h.div(".more-options", hidden=not setup.shows_more)[
            h.div(".difficulty")[_level(chosen), _goal(chosen, people)], _house_rules(chosen)
        ],
    ]


def ways(setup: MatchSetup, is_chosen: bool) -> Node:
    quick, long = (replace(setup, options=replace(setup.options, expedition=each)) for each in (False, True))
    is_long = setup.options.expedition
    expedition = Way(_("Expedition"), _("For veterans: three fields, one language."), 12)
    route = landing(h.div(".route-of-fields")[[h.i] * EXPEDITION_FIELDS])
    return [
        way_button(quick, is_chosen and not is_long),
        way_button(long, is_chosen and is_long, expedition, route, "expedition"),
    ]


def _more(chosen: Options, is_open: bool) -> Node:
    """It names what is chosen under it, since that is kept from the last game."""
    summary = [
        _levels()[chosen.level][0],
        ngettext("{n} item", "{n} items", chosen.items_to_win),
        chosen.equal_turns and _("Equal turns"),
        chosen.negation and _("Negation"),
        chosen.drawn and _("Drawn by hand"),
    ]
    text = h.span[h.b[_("More")], h.span(".note")[" · ".join(each for each in summary if each)]]
    return tappable(
        "more",
        "",
        "segment more-button",
        [text, icon("chevron-down")],
        label=None,
        pressed=None,
        disabled=False,
        aria_expanded=str(is_open).lower(),
    )


def _sides(people: Players, aliens: tuple[int, ...], earthlings: tuple[int, ...]) -> Node:
    def side_button(seat: int) -> Node:
        label = _("{name}: change sides", name=people[seat].title)
        return tappable("side", seat, "segment", [who(people[seat]), icon("arrow-left-right")], label=label)

    def colour_button(colour: int, seat: int) -> Node:
        label = _(
            "{name}: {colour}. Change the colour", name=people[seat].title, colour=parts.colour_name(colour)
        )
        following = COLOURS[(colour + 1) % len(aliens)]
        return tappable(following, seat, "segment colour-button", parts.marker(colour), label=label)

    several = len(aliens) > 1
    how = _("Tap a name to change sides.")
    return h.div(".sides")[
        h.div[
            h.h3[_("Aliens")],
            h.ul[
                [
                    h.li[several and colour_button(*alien), side_button(alien[1])]
                    for alien in enumerate(aliens)
                ]
            ],
        ],
        h.div[h.h3[_("Earthlings")], h.ul[[h.li[side_button(seat)] for seat in sorted(earthlings)]]],
        h.p(".note")[how, several and [" ", _("Tap a shape to change colours; red goes first.")]],
    ]


def _levels() -> dict[str, tuple[str, str]]:
    return {
        "easy": (_("Easy"), _("Three symbols are known from the start.")),
        "standard": (_("Standard"), _("Every symbol has to be worked out.")),
        "hard": (_("Hard"), _("The cards are more alike, and you vote from your notes.")),
    }


def _level(chosen: Options) -> Node:
    levels = _levels()
    names = [(key, text[0]) for key, text in levels.items()]
    return choice("level", _("Level"), names, chosen.level, levels[chosen.level][1])


def _goal(chosen: Options, people: Players) -> Node:
    usual = Options(chosen.level).items_to_win

    def tap(goal: int) -> int:
        """Return the tap's argument: 0 for the level's default, so that it changes with the level."""
        return 0 if goal == usual else goal

    suggested = suggested_goal(chosen, people)
    note = suggested and _("With four earthlings, try {n}.", n=suggested)
    goals = [(tap(goal), str(goal)) for goal in GOALS]
    return choice("goal", _("Items to win"), goals, tap(chosen.items_to_win), note)


def _house_rules(chosen: Options) -> Node:
    advice = (
        recommends_equal_turns(chosen)
        and h.b(".advised")[" ", _("Recommended: otherwise red wins most games.")]
    )
    return h.div(".choice", role="group", aria_label=_("House rules"))[
        h.h3[_("House rules")],
        switch(
            "equal_turns",
            _("Equal turns"),
            chosen.equal_turns,
            note=[_("Every alien gets a turn in the last round."), advice],
        ),
        switch("negation", _("Negation"), chosen.negation, note=_("A bar over a symbol means “not”.")),
        switch("drawn", _("Drawn by hand"), chosen.drawn, note=_("Aliens copy each symbol with a finger.")),
    ]
