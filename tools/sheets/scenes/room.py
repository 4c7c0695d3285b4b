"""The tablet's screens while a room is open."""

from collections.abc import Iterator

from signaltable.room.members import LASTS
from tools.sheets.room_builder import RoomBuilder
from tools.sheets.scene_builder import Scene


def scenes(language: str) -> Iterator[Scene]:
    yield from _pulse_trail(RoomBuilder(language))
    yield from _first_contact(RoomBuilder(language))
    yield from _mixed_table(RoomBuilder(language))


def _pulse_trail(builder: RoomBuilder) -> Iterator[Scene]:
    builder.with_long_names(12).set_up("pulse_trail")
    yield builder.shot("offer")
    builder.invite("pulse_trail", 12, phones=11).phones[3].port.set_online(False)
    builder.wait(8000)
    builder.tap("person", 0)
    yield builder.shot("setup")
    builder.phones[3].port.set_online(True)
    builder.scan().tap("claim", builder.party.people[-1].id)
    builder.tap("start")
    yield builder.shot("board-operator", still=True)
    builder.wait(21_000)
    yield builder.shot("board-analysts", still=True)
    for phone in builder.phones[:2]:
        phone.port.set_online(False)
    builder.send("to-tablet", builder.party.people[2].id)
    builder.scan().tap("claim", builder.party.people[0].id)
    builder.wait(8000)
    yield builder.shot("board-troubles", fits=False)
    builder.port.set_online(False)
    yield builder.shot("board-offline", fits=False)
    builder.port.set_online(True)
    builder.wait(4000)
    builder.reload()
    builder.wait(3000)
    yield builder.shot("board-reopened", fits=False)
    builder.tap("resume")
    builder.tap("excuse")
    yield builder.shot("board-going-on-without", fits=False)
    for action, name in (
        ("menu", "menu"),
        ("settings", "settings"),
        ("phones", "phones"),
        ("close-room", "close"),
        ("agree", "closed"),
    ):
        builder.tap(action)
        yield builder.shot(name)


def _first_contact(builder: RoomBuilder) -> Iterator[Scene]:
    builder.with_long_names(7).invite("first_contact", 7).tap("start")
    yield builder.shot("board-question", still=True)
    builder.until("vote").play(1)
    yield builder.shot("board-vote", still=True)


def _mixed_table(builder: RoomBuilder) -> Iterator[Scene]:
    builder.port.sites = ("http://192.168.178.20:8000/", "http://192.168.56.1:8000/")
    builder.invite("pulse_trail", 5, phones=3)
    yield builder.shot("addresses")
    builder.tap("start")
    yield builder.until("attempt").shot("board-phones-clock", still=True)
    builder.tap("home")
    builder.time = builder.network.time = 2 * LASTS
    builder.kill()
    yield builder.shot("expired")
