"""Who is in the room, as the tablet's screens list them."""

from collections.abc import Set

from signaltable.room.members import Members, Phone
from signaltable.room.models import ClaimRow, PhoneRow, RoomModel, Where
from signaltable.room.owner import RoomOwner, seat_of


def with_devices(room: RoomModel, members: Members, connected: Set[str], owner: RoomOwner) -> RoomModel:
    """`connected` holds the keys of the devices that are answering."""
    phones = {
        phone.key: PhoneRow(person.player, phone.key in connected, *_where(phone, owner))
        for person in owner.party.people
        if not person.bot and (phone := members.phone_of(person.id))
    }
    claims = tuple(
        ClaimRow(phone.key, phone.asks.name, members.phone_of(phone.asks.person) is not None)
        for phone in members.phones
        if phone.asks and phone.key in connected
    )
    others = map(members.phone, connected - phones.keys())
    watching = sum(not (phone.asks or phone.removed) for phone in others)
    return room._replace(phones=tuple(phones.values()), claims=claims, watching=watching)


def _where(phone: Phone, owner: RoomOwner) -> tuple[Where | None, int | None]:
    if owner.open_match is None:
        return None, None
    header, match = owner.open_match.recorder.header, owner.open_match.match
    seat = seat_of(phone.person, header, owner.party)
    player = None if seat is None else match.players_now[seat]
    if match.over or not match.game.phones or player is None or player.mates or player.bot or player.away:
        return None, None
    return "tablet" if header.id in phone.on_tablet else "phone", seat
