"""Playing in a room by taps, with no page drawn."""

from app.tablets import go
from signaltable import games
from signaltable.core import codec
from signaltable.room import bundle, messages
from signaltable.room.link import Link
from signaltable.room.messages import Act, Ping
from tools.headless_room import Board
from tools.network import SeededLibraries

PULSE, CONTACT, OPEN_TABLE = "pulse_trail", "first_contact", "open_table"
WITH_PHONES = [name for name in games.REGISTER if games.load(name).phones]
WITHOUT_PHONES = [name for name in games.REGISTER if name not in WITH_PHONES]


def invited(game, player_count=4, phones=None, seed=1):
    """One tap before the start. A campaign's map has no party, so its room is opened in its game's set-up."""
    if not games.load(game).campaign:
        return Board(seed=seed).invite(game, player_count, phones)
    board = go(Board(seed=seed).invite(games.base(game), player_count, phones), "home")
    board.set_up(game)
    return board


def started(game=PULSE, player_count=4, phones=None, *options, seed=1):
    board = invited(game, player_count, phones, seed)
    for option in (*options, ("start",)):
        board.tap(*option)
    return board


def roles(board):
    """The Operator's phone, and the Analysts' in turn order."""
    state = board.match.state
    return board.phones[state.round.operator], [board.phones[seat] for seat in state.analysts]


def analysing(player_count=4, *options):
    board = started(PULSE, player_count, None, *options)
    operator, analysts = roles(board)
    operator.tap("packet", 0)
    operator.tap("confirm")
    return board, operator, analysts


def attempt(board, phone, right=False):
    route, draft = board.match.state.round.route, phone.model.match.draft
    wrong = route[::-1] if draft.last != route[::-1] else (*route[1:], route[0])
    for card in (*draft.cards, *(route if right and draft.last != route else wrong)):
        phone.tap("card", card)
    phone.tap("confirm")


def taps_for(model, state, rng):
    """The taps of a move on this screen, whether it is a phone's or the tablet's."""
    view, draft = model.view, model.draft
    if model.game == PULSE:
        if not view.my_turn:
            return [("ready", ""), ("reveal", ""), ("continue", "")] if model.seat is None else []
        if view.phase != "attempt":
            return (
                [("packet", rng.randrange(3)), ("confirm", "")] if view.phase == "choose" else [("pass", "")]
            )
        route = state.round.route if rng.random() < 0.5 else rng.sample(range(6), 4)
        route = route[::-1] if tuple(route) == draft.last else route
        return [*(("card", card) for card in (*draft.cards, *route)), ("confirm", "")]
    if model.game == OPEN_TABLE:
        route = state.round.route if rng.random() < 0.4 else rng.sample(range(6), 4)
        laying = [
            ("drop", f"{n}:{place}") for place, n in enumerate(rng.sample(range(6), rng.choice((3, 4))))
        ]
        return {
            "opine": [*laying, ("confirm", "")] if view.hand else [],
            "choose": [("packet", rng.randrange(3)), ("confirm", "")] if model.seat is not None else [],
            "clues": [("ready", "")],
            "attempt": [*(("card", card) for card in (*draft.cards, *route)), ("confirm", "")],
            "call": [("call", rng.randrange(5)), ("confirm", "")],
        }.get(view.phase, [("continue", "")])
    free = [cell for cell in view.cells if view.markers[cell] is None and cell not in draft.cells]
    trait = ("trait", rng.choice(view.traits))
    if view.signs and isinstance(view.seat, int) and rng.random() < (0.2 if view.task else 0.03):
        sign = rng.randrange(len(view.signs))
        return [("sign", sign), ("pin", f"{sign}:{trait[1]}")]
    wanted = state.wanted(state.mover) if state.phase == "vote" and rng.random() < 0.6 else free
    return {
        "question": [("cell", rng.choice(free)), ("confirm", "")],
        "answer": [trait, ("confirm", "")],
        "message": [trait, ("confirm", "")],
        "vote": [("cell", rng.choice(wanted)), ("confirm", "")],
        "open": [("open", "")],
        "check": [("done", "")],
        "last_look": [("done", "")],
    }.get(view.task, [])


class Forger:
    """A device that has the link and sends whatever it likes; with `phone`, under that phone's own key."""

    def __init__(self, board, phone=None, secret=None):
        self.board, self.link = board, Link.parse("#" + board.room.model().link.partition("#")[2])
        self.libraries = SeededLibraries(board.network.rng)
        if phone:
            secret = bytes.fromhex(phone.guest._client._identity.secret)
            phone.asleep = True
        secret = secret or self.libraries.random(32)
        self.public, self.shared = (
            self.libraries.public_key(secret),
            self.libraries.shared_key(self.link.tablet, secret),
        )
        self.stamp = self.number = 10**12
        self._read, self._updates = 0, []

    def seal(self, plain):
        return self.public + self.libraries.seal(self.shared, plain)

    def publish(self, message):
        self.board.network.publish(self.link.to_tablet, message)
        self.board.network.deliver()

    def ping(self, request=None, **changes):
        self.stamp, self.number = self.stamp + 1, self.number + 1
        epoch = next((update["epoch"] for update in reversed(self.updates())), "")
        fields = {"app": "1", "token": self.link.token.hex(), "stamp": self.stamp, "epoch": epoch} | changes
        return self.seal(messages.pack(Ping(**fields, version=0, number=self.number, request=request)))

    def act(self, action):
        self.publish(
            self.ping(
                Act(self.board.shell.context.open_match.recorder.header.id, codec.encode(action, tagged=True))
            )
        )

    def updates(self):
        plain, sent = [], self.board.network.sent
        for topic, message in sent[self._read :]:
            if topic == self.link.to_device(self.public):
                plain.append(self.libraries.unseal(self.shared, message))
            elif topic == self.link.to_all and (part := bundle.part_for(self.public, message)):
                plain.append(bundle.decompress(self.libraries.unseal(self.shared, part)))
        self._read, self._updates = len(sent), [*self._updates, *map(messages.unpack, plain)]
        return self._updates
