"""The result that each ending of a match leaves. Wins and records are worked out from results."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

from signaltable import games
from signaltable.core.outcome import Record, Records
from signaltable.core.units import Seconds
from signaltable.storage.party import Party
from signaltable.storage.saves import Save


@dataclass(frozen=True)
class Standing:
    """How one seat did."""

    people: tuple[tuple[str, str], ...]  # each one's id, and their name at the time
    score: int = 0
    won: bool = False


@dataclass(frozen=True)
class Result:
    """It never changes, so the results of two tablets are merged as their union."""

    id: str  # the match's id, a dash, and what tells this ending from its others
    game: str = ""
    date: str = ""  # "" for a win or a record of an older format, whose match is no longer known
    seats: tuple[Standing, ...] = ()
    seconds: Seconds = Seconds(0)  # noqa: RUF009 (it is an int)
    solo: bool = False  # one person played, with bots
    record: Record | None = None

    @staticmethod
    def of(save: Save, seconds: Seconds) -> "Result":
        header, outcome = save.header, save.match.game.outcome(save.match.state)
        seats = tuple(
            Standing(tuple(zip(player.ids, player.names, strict=True)), score, seat in outcome.winners)
            for seat, (player, score) in enumerate(zip(header.players, outcome.scores, strict=True))
        )
        people = sum(len(player.names) for player in header.players if not player.bot)
        # Older saves of a campaign name one person, who may have stood for a whole party.
        solo = people == 1 and not save.match.game.campaign
        return Result(save.ending, header.game, header.date, seats, seconds, solo, outcome.record)

    @property
    def match(self) -> str:
        return self.id.partition("-")[0]

    def is_valid(self) -> bool:
        return bool(self.match) and len(self.id) < 200 and (self.game in games.playable() or not self.date)

    @property
    def people(self) -> list[str]:
        """Their ids."""
        return [person for seat in self.seats for person, _ in seat.people]

    @property
    def winners(self) -> list[str]:
        """Their ids."""
        return [person for seat in self.seats if seat.won for person, _ in seat.people]


def wins(results: Iterable[Result], party: Party) -> Counter[str]:
    """By the id of each person in the party who has any."""
    owners = party.by_id
    won = [(owners[each].id, result) for result in results for each in result.winners if each in owners]
    endings = {(person, result.id) for person, result in won if result.date}
    # A win of an older format counts once, and only while no full result tells of it.
    bare = {(person, result.match) for person, result in won if not result.date}
    bare -= {(person, result.match) for person, result in won if result.date}
    return Counter(person for person, _ in (*endings, *bare))


def best_records(results: Iterable[Result]) -> dict[tuple[str, str], int]:
    """The best score for each game and kind of match."""
    scores = defaultdict(list)
    for result in results:
        if result.record and result.game in games.REGISTER:
            kind, score = result.record
            scores[result.game, kind].append(score)
    return {
        (game, kind): reduce(games.load(game).better_record, each) for (game, kind), each in scores.items()
    }


def all_records(game: str, results: Iterable[Result]) -> Records:
    ways = games.ways_to_play(game)
    return tuple((result.game, result.record) for result in results if result.record and result.game in ways)
