"""The map of the twelve missions, and the briefing for the one that is chosen."""

from signaltable.core.outcome import Records
from signaltable.games.first_contact.missions.campaign import (
    DAILY,
    NAME,
    day_number,
    first_tries,
    open_days,
    open_missions,
    run_of_days,
    stars,
)
from signaltable.games.first_contact.missions.terms import MISSIONS, MOST_STARS, NUMBERS, of_the_day
from signaltable.shell.models import CampaignModel
from signaltable.ui import tags as h
from signaltable.ui.controls import button, icon_button, tappable
from signaltable.ui.first_contact.missions import backdrops, terms
from signaltable.ui.first_contact.missions.story import chapter, guests, label
from signaltable.ui.icons import icon, picture
from signaltable.ui.language import _, ngettext
from signaltable.ui.screen import Screen, ShellScreen
from signaltable.ui.tags import Node

_COLUMNS = 4
# Each stop has a cell of 100 by 100. The trail winds up from the desert, at the bottom left, to the stars.
_LEGS = (
    "M50 238", "Q100 222 150 238", "T250 238", "T350 238",
    "C404 228 404 148 350 138", "Q300 122 250 138", "T150 138", "T50 138",
    "C-4 128 -4 48 50 38", "Q100 22 150 38", "T250 38", "T350 38",
)  # fmt: skip
_DUNES = ("M0 26Q40 4 90 22T200 12V60H0Z", "M0 42Q60 18 120 38T200 34V60H0Z")


def screen(model: CampaignModel) -> ShellScreen:
    chosen = 0 if model.game == DAILY else int(model.chosen)
    body = h.div(".campaign", data_guarded=True)[_map(model), _briefing(model, chosen)]
    spoken = f"{label(model.chosen)}. {chapter(chosen).title}"
    return Screen(
        "missions", _("Missions"), body, stars_earned(model.records), spoken=spoken, game=model.game
    )


def stars_earned(records: Records) -> str:
    return _("Stars: {n} of {all}", n=sum(stars(records).values()), all=MOST_STARS * len(NUMBERS))


def _map(model: CampaignModel) -> Node:
    best, opened = stars(model.records), open_missions(model.records, model.today)
    return h.section(".mission-map.night", aria_label=_("The map of missions"))[
        h.svg(".map-dunes", viewBox="0 0 200 60", preserveAspectRatio="none", aria_hidden="true")[
            [h.path(d=dune) for dune in _DUNES]
        ],
        h.div(".trail")[
            h.svg(viewBox="0 0 400 300", preserveAspectRatio="none", aria_hidden="true")[
                h.path(d="".join(_LEGS)), h.path(".walked", d="".join(_LEGS[: len(opened)]))
            ],
            h.ol[[_mission(model, n, best.get(n, 0) if str(n) in opened else None) for n in NUMBERS]],
        ],
        _daily(model),
    ]


def _mission(model: CampaignModel, number: int, best: int | None) -> Node:
    row, place = divmod(number - 1, _COLUMNS)
    column = _COLUMNS - place if row % 2 else place + 1
    # The day's signal has a map of its own, which only looks the same.
    action = "mission" if model.game == NAME else NAME
    return h.li(style=f"--row:{3 - row};--column:{column}")[
        _stop(action, number, number, best, is_chosen=str(number) == model.chosen)
    ]


def _daily(model: CampaignModel) -> Node:
    run = run_of_days(model.records, model.today)
    earned = first_tries(model.records).get(day_number(model.today) or 0, 0)
    badge = h.span(role="img", aria_label=_run(run))[icon("flame"), run]
    is_open = bool(open_days(model.records, model.today))
    return h.div(".daily-stop")[
        _stop(DAILY, 0, badge, earned if is_open else None, is_chosen=model.game == DAILY)
    ]


def _run(days: int) -> str:
    return ngettext("{n} day in a row", "{n} days in a row", days)


def _stop(action: str, mission: int, badge: Node, earned: int | None, *, is_chosen: bool) -> Node:
    """It is locked if `earned` is None."""
    told, lock = chapter(mission), h.span(".stop-lock", role="img", aria_label=_("Locked"))[icon("lock")]
    content = [
        h.span(".stop-disc")[picture(told.picture), h.b[badge], is_chosen and picture("flying-saucer")],
        lock if earned is None else terms.stars(earned),
        h.span(".stop-title")[told.title],
    ]
    return tappable(
        action, mission or "", "mission-stop", content, pressed=is_chosen, disabled=earned is None
    )


def _briefing(model: CampaignModel, number: int) -> Node:
    told, its_terms = chapter(number), MISSIONS[number - 1] if number else of_the_day(model.chosen)
    twists = terms.new_twists(its_terms, is_daily=not number)
    cast = guests(number, "glad" if number in stars(model.records) else "curious")
    story = h.p(".mission-story")[h.span[told.first_line], " ", h.span[told.second_line]]
    allowed = (
        [icon("message-circle"), ngettext("{n} question", "{n} questions", its_terms.allowance)]
        if its_terms.message_first
        else [icon("clock"), ngettext("{n} round", "{n} rounds", its_terms.rounds)]
    )
    css = ["panel", "mission-briefing", {"of-the-day": not number}]
    return h.section(class_=css, id=f"briefing-{number}")[
        h.div(".briefing-art.backdrop.night", style=backdrops.colours(number), aria_hidden="true")[
            backdrops.scenery(number), cast
        ],
        h.header[h.p(".eyebrow")[label(model.chosen), not number and _standing(model)], h.h2[told.title]],
        story,
        h.div(".tags")[
            h.span(".tag")[icon("check"), ngettext("{n} item", "{n} items", its_terms.goal)],
            h.span(".tag")[allowed],
            its_terms.matches > 0 and h.span(".tag")[terms.matches(its_terms.matches)],
            its_terms.fewest_asked_about > 2
            and h.span(".tag.also")[
                icon("layout-grid"),
                _(
                    "Ask with {least}–{most} cards",
                    least=its_terms.shortest_question,
                    most=its_terms.longest_question,
                ),
            ],
            h.span(".tag.also")[
                icon("x"), ngettext("{n} wrong card loses", "{n} wrong cards lose", its_terms.wrong_cards)
            ],
            h.span(".tag.also")[
                terms.stars(MOST_STARS),
                ngettext("no wrong card, {n} question", "no wrong card, up to {n} questions", its_terms.par)
                if its_terms.message_first
                else _("with no wrong card"),
            ],
        ],
        [h.p(".mission-twist")[icon(each.icon), h.span[h.b[each.name, ". "], each.text]] for each in twists],
        h.div(".actions")[
            icon_button("setup", "users", _("Players and cards"), arg=NAME),
            [
                icon_button("start", "rotate-ccw", _("Start over")),
                button("resume-game", _("Continue"), arg=model.game, icon="play", look="primary big half"),
            ]
            if model.waiting == model.chosen
            else button("start", _("Start"), icon="play", look="primary big half"),
        ],
    ]


def _standing(model: CampaignModel) -> str:
    earned = first_tries(model.records).get(day_number(model.today) or 0)
    tried = [] if earned is None else [_("won") if earned else _("lost")]
    return " · ".join(("", *tried, _run(run_of_days(model.records, model.today))))
