"""What the tablet does with a device's request: a claim to a name, or a move."""

from dataclasses import replace

from signaltable.core import codec
from signaltable.core.players import new_name_fault
from signaltable.room.members import Members, Phone
from signaltable.room.messages import Act, Claim, Denial
from signaltable.room.table import Table, phone_seats
from signaltable.storage.party import MOST_PLAYING, Party


def act(request: Act, phone: Phone, members: Members, table: Table) -> Denial | None:
    """Play the move if it is the phone's own. By the time this returns, it is saved."""
    if table.open_match is None or table.open_match.header.id != request.match:
        return "late"
    header, tablet = table.open_match
    session = tablet.session
    seat = next((s for s, p in phone_seats(members, header, table.party).items() if p.key == phone.key), None)
    try:
        action = codec.read_tagged(session.game.actions)(request.action)
    except codec.Malformed:
        return "late"
    if seat is None or seat not in session.phones:
        return "late"
    moves = len(session.match.log)
    if session.game.may_send(session.match.state, seat, action):
        tablet.play(action)
    return None if len(session.match.log) > moves else "late"


def claim(request: Claim, phone: Phone, members: Members, table: Table) -> tuple[Members, Denial | None]:
    party, name = table.party, request.name.strip()
    own = party.place_of(phone.person) if request.person == phone.person else None
    if own is not None:
        fault = new_name_fault(name, party.names_but(own))
        if not fault:
            table.save_party(party.changed(own, name=name, typed=True))
        return members, fault
    request = _resolved(Claim(request.person, name), party)
    if denial := _denial(request, party):
        return members, denial
    is_playing = table.open_match is not None and not table.open_match.tablet.session.over
    if is_playing or phone.removed or members.phone_of(request.person):
        return members.with_phone(replace(phone, asks=request, refused=False)), None
    # Nobody approved this phone, so a match that had begun without it keeps its secrets on the tablet.
    begun = tuple(
        header.id
        for header in (
            *table.stores.running.waiting().values(),
            *table.stores.running.parked_headers().values(),
        )
        if header
    )
    on_screen = table.open_match and table.open_match.header.id
    return grant(
        replace(phone, asks=request, on_tablet=tuple(each for each in begun if each != on_screen)),
        members,
        table,
    ), None


def grant(phone: Phone, members: Members, table: Table) -> Members:
    """Give the phone the name that it asks for, taking it from any other phone."""
    party = table.party
    request = _resolved(phone.asks or Claim(), party)
    if denial := _denial(request, party):
        return members.with_phone(replace(phone, asks=None, denial=denial))
    place = party.place_of(request.person)
    if place is None:
        party = party.joined(table.default_name)
        place = len(party.people) - 1
        table.save_party(party.changed(place, name=request.name, typed=True))
    elif party.people[place].resting and len(party.playing) < MOST_PLAYING:
        table.save_party(party.changed(place, resting=False))
    person = table.party.people[place].id
    if (other := members.phone_of(person)) and other.key != phone.key:
        members = members.with_phone(replace(other, person=""))
    return members.with_phone(replace(phone, person=person, asks=None, refused=False, removed=False))


def _resolved(request: Claim, party: Party) -> Claim:
    """Typing a name that is in the party asks for that person."""
    for person in party.people:
        if person.id == request.person or (
            not request.person and new_name_fault(request.name, [person.name]) == "taken"
        ):
            return Claim(person.id, person.name)
    return request


def _denial(request: Claim, party: Party) -> Denial | None:
    if request.person:
        place = party.place_of(request.person)
        return "taken" if place is None or party.people[place].bot else None
    return new_name_fault(request.name, ()) or (None if party.has_room else "party_full")
