"""Today's signal: its place on the map, and what differs from a mission."""

from collections.abc import Iterator
from functools import partial

from signaltable.games.first_contact.missions.terms import of_the_day
from signaltable.storage.results import Result
from tools.sheets.scene_builder import Scene, SceneBuilder
from tools.sheets.scenes import missions


def scenes(language: str) -> Iterator[Scene]:
    builder = SceneBuilder(language)
    for day in (f"2026-12-{number}" for number in range(13, 25)):
        builder.stores.past.add(Result(f"day{day[-2:]}-1", "daily", day, record=(day, 2)))
    builder.set_up("daily")
    yield builder.shot("map", still=True)
    builder.tap("start")
    yield builder.shot("message", still=True)
    builder.send("daily")
    builder.send("start")
    yield builder.shot("restart")
    builder.tap("resume-game")
    missions.ask(builder, "said")
    missions.win(builder)
    yield builder.shot("won", still=True)
    builder.tap("daily")
    yield builder.shot("map-won", still=True)
    yield from _briefings(builder)


def _briefings(builder: SceneBuilder) -> Iterator[Scene]:
    """One for each mix of twists."""
    days = {
        of_the_day(day): day for day in (f"2027-{month:02}-{n:02}" for month in (1, 2) for n in range(1, 29))
    }
    for nth, day in enumerate(days.values(), 1):
        builder.today = partial(str, day)  # type: ignore[method-assign]
        builder.send("daily")
        yield builder.shot(f"map-mix-{nth}", still=True)
