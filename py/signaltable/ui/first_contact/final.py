"""The last screen: the winners and the standings, with the needs, the score chart and the debrief in tabs."""

from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.history import most_misread
from signaltable.games.first_contact.misses import widest_misses
from signaltable.games.first_contact.result import RANKS, Result
from signaltable.games.first_contact.state import TRAITS, PastField
from signaltable.games.first_contact.view import View
from signaltable.session.model import MatchModel
from signaltable.ui import ending
from signaltable.ui import tags as h
from signaltable.ui.chart import is_a_race, race
from signaltable.ui.context import current
from signaltable.ui.controls import button, scroller, tappable
from signaltable.ui.first_contact import debrief, history, parts
from signaltable.ui.first_contact.characters import departure
from signaltable.ui.first_contact.parts import ScreenName
from signaltable.ui.icons import icon
from signaltable.ui.language import _, ngettext
from signaltable.ui.people import who
from signaltable.ui.result_picture import SharedResult, Standing
from signaltable.ui.screen import Screen
from signaltable.ui.tags import Node

_MISSES_TOLD = 2


def final(model: MatchModel[View, Draft], *, in_full: bool = False) -> Screen[ScreenName]:
    """`in_full` puts every part on one page, for replays, which have no tabs."""
    view, result = model.view, model.view.result
    assert result
    titles = {
        "": _("Result"),
        "items": _("Items"),
        "language": _("The language"),
        history.TAB: _("Translation"),
    }
    tab = model.tab if model.tab in titles else ""
    winner_groups = _winner_groups(view, result)
    won = any(seats for _title, seats in winner_groups)
    tabs = [tappable("tab", key, "segment", title, pressed=key == tab) for key, title in titles.items()]
    content = [
        (in_full or not tab) and [_podium(model, result), _summary(view, result)],
        (in_full or tab == "items") and _items(view, result),
        (in_full or tab == "language") and debrief.language(view),
        (in_full or tab == history.TAB) and debrief.transcript(view),
    ]
    body = [
        won and not tab and ending.confetti(),
        h.div(".end-screen")[
            current().mode != "watching" and h.div(".segments.end-tabs")[tabs],
            scroller(titles[tab], h.div(".end-page")[content]),
        ],
        ending.next_game(model, button("rematch", _("Swap sides"), arg="rotate", icon="repeat")),
    ]
    spoken = (
        f"{title}: {', '.join(view.players[seat].title for seat in seats)}" for title, seats in winner_groups
    )
    return Screen(
        "final",
        _("First Contact"),
        body,
        _("Ended early") if view.ended_early else _("Game over"),
        spoken=". ".join(text.removesuffix(": ") for text in spoken),
        cue="victory" if won else "",
        event=result,
        result=_shared(view, result),
    )


def _shared(view: View, result: Result) -> SharedResult:
    won = view.alien_winners + result.earthling_winners
    order = sorted(
        range(len(view.players)), key=lambda s: (s not in won, s not in view.aliens, -view.scores[s])
    )
    standings = tuple(Standing(view.players[seat], _score(view, seat), seat in won) for seat in order)
    subtitle = _("Ended early") if view.ended_early else ngettext("{n} round", "{n} rounds", view.round)
    return SharedResult(_("First Contact"), subtitle, "flying-saucer", parts.NIGHT_SKY, standings)


def _score(view: View, seat: int) -> str:
    if seat in view.aliens:
        return ngettext("{n} item", "{n} items", view.scores[seat])
    return ngettext("{n} token", "{n} tokens", view.scores[seat])


def _reason(view: View) -> str:
    if view.ended_early:
        return (
            _("The game was ended from the menu, before any alien had won.")
            if any(view.scores)
            else _("The game was ended from the menu, before anything was delivered.")
        )
    if view.options.expedition:
        return _("The expedition is over. Items and tokens add up over its three fields.")
    return ngettext(
        "The game is over: an alien has reached {n} item.",
        "The game is over: an alien has reached {n} items.",
        view.options.items_to_win,
    )


def _winner_groups(view: View, result: Result) -> list[tuple[str, tuple[int, ...]]]:
    if result.joint:
        both = view.alien_winners + result.earthling_winners
        return [(_("Contact! You both win") if both else _("No contact this time"), both)]
    return [
        (_("Top alien") if view.alien_winners else _("No alien has won"), view.alien_winners),
        (
            _("Top earthling") if result.earthling_winners else _("No earthling has won"),
            result.earthling_winners,
        ),
    ]


def _podium(model: MatchModel[View, Draft], result: Result) -> Node:
    view = model.view
    first, *others = (
        ending.winners(title, [view.players[seat] for seat in seats], seats and _score(view, seats[0]))
        for title, seats in _winner_groups(view, result)
    )
    # The saucer leaves from between the two sides.
    return h.div(".podium.spotlight")[
        ending.reason(_reason(view)),
        first,
        departure(view),
        others,
        result.rank and _rank(result.rank, view.round, model.best),
    ]


def _rank(rank: str, rounds: int, best: int | None) -> Node:
    names = (_("Ambassadors"), _("Interpreters"), _("Students"), _("Tourists"))
    stars = len(RANKS) - RANKS.index(rank)
    record = best and ngettext("The record: {n} round", "The record: {n} rounds", best)
    return h.section(".table-rank")[
        h.h2(".eyebrow")[_("Team rank")],
        h.p(".stars", role="img", aria_label=f"{stars} / {len(RANKS)}")[
            [h.span(".favour" if nth < stars else ".plain-mark")[icon("star")] for nth in range(len(RANKS))]
        ],
        h.b[names[RANKS.index(rank)]],
        h.p(".winners-note")[ngettext("Done in {n} round", "Done in {n} rounds", rounds)],
        record and h.p(".note")[record],
    ]


def _summary(view: View, result: Result) -> Node:
    lost = [_lost_message(view), debrief.misreadings(view)]
    return h.div(".columns.summary")[
        h.section(".panel")[
            h.h2(".eyebrow")[_("Aliens")],
            _standings(view, result, view.aliens),
            h.h2(".eyebrow")[_standings_title(view, result)],
            _standings(view, result, view.earthlings),
        ],
        any(lost) and h.section(".panel.final-vote")[h.h2(".eyebrow")[_("Lost in translation")], lost],
    ]


def _lost_message(view: View) -> Node:
    if misses := widest_misses(view)[:_MISSES_TOLD]:
        return h.ol(".misses")[
            [
                h.li[parts.named_avatar(view.players[miss.message.seat]), debrief.story(view, miss)]
                for miss in misses
            ]
        ]
    message = most_misread(view.history)
    return message is not None and h.ol[history.entry(view, message)]


def _items(view: View, result: Result) -> Node:
    lines = tuple(
        (player, tuple(scores[seat] for scores in result.race[1:]))
        for seat, player in enumerate(view.players)
    )
    return h.div(".columns.summary")[
        h.section(".panel")[
            h.h2(".eyebrow")[_("What the aliens needed")],
            h.ul(".needs")[[_needs(view, colour, seat) for colour, seat in enumerate(view.aliens)]],
        ],
        is_a_race(lines)
        and h.section(".panel")[h.h2(".eyebrow")[_("Score after each message")], race(lines, _("Messages"))],
    ]


def _standings_title(view: View, result: Result) -> str:
    if len(result.earthling_winners) > 1:
        return _("Tied on tokens and on notes")
    return _("Tied on tokens, so the notes decided") if view.tied else _("Earthlings")


def _needs(view: View, colour: int, seat: int) -> Node:
    fields = (*view.past, PastField(view.aliens, view.needs))
    rows = [
        h.div(".need-cards")[
            [
                parts.sample_card(
                    view.field[cell], None if view.markers[cell] is None else colour, delivered=True
                )
                for cell in each.needs[each.aliens.index(seat)]
            ]
        ]
        for each in fields
    ]
    return h.li[h.header[who(view.players[seat]), parts.score(view, seat)], rows]


def _standings(view: View, result: Result, seats: tuple[int, ...]) -> Node:
    def row(seat: int) -> Node:
        decoded = result.decoded[seat]
        shows_share = view.options.expedition and seat in view.earthlings
        won = seat in (*view.alien_winners, *result.earthling_winners)
        return h.li(class_={"first": won}, style=f"--share:{decoded / TRAITS:.0%}" if shows_share else None)[
            who(view.players[seat]),
            h.small[_("Knows {n} of {all} symbols", n=decoded, all=TRAITS)]
            if shows_share
            else seat in view.tied and h.small[debrief.decoded(decoded)],
            parts.score(view, seat),
        ]

    order = sorted(
        seats, key=lambda seat: (view.players[seat].away, -view.scores[seat], -result.decoded[seat])
    )
    return h.ol(".standings")[map(row, order)]
