"""Pulse Trail's part of the set-up screen."""

from dataclasses import replace

from signaltable.games.pulse_trail.options import Level, Options, Tempo, crew_counts, fitting
from signaltable.shell.match_setup import MatchSetup
from signaltable.ui import tags as h
from signaltable.ui.controls import button, choice
from signaltable.ui.frame import banner
from signaltable.ui.icons import Icon, icon
from signaltable.ui.language import _, minutes, ngettext
from signaltable.ui.tags import Node

_ICONS: dict[str, Icon] = {
    "easy": "feather",
    "standard": "mountain",
    "hard": "flame",
    "classic": "clock",
    "brisk": "zap",
    "relaxed": "coffee",
}


def options(setup: MatchSetup) -> Node:
    chosen: Options = setup.options
    clocks = {
        "classic": _("20 s for the Operator, 30 s for each Analyst."),
        "brisk": _("20 s for everyone to think, then 15 s each to answer."),
        "relaxed": _("No clocks."),
    }
    return [
        _quicker(setup),
        level_choice(chosen.level),
        tempo_choice(chosen.tempo, clocks[chosen.tempo]),
        _crews(setup),
    ]


def level_names() -> dict[str, str]:
    return {"easy": _("Easy"), "standard": _("Standard"), "hard": _("Hard")}


def level_choice(level: Level, note: str = "") -> Node:
    notes = {
        "easy": _("Strong clues: the third pulse leaves one route."),
        "standard": _("Most solve on the second or third pulse."),
        "hard": _("Weak clues: you will need your counts too."),
    }
    return choice("level", _("Level"), _with_icons(level_names()), level, note or notes[level])


def tempo_choice(tempo: Tempo, note: str = "") -> Node:
    return choice("tempo", _("Tempo"), _with_icons(_tempo_names()), tempo, note)


def _tempo_names() -> dict[str, str]:
    return {"classic": _("Classic"), "brisk": _("Brisk"), "relaxed": _("Relaxed")}


def _with_icons(names: dict[str, str]) -> list[tuple[object, Node]]:
    return [(key, [icon(_ICONS[key]), name]) for key, name in names.items()]


def _crews(setup: MatchSetup) -> Node:
    counts = crew_counts(setup.people)
    if not counts:
        return None
    seats = [(0, str(len(setup.people))), *((count, str(count)) for count in reversed(counts))]
    note = _("With fewer, 2–3 neighbours play as a crew and confer by pointing.")
    return h.div(".numbers")[choice("crews", _("Seats at the table"), seats, setup.options.crews, note)]


def _quicker(setup: MatchSetup) -> Node:
    """If the game would take over 35 minutes, offer phones, and then shorter options."""
    percent = -int(-setup.pace * 100)
    phones = setup.phones or ()
    quicker = fitting(setup.options, setup.people, percent / 100, phones)
    if quicker == setup.options:
        return None
    offers = [
        _phones_offer(setup),
        quicker is not None and _quicken(setup, quicker, " ".join(map(str, (percent, *phones)))),
    ]
    return any(offers) and banner(
        "advice", "clock", _("That’s a long game. Choose Open table, or make it shorter:"), offers
    )


def _phones_offer(setup: MatchSetup) -> Node:
    with_phones = replace(setup, phones=tuple(n for n, person in enumerate(setup.people) if not person.bot))
    if not setup.has_relay or setup.phones is not None or with_phones.minutes >= setup.minutes:
        return None
    return button(
        "phones", _("Phones") + " · " + minutes(with_phones.minutes), icon="smartphone", look="primary"
    )


def _quicken(setup: MatchSetup, quicker: Options, arg: str) -> Node:
    changes = [
        _tempo_names()[quicker.tempo],
        ngettext("crews, {n} seat", "crews, {n} seats", quicker.crews) if quicker.crews else "",
        minutes(replace(setup, options=quicker).minutes),
    ]
    return button("quicken", " · ".join(filter(None, changes)), arg=arg, icon="zap")
