"""What each device is told, and sending it what has changed."""

from collections.abc import Iterable
from dataclasses import replace

from signaltable.core import codec
from signaltable.core.turns import TABLE, Viewpoint
from signaltable.core.units import Milliseconds
from signaltable.room.gate import Allowance, Gate, Peer
from signaltable.room.members import Members, Phone
from signaltable.room.messages import Update
from signaltable.room.owner import RoomOwner, phone_seats, seat_of
from signaltable.room.snapshot import Elsewhere, Lobby, Snapshot, Standing
from signaltable.session.clocks import TimeLeft
from signaltable.session.model import AnyMatchModel
from signaltable.session.open_match import StoredMatch


class Snapshots:
    """Each device's snapshot at one revision. It picks the viewpoint, and the runner does the rest."""

    def __init__(self, owner: RoomOwner, members: Members, site: str = "") -> None:
        self._party, self._members, stores = owner.party, members, owner.stores
        self._match = owner.open_match
        header = self._match.recorder.header if self._match else None
        self._seats = phone_seats(members, header, self._party) if header else {}
        self._people = {person.id: person.player for person in self._party.people if not person.bot}
        wins = None if header else stores.past.wins(self._party)
        self._lobby = Lobby(
            "visitor",
            party=tuple(self._people.values()),
            taken=tuple(person for person in self._people if members.phone_of(person)),
            resting=tuple(person.id for person in self._party.people if person.resting),
            wins=() if wins is None else tuple(wins[person] for person in self._people),
            site=site,
            dark=owner.is_dark,
            match=header.id if header else "",
            not_saving=stores.storage.failing,
            hints=header is not None and stores.settings.hints_in(header.game),
        )
        self._models: dict[Viewpoint, AnyMatchModel] = {}

    def of(self, key: str) -> tuple[Snapshot, TimeLeft]:
        phone = self._members.phone(key)
        if phone.removed and not phone.asks:
            return Snapshot(replace(self._lobby, standing="removed", news=phone.news, match="")), TimeLeft()
        you = self._people.get(phone.person)
        standing: Standing = "asking" if phone.asks else "member" if you else "visitor"
        lobby = replace(
            self._lobby,
            standing=standing,
            you=you,
            can_rename=phone.person in phone.added,
            news="unlisted" if phone.person and not you else phone.news,
        )
        if self._match is None or phone.removed:
            return Snapshot(lobby), TimeLeft()
        open_match, seat = self._match, self._seats.get(key)
        viewpoint = Viewpoint(seat, on_phone=True) if seat in open_match.phones.playing else TABLE
        if you and viewpoint == TABLE:
            lobby = replace(lobby, elsewhere=self._elsewhere(phone, open_match))
        if viewpoint not in self._models:  # a device counts its seconds down itself
            self._models[viewpoint] = replace(open_match.model_for(viewpoint), seconds=None)
        return Snapshot(lobby, self._models[viewpoint]), open_match.time_left(viewpoint)

    def _elsewhere(self, phone: Phone, open_match: StoredMatch) -> Elsewhere:
        if not open_match.match.game.phones:
            return "no_phones"
        seat = seat_of(phone.person, open_match.recorder.header, self._party)
        if seat is None:
            return "resting" if phone.person in self._lobby.resting else "next_game"
        player = open_match.match.players_now[seat]
        return "away" if player.away else "bot" if player.bot else "crew" if player.mates else "tablet"


class Updates:
    def __init__(self, gate: Gate, app: str) -> None:
        self._gate, self._app = gate, app
        self._source: object = None  # what the snapshots were made from
        self._snapshots: Snapshots | None = None
        self._told: set[str] = set()  # the devices that have had theirs
        self._routine_answers = Allowance(per_second=2, burst=2)

    def release_routine_answers(self, peers: Iterable[Peer], now: Milliseconds) -> None:
        """An answer with no news waits for others, so that a full room needs few messages."""
        waiting = [peer for peer in peers if peer.answer_due == "soon"]
        if waiting and self._routine_answers.take(now):
            for peer in waiting:
                peer.answer_due = "now"

    def send(self, peers: Iterable[Peer], owner: RoomOwner, members: Members, site: str) -> None:
        """To those for whom something has changed, and those who are owed an answer now."""
        stores, match = owner.stores, owner.open_match
        played = (match, match.revision) if match else (len(stores.past.results), stores.past.resets)
        source = members, owner.party, stores.settings, stores.storage.failing, played
        if self._snapshots is None or source != self._source:
            self._source, self._snapshots, self._told = source, Snapshots(owner, members, site), set()
        encoded: dict[int, codec.Json] = {}
        updates = []
        for peer in peers:
            if peer.key in self._told and peer.sent and peer.answer_due != "now":
                continue
            self._told.add(peer.key)
            snapshot, (left, running) = self._snapshots.of(peer.key)
            if peer.answer_due == "now" or (snapshot, running) != (peer.sent, peer.running):
                phone, peer.running, peer.answer_due = members.phone(peer.key), running, ""
                update = self._next(peer, snapshot, encoded)
                update = replace(
                    update, handled=phone.handled, denial=phone.denial, left=left, running=running
                )
                updates.append((peer, update))
        self._gate.send(updates)

    def say_closed(self, peers: Iterable[Peer]) -> None:
        self._gate.send([(peer, self._next(peer, Snapshot(Lobby("closed")), {})) for peer in peers])

    def _next(self, peer: Peer, snapshot: Snapshot, encoded: dict[int, codec.Json]) -> Update:
        base = peer.version if peer.sent else 0
        changes = None if snapshot == peer.sent else snapshot.changes(peer.sent, encoded)
        peer.sent, peer.serial = snapshot, peer.serial + 1
        if changes is not None:
            peer.version += 1
        return Update(self._app, peer.stamp, peer.epoch, peer.serial, base, peer.version, changes)
