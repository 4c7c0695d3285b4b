"""The map of the twelve missions, and the briefing for the one that is chosen."""

from signaltable.core.outcome import Records
from signaltable.games.first_contact.missions.campaign import stars
from signaltable.games.first_contact.missions.terms import MISSIONS, MOST_STARS, NUMBERS
from signaltable.shell.models import CampaignModel
from signaltable.ui import tags as h
from signaltable.ui.controls import button, tappable
from signaltable.ui.first_contact.missions import terms
from signaltable.ui.first_contact.missions.story import chapter, guests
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
    best, chosen = stars(model.records), int(model.chosen)
    body = h.div(".campaign", data_guarded=True)[_map(model, best), _briefing(model, is_won=chosen in best)]
    spoken = f"{_title(chosen)}. {chapter(chosen).title}"
    return Screen(
        "missions", _("Missions"), body, stars_earned(model.records), spoken=spoken, game=model.game
    )


def stars_earned(records: Records) -> str:
    return _("Stars: {n} of {all}", n=sum(stars(records).values()), all=MOST_STARS * len(NUMBERS))


def _title(mission: int) -> str:
    return _("Mission {n}", n=mission)


def _map(model: CampaignModel, best: dict[int, int]) -> Node:
    return h.section(".mission-map.night", aria_label=_("The map of missions"))[
        h.svg(".map-dunes", viewBox="0 0 200 60", preserveAspectRatio="none", aria_hidden="true")[
            [h.path(d=dune) for dune in _DUNES]
        ],
        h.div(".trail")[
            h.svg(viewBox="0 0 400 300", preserveAspectRatio="none", aria_hidden="true")[
                h.path(d="".join(_LEGS)), h.path(".walked", d="".join(_LEGS[: len(model.open_chapters)]))
            ],
            h.ol[[_stop(model, number, best.get(number, 0)) for number in NUMBERS]],
        ],
    ]


def _stop(model: CampaignModel, number: int, best: int) -> Node:
    row, place = divmod(number - 1, _COLUMNS)
    column = _COLUMNS - place if row % 2 else place + 1
    told, locked, chosen = (
        chapter(number),
        str(number) not in model.open_chapters,
        str(number) == model.chosen,
    )
    content = [
        h.span(".stop-disc")[picture(told.picture), h.b[number], chosen and picture("flying-saucer")],
        h.span(".stop-lock", role="img", aria_label=_("Locked"))[icon("lock")]
        if locked
        else terms.stars(best),
        h.span(".stop-title")[told.title],
    ]
    return h.li(style=f"--row:{3 - row};--column:{column}")[
        tappable("mission", number, "mission-stop", content, pressed=chosen, disabled=locked)
    ]


def _briefing(model: CampaignModel, *, is_won: bool) -> Node:
    number = int(model.chosen)
    told, its_terms, twist = chapter(number), MISSIONS[number - 1], terms.twist(number)
    cast = guests(number, "glad" if is_won else "curious")
    return h.section(".panel.mission-briefing", id=f"briefing-{number}")[
        h.div(".briefing-art", aria_hidden="true")[cast, picture(told.picture)],
        h.header[h.p(".eyebrow")[_title(number)], h.h2[told.title]],
        h.p(".mission-story")[h.span[told.first_line], " ", h.span[told.second_line]],
        h.div(".tags")[
            h.span(".tag")[icon("check"), ngettext("{n} item", "{n} items", its_terms.goal)],
            h.span(".tag")[icon("clock"), ngettext("{n} round", "{n} rounds", its_terms.rounds)],
            [h.span(".tag.also")[icon(each.icon), each.name] for each in terms.twists(its_terms)[1:]],
        ],
        h.p(".mission-twist")[icon(twist.icon), h.span[h.b[twist.name, ". "], twist.text]],
        h.div(".actions")[
            [
                button("start", _("Start over"), icon="rotate-ccw", look="collapsible"),
                button("resume-game", _("Continue"), arg=model.game, icon="play", look="primary big half"),
            ]
            if model.waiting == model.chosen
            else button("start", _("Start the mission"), icon="play", look="primary big half")
        ],
    ]
