"""What a room sees of the app around it, and what each device may be told of that."""

from dataclasses import replace
from typing import Protocol

from signaltable.core.turns import Turn
from signaltable.room.members import Members, Phone
from signaltable.room.snapshot import Elsewhere, Lobby, Snapshot, Standing
from signaltable.session.model import AnyMatchModel, MatchModel, Stop, TurnStatus
from signaltable.session.tablet import OpenMatch, PassAndPlay
from signaltable.storage.party import Party
from signaltable.storage.saves import SaveHeader
from signaltable.storage.stores import Stores


class Table(Protocol):
    @property
    def stores(self) -> Stores: ...

    @property
    def party(self) -> Party: ...

    @property
    def open_match(self) -> OpenMatch | None:
        """The match on screen or beneath it; never a practice."""

    def public_model(self) -> AnyMatchModel | None: ...

    def save_party(self, party: Party) -> None: ...

    def default_name(self, avatar: str) -> str: ...


def seat_of(person: str, header: SaveHeader, party: Party) -> int | None:
    seats = party.seated(header.players)
    return next(
        (seat for seat, people in enumerate(seats) if any(p and p.id == person for p in people)), None
    )


def phone_seats(members: Members, header: SaveHeader, party: Party) -> dict[int, Phone]:
    """The seats of a match that have a phone. A crew has none, since it confers over the tablet."""
    seats = {}
    by_person = {phone.person: phone for phone in members.phones if phone.person}
    for seat, (person, *mates) in enumerate(party.seated(header.players)):
        phone = person and not mates and by_person.get(person.id)
        if phone and header.id not in phone.on_tablet:
            seats[seat] = phone
    return seats


class Snapshots:
    """Each device's snapshot at one moment. Every secret that leaves the tablet passes through here."""

    def __init__(self, table: Table, members: Members, stop: Stop | None) -> None:
        self._table, self._members = table, members
        self._match = match = table.open_match
        self._public = table.public_model() if match else None
        party, stores = table.party, table.stores
        seats = phone_seats(members, match.header, party) if match else {}
        self._seats = {phone.key: seat for seat, phone in seats.items()}
        self._people = {person.id: person.player for person in party.people if not person.bot}
        self._lobby = Lobby(
            "visitor",
            party=tuple(self._people.values()),
            taken=tuple(person for person in self._people if members.phone_of(person)),
            match=match.header.id if match else "",
            stop=(match and match.tablet.stop) or stop,
            not_saving=stores.storage.failing,
            hints=match is not None and stores.settings.hints_in(match.header.game),
        )

    def of(self, key: str) -> tuple[Snapshot, Turn | None]:
        """Also returns the turn whose clock the device shows."""
        phone, match = self._members.phone(key), self._match
        if phone.removed and not phone.asks:
            return Snapshot(replace(self._lobby, standing="removed", match="")), None
        you = self._people.get(phone.person)
        standing: Standing = (
            "asking" if phone.asks else "member" if you else "refused" if phone.refused else "visitor"
        )
        lobby = replace(self._lobby, standing=standing, you=you)
        if match is None or self._public is None or phone.removed:
            return Snapshot(lobby), None
        tablet, seat = match.tablet, self._seats.get(key)
        if seat is not None and seat in tablet.session.phones:
            model, clocked = _phone_model(tablet, seat)
            return Snapshot.of(lobby, replace(model, best=self._public.best)), clocked
        if you:
            lobby = replace(lobby, elsewhere=self._elsewhere(phone, match))
        return Snapshot.of(lobby, replace(self._public, tab="")), tablet.turn if self._public.limit else None

    def _elsewhere(self, phone: Phone, match: OpenMatch) -> Elsewhere:
        seat = seat_of(phone.person, match.header, self._table.party)
        if seat is None:
            return "next_game"
        player = match.tablet.session.players[seat]
        return "away" if player.away else "bot" if player.bot else "crew" if player.mates else "tablet"


def _phone_model(tablet: PassAndPlay, holder: int) -> tuple[AnyMatchModel, Turn | None]:
    session = tablet.session
    own = next((turn for turn in session.turns if turn.actor == holder), None)
    turn = own or (session.turns[0].outline if session.turns else tablet.turn)
    first = session.turns[0] if session.turns else None
    # A seat on the tablet has a clock of its own, which stops whenever its screen is covered.
    is_shared = first is not None and (first.together or first.seat is None or session.is_on_phone(first))
    clocked = turn if turn.seconds and (own or is_shared) else None
    view = session.view(holder, turn, holder)
    status = TurnStatus(
        turn.key, seat=view.seat if own else None, actor=turn.actor, phones=tuple(sorted(session.phones))
    )
    model = MatchModel(
        session.game.name,
        session.players,
        view,
        None,
        status,
        view.seat,
        limit=turn.seconds if clocked else None,
        holder=holder,
    )
    return model, clocked
