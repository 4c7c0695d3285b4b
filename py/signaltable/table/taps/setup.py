"""Taps on the set-up screen: the party, the game's options, and the start."""

from collections.abc import Callable
from dataclasses import replace

from signaltable.core import codec
from signaltable.core.players import STRENGTHS, name_fault
from signaltable.core.turns import Tap
from signaltable.table.party import Party
from signaltable.table.table import Place, Table
from signaltable.table.taps import Handler


def name_faults(table: Table) -> dict[int, str]:
    party = table.party
    faults = {place: name_fault(text.strip(), party.names_but(place)) for place, text in table.typed.items()}
    return {place: fault for place, fault in faults.items() if fault}


def _on_person(change: Callable[[Table, int], Party]) -> Handler:
    def handle(table: Table, tap: Tap) -> None:
        if (place := tap.index(len(table.party.people))) is not None:
            table.memory.keep_party(change(table, place))

    return handle


def _rename(table: Table, tap: Tap) -> None:
    place = tap.index(len(table.party.people))
    if place is None or not isinstance(tap.content, str):
        return
    table.typed[place] = tap.content
    # Changing one name may free it for another field that was waiting.
    for other in (place, *table.typed):
        if other not in name_faults(table):
            table.memory.keep_party(table.party.changed(other, name=table.typed[other].strip(), typed=True))


def _move(table: Table, place: int, step: int) -> Party:
    table.typed, table.opened = {}, (place + step) % len(table.party.people)
    return table.party.moved(place, step)


def _remove(table: Table, place: int) -> Party:
    table.typed, table.opened = {}, None
    return table.party.without(place)


def _open_person(table: Table, tap: Tap) -> None:
    place = tap.index(len(table.party.people))
    table.opened = None if place == table.opened else place


def _set_player(table: Table, tap: Tap) -> None:
    """Make the opened seat a person's, or a bot's of some strength."""
    if table.opened is not None:
        table.memory.keep_party(
            table.party.changed(table.opened, bot=tap.arg if tap.arg in STRENGTHS else None)
        )


def _add(table: Table, tap: Tap) -> None:
    table.memory.keep_party(table.party.joined(table.name_of, "keen" if tap.arg == "bot" else None))


def _fill(table: Table, _: Tap) -> None:
    party, lobby = table.party, table.lobby(table.place.about)
    for _seat in range(len(lobby.people), lobby.game.heads[0]):
        party = party.joined(table.name_of, "keen")
    table.memory.keep_party(party)


def _forget_wins(table: Table, _: Tap) -> None:
    if table.place.name == "new-evening":
        table.memory.keep_party(Party(tuple(replace(person, wins=0) for person in table.party.people)))
        table.back()


def _choose_words(table: Table, tap: Tap) -> None:
    table.memory.keep_habits(replace(table.memory.evening.habits(table.place.about), word_list=tap.arg))


def _choose(table: Table, tap: Tap) -> None:
    lobby = table.lobby(table.place.about)
    if lobby.fits:
        options = codec.encode(lobby.game.choose(lobby.options, lobby.people, tap))
        table.memory.keep_habits(replace(table.memory.evening.habits(lobby.game.name), options=options))


def _start(table: Table, _: Tap) -> None:
    place = table.place
    lobby = table.lobby(place.about)
    if lobby.obstacle or name_faults(table):
        return
    waiting = table.load(place.about)
    if table.place != place:
        return
    if waiting and waiting.match.turn and place.name != "restart":
        table.open(Place("restart", place.about))
        return
    table.memory.keep_party(table.party)
    table.sit(lobby.begin(table.memory, table.device), resumed=False)


TAPS: dict[str, Handler] = {
    "rename": _rename,
    "person": _open_person,
    "avatar": _on_person(lambda table, place: table.party.next_avatar(place, table.name_of)),
    "earlier": _on_person(lambda table, place: _move(table, place, -1)),
    "later": _on_person(lambda table, place: _move(table, place, 1)),
    "rest": _on_person(
        lambda table, place: table.party.changed(place, resting=not table.party.people[place].resting)
    ),
    "remove": _on_person(_remove),
    "played-by": _set_player,
    "add": _add,
    "fill": _fill,
    "new-evening": lambda table, _: table.open(Place("new-evening", table.place.about)),
    "agree": _forget_wins,
    "word-list": _choose_words,
    "start": _start,
    "*": _choose,
}
