"""Who is in the room, as the tablet's screens list them."""

from collections.abc import Set

from signaltable.room.members import Members, Phone
from signaltable.room.models import ClaimRow, PhoneRow, RoomModel, Where
from signaltable.room.table import Table, seat_of


def with_devices(room: RoomModel, members: Members, connected: Set[str], table: Table) -> RoomModel:
    """`connected` holds the keys of the devices that are answering."""
    phones = {
        phone.key: PhoneRow(person.player, phone.key in connected, _where(phone, table))
        for person in table.party.people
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


def _where(phone: Phone, table: Table) -> Where | None:
    if table.open_match is None or table.open_match.tablet.session.over:
        return None
    header, tablet = table.open_match
    seat = seat_of(phone.person, header, table.party)
    player = None if seat is None else tablet.session.players[seat]
    if player is None or player.mates or player.bot or player.away:
        return None
    return "tablet" if header.id in phone.on_tablet else "phone"
