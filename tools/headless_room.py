"""A headless tablet with its phones, on one network and one clock."""

import re
from typing import Self

from signaltable import games
from signaltable.core.turns import Tap
from signaltable.core.units import Milliseconds
from signaltable.room.guest import PREFIX, Guest
from signaltable.room.host import Room
from signaltable.room.models import GuestModel
from signaltable.storage.safe_storage import SafeStorage
from signaltable.ui.frame import Page
from signaltable.ui.room.guest import guest_page
from tools.headless import FakeStorage, HeadlessApp, controls_in
from tools.network import Network, Port


class HeadlessPhone:
    def __init__(self, board: "Board", link: str) -> None:
        self.storage, self.port = FakeStorage(), Port(board.network)
        self.asleep = False
        self._board, self._fragment = board, link[link.index("#") :]
        self.kill()

    def now(self) -> Milliseconds:
        """It has nothing to do with the tablet's."""
        return Milliseconds(self._board.time - self._loaded_at)

    def kill(self) -> None:
        self.port.close()
        self._loaded_at = self._board.time
        storage = SafeStorage(self.storage, PREFIX)
        storage.claim(0)
        self.guest = Guest(self._fragment, self.now, storage, self.port)
        self.guest.start()

    def send(self, action: str, arg: object = "", content: str = "") -> None:
        self.guest.tap(Tap(action, str(arg), content))
        self._board.network.deliver()

    def tap(self, action: str, arg: object = None, content: str = "") -> None:
        offered = [
            each for name, each in self.controls() if name == action and (arg is None or each == str(arg))
        ]
        assert offered, f"{self.screen} does not offer {action} {arg}"
        self.send(action, offered[0], content)

    def type_code(self, code: str) -> None:
        self.tap("code", content=code)
        self.tap("find-room")
        self._fragment = self.guest.fragment

    def controls(self) -> list[tuple[str, str]]:
        return controls_in(self.html)

    @property
    def model(self) -> GuestModel:
        return self.guest.model()

    @property
    def page(self) -> Page:
        return guest_page(self.model, self.guest.language or self._board.language)

    @property
    def html(self) -> str:
        return self.page.html

    @property
    def screen(self) -> str:
        return str(re.findall('data-screen="(.*?)"', self.html)[0])


class Board(HeadlessApp):
    """A tablet whose site has a relay. Waiting on it lets the network and the phones run too."""

    def __init__(self, language: str = "en", seed: int = 1) -> None:
        self.network = Network(seed)
        self.port = Port(self.network, lambda: self.shell.tick())
        self.phones: list[HeadlessPhone] = []
        super().__init__(seed=seed, language=language, transport=self.port)

    @property
    def room(self) -> Room:
        assert self.shell.rooms.room
        return self.shell.rooms.room

    def kill(self) -> None:
        self.port.close()
        super().kill()

    def send(self, action: str, arg: object = "", content: str | bytes = "") -> None:
        super().send(action, arg, content)
        self.network.deliver()

    def wait(self, milliseconds: int) -> None:
        end, network = self.time + milliseconds, self.network
        while True:
            self.shell.tick()
            awake = [phone.guest for phone in self.phones if not phone.asleep]
            for guest in awake:
                guest.tick()
            network.deliver()
            if self.time >= end:
                return
            # Events within a tenth of a second run together, which keeps long games quick to simulate.
            due = [self.shell.next_tick(), *(guest.next_tick() for guest in awake)]
            step = min(*due, (network.next_event or end) - self.time)
            self.time = network.time = min(end, self.time + max(step, 100))

    def scan(self, link: str = "") -> HeadlessPhone:
        self.phones.append(HeadlessPhone(self, link or self.room.model().link))
        self.network.deliver()
        return self.phones[-1]

    def invite(self, game: str, player_count: int, phones: int | None = None) -> Self:
        """Set-up, with the first `phones` people on phones; all of them unless it is given."""
        self.send("setup", game)
        self.send(games.action(game))
        for _ in range(len(self.party.people), player_count):
            self.tap("add", "")
        for _ in range(player_count, len(self.party.people)):
            self.send("remove", 0)
        self.tap("phones")
        for person in self.party.people[:phones]:
            self.scan().tap("claim", person.id)
        return self
