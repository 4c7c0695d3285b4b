"""What a room sees of the app around it, and who sits where in its match."""

from typing import Protocol

from signaltable.room.members import Members
from signaltable.session.open_match import StoredMatch
from signaltable.storage.party import Party
from signaltable.storage.saves import SaveHeader
from signaltable.storage.stores import Stores


class RoomOwner(Protocol):
    @property
    def stores(self) -> Stores: ...

    @property
    def party(self) -> Party: ...

    @property
    def open_match(self) -> StoredMatch | None:
        """The match on screen or beneath it; never a practice."""

    @property
    def is_dark(self) -> bool:
        """The theme on screen."""

    def save_party(self, party: Party) -> None: ...

    def default_name(self, avatar: str) -> str: ...


def seat_of(person: str, header: SaveHeader, party: Party) -> int | None:
    seats = party.seated(header.players)
    return next(
        (seat for seat, people in enumerate(seats) if any(p and p.id == person for p in people)), None
    )


def phone_seats(members: Members, header: SaveHeader, party: Party) -> dict[str, int]:
    """By its key, each phone's seat in a match. A crew has no phone, since it confers over the tablet."""
    seats = {}
    by_person = {phone.person: phone for phone in members.phones if phone.person}
    for seat, (person, *mates) in enumerate(party.seated(header.players)):
        phone = person and not mates and by_person.get(person.id)
        if phone and header.id not in phone.on_tablet:
            seats[phone.key] = seat
    return seats
