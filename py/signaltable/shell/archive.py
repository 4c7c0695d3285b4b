"""The list of past games."""

from signaltable.core.turns import Tap
from signaltable.session.replay import MatchReplay
from signaltable.shell.campaign import open_chapters
from signaltable.shell.context import Context
from signaltable.shell.models import ArchiveModel, PastGame, PastSeat
from signaltable.shell.navigation import Navigation, Open, Stay
from signaltable.shell.notices import FileRefused, PastGameDamaged
from signaltable.shell.places import Archive, Confirm, Notice, Replay
from signaltable.shell.questions import DeletePastGame
from signaltable.storage import saves
from signaltable.storage.documents import Unreadable
from signaltable.storage.party import Party
from signaltable.storage.results import Result, wins

PAGE = 20


def model(place: Archive, context: Context) -> ArchiveModel:
    past, party = context.stores.past, context.party
    newest_first = sorted((each for each in past.results if each.date), key=lambda each: each.date)[::-1]
    with_replay = past.with_replay
    games = tuple(_row(each, party, each.id in with_replay) for each in newest_first[: place.pages * PAGE])
    return ArchiveModel(games, tuple(past.unreadable), len(newest_first) - len(games))


def handle(place: Archive, tap: Tap, context: Context) -> Navigation | None:
    past = context.stores.past
    match tap.action:
        case "earlier":
            return Stay(Archive(place.pages + 1))
        case "delete" if result := past.find(tap.arg):
            return Open(Confirm(_question(result, context)))
        case "watch" | "report" if tap.arg in past.with_replay or tap.arg in past.unreadable:
            return _open(tap, context)
    return None


def _row(result: Result, party: Party, has_replay: bool) -> PastGame:
    seats = tuple(
        PastSeat(" + ".join(party.shown_as(*person)[0] for person in seat.people), seat.score, seat.won)
        for seat in result.seats
    )
    player_count = sum(len(seat.people) for seat in result.seats)
    return PastGame(
        result.id, result.game, result.date, player_count, seats, result.seconds, has_replay, result.record
    )


def _question(result: Result, context: Context) -> DeletePastGame:
    past, game, record = context.stores.past, result.game, result.record
    others = [each for each in past.results if each is not result]
    still_open = open_chapters(game, others, context)
    next_best = past.best(game, record[0], without=result.id) if record else None
    return DeletePastGame(
        result.id,
        game,
        result.date,
        has_wins=result.id not in past.resets.ids and bool(wins([result], context.party)),
        record=record if record and past.best(game, record[0]) != next_best else None,
        next_best=next_best,
        locked=tuple(each for each in open_chapters(game, past.results, context) if each not in still_open),
    )


def _open(tap: Tap, context: Context) -> Open | None:
    past = context.stores.past
    try:
        save = saves.read(past.replay_text(tap.arg) or "").with_people_of(context.party)
    except Unreadable as error:
        if error.cause == "newer":
            return Open(Notice(FileRefused(error.cause)))
        past.set_aside(tap.arg)
        return Open(Notice(PastGameDamaged()))
    if tap.action == "report":
        context.device.download(*save.report())
        return None
    return Open(Replay(save, MatchReplay(save.match), step=0))
