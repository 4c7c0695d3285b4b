"""A spectator in a room, on a television."""

from collections.abc import Iterator
from dataclasses import replace

from signaltable.session.tablet import STAGED_FOR
from tools.sheets.room_builder import RoomBuilder
from tools.sheets.scene_builder import Scene


def scenes(language: str) -> Iterator[Scene]:
    for game, player_count, phases in (
        ("pulse_trail", 12, ("attempt", "reveal", "over")),
        ("open_table", 12, ("attempt", "count", "reveal", "over")),
        ("first_contact", 7, ("vote", "over")),
    ):
        builder = RoomBuilder(language).with_long_names(player_count, 10).invite(game, player_count)
        screen = builder.scan()
        screen.tap("watch")
        builder.tap("start")
        for phase in phases:
            scene = builder.until(phase).phone_shot(screen, f"{game}-{phase}")
            yield replace(scene, spectator=True, still=True)
        if game == "first_contact":
            builder.wait(STAGED_FOR)
            yield replace(builder.phone_shot(screen, f"{game}-final"), spectator=True, still=True)
        builder.send("home")
        yield replace(builder.phone_shot(screen, f"lobby-{player_count}"), spectator=True, still=True)
    builder = RoomBuilder(language).invite("pulse_trail", 5, phones=3)
    screen = builder.scan()
    screen.tap("watch")
    builder.tap("start")
    yield replace(builder.until("attempt").phone_shot(screen, "phones-clock"), spectator=True, still=True)
    screen.tap("room")
    yield replace(builder.phone_shot(screen, "code"), spectator=True, still=True)
    screen.tap("back")
    builder.phones[0].asleep = True
    builder.wait(8000)
    builder.tap("excuse")
    yield replace(builder.phone_shot(screen, "going-on-without"), spectator=True, still=True)
    builder = RoomBuilder(language).invite("first_contact", 7)
    screen = builder.scan()
    screen.tap("watch")
    builder.tap("start")
    builder.until("vote")
    state = builder.match.state
    for nth, seat in enumerate(state.earthlings):
        builder.phones[seat].tap("cell", state.deal.needs[nth % 2][0])
        builder.phones[seat].tap("confirm")
    builder.tap("open")
    yield replace(builder.phone_shot(screen, "delivery"), spectator=True, still=True)
    builder = RoomBuilder(language).invite("first_contact", 4)
    screen = builder.scan()
    screen.tap("watch")
    builder.send("home")
    builder.pass_mission(8)
    builder.send("missions")
    builder.tap("start")
    for name, turns in (("message", 0), ("later", 3), ("over", 1000)):
        builder.play(turns).wait(1000)
        yield replace(builder.phone_shot(screen, f"mission-{name}"), spectator=True, still=True)
