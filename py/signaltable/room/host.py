"""An open room, on the tablet: it connects every phone and spectator to the open match."""

from collections.abc import Callable
from dataclasses import replace

from signaltable.core.units import Milliseconds
from signaltable.room import overview, requests, typed_code
from signaltable.room.gate import Gate, Peer
from signaltable.room.invitation import invitation
from signaltable.room.link import NAME_SIZE, TOKEN_SIZE, Link
from signaltable.room.members import USE_NOTED_EVERY, Members, Phone
from signaltable.room.messages import SILENT_AFTER, Act, Claim, Dismiss, Ping, Shown
from signaltable.room.models import Invitation, RoomModel, RoomState
from signaltable.room.owner import RoomOwner, phone_seats
from signaltable.room.transport import KEY_SIZE, LARGEST_MESSAGE, Connection, Libraries, RelayFault, Transport
from signaltable.room.updates import Updates
from signaltable.session.waiting import Waiting
from signaltable.storage.saves import SaveHeader
from signaltable.storage.stores import ROOM


class Room:
    def __init__(
        self,
        members: Members,
        transport: Transport,
        now: Callable[[], Milliseconds],
        owner: Callable[[], RoomOwner],
    ) -> None:
        self.members = members
        self._transport, self._now, self._owner = transport, now, owner
        self._gate: Gate | None = None
        self._updates: Updates | None = None
        self._connection: Connection | None = None
        self._state: RoomState = "connecting"
        self._sites, self._can_share = transport.sites, transport.can_share
        self._invite: Callable[[str], Invitation] = lambda _site: Invitation()
        self._stopped = self._hidden = self._looked_for_update = False

    def start(self) -> None:
        self._save(self.members)
        self._transport.load(self._connect)

    def stop(self) -> None:
        """Disconnect, and leave the room stored."""
        self._stopped = True
        if self._connection:
            self._connection.close()

    def close(self) -> None:
        if self._updates:
            self._updates.say_closed(self._peers)
        self.stop()
        self._owner().stores.storage.remove(ROOM)
        if open_match := self._owner().open_match:
            open_match.phones.update(self._now(), seated=frozenset(), heard=frozenset(), waits=set())

    def seats(self, header: SaveHeader) -> frozenset[int]:
        return frozenset(phone_seats(self.members, header, self._owner().party).values())

    def set_hidden(self, hidden: bool) -> None:
        self._hidden = hidden

    def sync(self) -> None:
        """Tell the match who is on a phone, and send every device whatever has changed for it."""
        self._update_seats()
        now = self._now()
        peers = [peer for peer in self._peers if peer.answer_due or now - peer.heard_at < SILENT_AFTER]
        if self._updates:
            self._updates.release_routine_answers(peers, now)
        self._send(peers)

    # The host's taps.

    def allow(self, key: str) -> None:
        phone = self.members.phone(key)
        if phone.asks:
            self._save(requests.grant(replace(phone, on_tablet=()), self.members, self._owner()))

    def refuse(self, key: str) -> None:
        if self.members.phone(key).asks:
            self._change(self.members.phone(key), asks=None, news="refused")

    def remove(self, person: str) -> None:
        if phone := self.members.phone_of(person):
            self._change(phone, person="", asks=None, removed=True, news="removed")

    def move(self, person: str, *, to_tablet: bool) -> None:
        phone, open_match = self.members.phone_of(person), self._owner().open_match
        if phone and open_match:
            match_id = open_match.recorder.header.id
            others = tuple(each for each in phone.on_tablet if each != match_id)
            self._change(phone, on_tablet=(*others, match_id) if to_tablet else others)

    def use_next_site(self) -> None:
        following = (self._sites.index(self._site) + 1) % len(self._sites)
        self._save(replace(self.members, site=self._sites[following]))

    def model(self) -> RoomModel:
        now, peers = self._now(), list(self._gate.peers.values()) if self._gate else []
        other_version = any(peer.other_version and now - peer.heard_at < SILENT_AFTER for peer in peers)
        room = RoomModel(
            self._state, self._invite(self._site), len(self._sites) > 1, other_version=other_version
        )
        return overview.with_devices(room, self.members, self._connected, self._owner())

    # The relay.

    @property
    def _site(self) -> str:
        return self.members.site if self.members.site in self._sites else self._sites[0]

    @property
    def _is_inactive(self) -> bool:
        return self._stopped or self._owner().stores.storage.displaced

    @property
    def _peers(self) -> list[Peer]:
        return [peer for peer in self._gate.peers.values() if not peer.other_version] if self._gate else []

    @property
    def _connected(self) -> set[str]:
        now = self._now()
        return {peer.key for peer in self._peers if peer.is_connected(now) and self._state == "open"}

    def _update_seats(self) -> dict[str, int]:
        """Return the phones' seats."""
        owner = self._owner()
        if (open_match := owner.open_match) is None:
            return {}
        header, connected = open_match.recorder.header, self._connected
        seats = phone_seats(self.members, header, owner.party) if open_match.match.game.phones else {}
        heard = frozenset(seat for key, seat in seats.items() if key in connected)
        waits = {Waiting.FOR_TABLET} if self._hidden else set()
        if self._state != "open":
            waits.add(Waiting.FOR_RELAY)
        open_match.phones.update(self._now(), frozenset(seats.values()), heard, waits)
        return seats

    def _connect(self, libraries: Libraries | None) -> None:
        if self._stopped:
            return
        if libraries is None:
            self._state = "failed"
            return
        if not self.members.secret:
            secret, name, token = (libraries.random(size).hex() for size in (KEY_SIZE, NAME_SIZE, TOKEN_SIZE))
            self._save(replace(self.members, secret=secret, name=name, token=token))
        key, topic, token_bytes = map(
            bytes.fromhex, (self.members.secret, self.members.name, self.members.token)
        )
        link = Link(topic, libraries.public_key(key), token_bytes)
        self._invite = lambda site: invitation(link, site, libraries, self._can_share)
        channel = typed_code.channel(typed_code.code_of(link, libraries), libraries)

        def heard(topic: str, message: bytes) -> None:
            if self._is_inactive:
                return
            if topic == channel.questions:
                gate.answer_code(channel, message, self._now())
            else:
                self._heard(gate, message)

        topics = link.to_tablet, channel.questions
        self._connection = self._transport.connect(topics, heard, self._relay_changed, LARGEST_MESSAGE)
        gate = self._gate = Gate(link, key, self._transport.app_version, libraries, self._connection)
        self._updates = Updates(gate, self._transport.app_version)

    def _relay_changed(self, fault: RelayFault | None) -> None:
        if not self._is_inactive:
            self._state = fault or "open"
            self.sync()

    def _heard(self, gate: Gate, message: bytes) -> None:
        members = [phone.key for phone in self.members.phones if phone.person]
        admitted = gate.admit(message, members, self._now())
        if admitted is None:
            if not self._looked_for_update and any(peer.other_version for peer in gate.peers.values()):
                self._looked_for_update = True
                self._transport.look_for_update()
            return
        peer, ping = admitted
        self._update_seats()  # first, in case the silence that this ping ends was a loss
        if ping.epoch == peer.epoch:
            peer.heard_at, peer.knows_epoch = self._now(), True
            self._handle(ping, self.members.phone(peer.key))
            # After the move, which may have been confirmed in time and delayed past the deadline.
            seat, open_match = self._update_seats().get(peer.key), self._owner().open_match
            if open_match and seat is not None:
                shown = ping.shown if ping.shown.match == open_match.recorder.header.id else Shown()
                open_match.phones.heard_from(seat, shown.turn, shown.time, ping.draft)
            if abs((date := self._transport.date()) - self.members.last_used) >= USE_NOTED_EVERY:
                self._save(replace(self.members, used_at=date))
        # Only the sender is answered now; the tick that follows tells the others.
        if (ping.epoch, ping.version) != (peer.epoch, peer.version):
            peer.sent = None
        is_routine = peer.sent and not (ping.request or peer.answer_due)
        peer.answer_due = "soon" if is_routine else "now"
        self._send([peer])

    def _handle(self, ping: Ping, phone: Phone) -> None:
        if ping.request is None or ping.number <= phone.handled:
            return
        if isinstance(ping.request, Act):
            if not phone.person:
                return
            members, denial = self.members, requests.act(ping.request, phone, self.members, self._owner())
        elif isinstance(ping.request, Claim):
            members, denial = requests.claim(ping.request, phone, self.members, self._owner())
        elif isinstance(ping.request, Dismiss):
            members, denial = requests.dismiss(phone, self.members, self._owner()), None
        else:
            members, denial = self.members.with_phone(replace(phone, person="", asks=None)), None
        self._save(members.with_phone(replace(members.phone(phone.key), handled=ping.number, denial=denial)))

    def _send(self, peers: list[Peer]) -> None:
        """While the relay is busy, changes gather here into one message instead of queuing there."""
        if self._updates and self._connection and peers and not self._connection.is_busy:
            self._updates.send(peers, self._owner(), self.members, self._site)

    def _change(self, phone: Phone, **changes: object) -> None:
        self._save(self.members.with_phone(replace(phone, **changes)))  # type: ignore[arg-type]

    def _save(self, members: Members) -> None:
        self.members = members
        members.save(self._owner().stores.storage)
