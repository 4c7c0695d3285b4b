"""What the tablet does with a device's request: a claim to a name, or a move."""

from dataclasses import replace

from signaltable.core import codec
from signaltable.core.players import new_name_fault
from signaltable.core.turns import Viewpoint
from signaltable.room.members import Members, Phone
from signaltable.room.messages import Act, Claim, Denial
from signaltable.room.owner import RoomOwner, phone_seats
from signaltable.storage.party import MOST_PLAYING, Party


def act(request: Act, phone: Phone, members: Members, owner: RoomOwner) -> Denial | None:
    """Submit the move for the phone's own seat. By the time this returns, it is saved."""
    if (open_match := owner.open_match) is None:
        return "late"
    header = open_match.recorder.header
    seat = phone_seats(members, header, owner.party).get(phone.key)
    if header.id != request.match or seat is None:
        return "late"
    try:
        action = codec.read_tagged(open_match.match.game.actions)(request.action)
    except codec.Malformed:
        return "late"
    return "late" if open_match.submit(Viewpoint(seat, on_phone=True), action) else None


def claim(request: Claim, phone: Phone, members: Members, owner: RoomOwner) -> tuple[Members, Denial | None]:
    party, name = owner.party, request.name.strip()
    own = party.place_of(phone.person) if request.person == phone.person else None
    if own is not None:
        if phone.person not in phone.added:
            return members, "not_added"
        fault = new_name_fault(name, party.names_but(own))
        if not fault:
            owner.save_party(party.changed(own, name=name, typed=True))
        return members, fault
    request = _resolved(Claim(request.person, name), party)
    if denial := _denial(request, party, _unused_seat(phone, members, owner)):
        return members, denial
    if request.person and request.person == phone.person:  # it typed the name that it has
        return members, None
    is_playing = owner.open_match is not None and not owner.open_match.match.over
    if is_playing or phone.removed or members.phone_of(request.person):
        return members.with_phone(replace(phone, asks=request, news=None)), None
    # Nobody approved this phone, so a match that had begun without it keeps its secrets on the tablet.
    begun = tuple(header.id for header in owner.stores.running.headers())
    on_screen = owner.open_match and owner.open_match.recorder.header.id
    return grant(
        replace(phone, asks=request, on_tablet=tuple(each for each in begun if each != on_screen)),
        members,
        owner,
    ), None


def dismiss(phone: Phone, members: Members, owner: RoomOwner) -> Members:
    place = owner.party.place_of(phone.person)
    is_listed = place is not None and not owner.party.people[place].bot
    return members.with_phone(replace(phone, asks=None, news=None, person=phone.person if is_listed else ""))


def grant(phone: Phone, members: Members, owner: RoomOwner) -> Members:
    """Give the phone the name that it asks for, taking it from any other phone, or swapping the two."""
    party = owner.party
    request, unused = _resolved(phone.asks or Claim(), party), _unused_seat(phone, members, owner)
    if _denial(request, party, unused):
        return members.with_phone(replace(phone, asks=None, news="refused"))
    place = party.place_of(request.person)
    if place is None:
        party, place = (
            (party.joined(owner.default_name), len(party.people)) if unused is None else (party, unused)
        )
        owner.save_party(party.changed(place, name=request.name, typed=True))
        phone = replace(phone, added=(*phone.added, owner.party.people[place].id))
    elif party.people[place].resting and len(party.playing) < MOST_PLAYING:
        owner.save_party(party.changed(place, resting=False))
    person = owner.party.people[place].id
    if (other := members.phone_of(person)) and other.key != phone.key:
        if phone.person and other.asks and other.asks.person == phone.person:
            other = replace(other, person=phone.person, asks=None, on_tablet=())
        else:
            other = replace(other, person="", news="replaced")
        members = members.with_phone(other)
    return members.with_phone(replace(phone, person=person, asks=None, news=None, removed=False))


def _unused_seat(phone: Phone, members: Members, owner: RoomOwner) -> int | None:
    """The place of a default person whom a new name can replace; first the one that this phone has."""
    others = [other for other in members.phones if other.key != phone.key]
    used = owner.stores.ids_in_matches() | {other.person for other in others}
    used |= {other.asks.person for other in others if other.asks}
    people = owner.party.people
    unused = [
        place
        for place, person in enumerate(people)
        if not (person.typed or person.bot or person.resting or person.ids & used)
    ]
    return min(unused, key=lambda place: people[place].id != phone.person, default=None)


def _resolved(request: Claim, party: Party) -> Claim:
    """Typing a name that is in the party asks for that person."""
    for person in party.people:
        if person.id == request.person or (
            not request.person and new_name_fault(request.name, [person.name]) == "taken"
        ):
            return Claim(person.id, person.name)
    return request


def _denial(request: Claim, party: Party, unused_seat: int | None) -> Denial | None:
    if request.person:
        place = party.place_of(request.person)
        return "taken" if place is None or party.people[place].bot else None
    return new_name_fault(request.name, ()) or (
        None if party.has_room or unused_seat is not None else "party_full"
    )
