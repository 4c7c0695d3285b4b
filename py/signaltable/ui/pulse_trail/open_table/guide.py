"""Open table's texts for the shell's screens: set-up, rules and confirmations."""

from signaltable.games.pulse_trail.open_table.changes import Change
from signaltable.games.pulse_trail.open_table.ranks import RECORD_KINDS, rank
from signaltable.games.pulse_trail.open_table.view import View
from signaltable.shell.models import PastGame
from signaltable.ui import tags as h
from signaltable.ui.language import _, ngettext
from signaltable.ui.pulse_trail.open_table.options import options
from signaltable.ui.pulse_trail.open_table.parts import team_name
from signaltable.ui.pulse_trail.open_table.rank import in_all, per_round, rank_names
from signaltable.ui.pulse_trail.open_table.rules import etiquette, rules
from signaltable.ui.pulse_trail.options import level_names, tempo_choice
from signaltable.ui.screen import Guide, Summary


def _changes() -> dict[Change, str]:
    return {
        "no_analyst": _("Only the Operator would be left to play this round."),
        "dealt_again": _(
            "This round starts again with new cards and a new route. Earlier rounds keep their points."
        ),
        "calls_dropped": _("The points for this round’s calls are taken back."),
        "bot_picks_clues": _("A bot picks the clues for the rest of this round."),
        "no_opinions": _("This round is played with facts only."),
        "odd_round_dropped": _("Only rounds that both teams have had are scored."),
        "no_record": _("Only a whole game can set a record."),
    }


def _sides(view: View) -> dict[str, tuple[int, ...]]:
    return {team_name(team): seats for team, seats in enumerate(view.teams) if view.has_rivals}


def _summary(game: PastGame) -> Summary | None:
    """Of a whole game played together, which is the one kind that has a record."""
    if game.record is None or game.record[0] not in RECORD_KINDS or not game.seats:
        return None
    kind, mean = game.record
    level, with_opinions = RECORD_KINDS[kind]
    played = ngettext("{n} player", "{n} players", game.player_count), level_names()[level]
    tags = [
        h.span(".tag.good")[rank_names()[rank(mean, level, with_opinions)]],
        h.span(".tag")[in_all(game.seats[0].score)],
        h.span(".tag")[per_round(mean)],
    ]
    return Summary(" · ".join((*played, _("Opinions") if with_opinions else _("Facts only"))), tags)


GUIDE = Guide(rules, options, etiquette, _changes, sides=_sides, tempo=tempo_choice, summary=_summary)
