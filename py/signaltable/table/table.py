"""The tablet as a whole: which screen is up, and which match is on it."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from signaltable import games
from signaltable.core.game import Lesson
from signaltable.table.clock import SECOND
from signaltable.table.device import Device
from signaltable.table.documents import Unreadable
from signaltable.table.keepers import SaveKeeper
from signaltable.table.lobby import Lobby
from signaltable.table.memory import Memory
from signaltable.table.party import Party, first_party
from signaltable.table.saves import Broken, Save
from signaltable.table.sitting import Sitting
from signaltable.table.stage import AnyStage
from signaltable.table.vault import Vault
from signaltable.table.word_lists import WordDraft

if TYPE_CHECKING:
    from signaltable.table.bundle import Imported
    from signaltable.table.replay import Replay


@dataclass(frozen=True)
class Place:
    """A screen, and what it is about: a game's name, a question to confirm, a cause."""

    name: str
    about: str = ""
    detail: str = ""


HOME, MATCH = Place("home"), Place("match")


class Table:
    def __init__(self, device: Device, vault: Vault) -> None:
        self.device = device
        self.memory = Memory(vault)
        self.places = [HOME]
        self.sitting: Sitting | None = None
        self.keeper: SaveKeeper | None = None  # None in a practice
        self.lessons: tuple[Lesson, ...] = ()  # of the practice: the one on screen and those to come
        self.replay: Replay | None = None
        self.typed: dict[int, str] = {}  # name fields as they stand, which may not be names yet
        self.opened: int | None = None  # the person whose controls are shown
        self.word_draft = WordDraft()
        self.imported: Imported | None = None
        self.bug = ""
        self._party: tuple[object, Party] | None = None

    @property
    def place(self) -> Place:
        return self.places[-1]

    @property
    def playing(self) -> Sitting | None:
        """The sitting, if it is what the screen shows."""
        return self.sitting if self.place == MATCH else None

    @property
    def party(self) -> Party:
        """With its default names in the present language. One tap asks for it many times."""
        stored = self.memory.evening.party, self.memory.settings.language
        if self._party is None or self._party[0] != stored:
            party = stored[0].renamed_by(self.name_of) if stored[0].sound() else first_party(self.name_of)
            self._party = stored, party
        return self._party[1]

    def name_of(self, avatar: str) -> str:
        return self.device.avatar_name(avatar, self.memory.settings.language)

    def lobby(self, game: str) -> Lobby:
        return Lobby.of(games.load(game), self.party.playing, self.memory.evening.habits(game), self.memory)

    def stage(self, *, public: bool = False) -> AnyStage:
        assert self.sitting
        stage = self.sitting.stage(public=public)
        record = self.sitting.game.record(self.sitting.match.state) if self.sitting.over else None
        return (
            replace(stage, best=dict(self.memory.evening.habits(stage.game).records).get(record[0]))
            if record
            else stage
        )

    def go(self, *places: Place) -> None:
        """Replace the whole way back. A match that is not on that way is put away."""
        if self.sitting:
            self.sitting.tick()
            self.sitting.on_screen = places[-1] == MATCH
            self.sitting.cover()
        if MATCH not in places:
            self._put_away()
        self.places, self.typed, self.opened = list(places), {}, None

    def open(self, place: Place) -> None:
        self.go(*self.places, place)

    def back(self) -> None:
        self.go(*(self.places[:-1] or [HOME]))

    def step_back(self) -> None:
        """The browser's Back, or Escape. It never leaves a match: it covers it."""
        if self.playing:
            self.look_away(hold=True)
        else:
            self.back()

    def reopen(self) -> None:
        """After a reload: back to the curtain of the game that was on screen."""
        game = self.memory.open_game
        if game in games.NAMES:
            self.resume(game)

    def load(self, game: str) -> Save | None:
        """The game's save. If there is something wrong with it, the screen says so instead."""
        try:
            return self.memory.slots.open(game)
        except Unreadable as error:
            kind = "newer" if error.cause == "newer" else "salvaged" if isinstance(error, Broken) else "lost"
            self.go(HOME, Place(kind, game))
            self.memory.keep_open(None)
            return None

    def resume(self, game: str) -> None:
        if save := self.load(game):
            self.sit(save, resumed=True)

    def sit(self, save: Save, *, resumed: bool) -> None:
        self.go(HOME)
        self.keeper = SaveKeeper(save, self.memory, self.device)
        desk = self.memory.slots.desk(save.head)
        self.memory.keep_open(save.head.game)
        self.sitting = Sitting(save.match, desk, self.keeper, self.device, resumed=resumed)
        self.places, self.lessons = [HOME, MATCH], ()

    def tick(self) -> None:
        if self.sitting and not self.memory.vault.displaced:
            self.sitting.tick()
            self.check_lesson()

    def next_tick(self) -> int:
        return self.sitting.next_tick() if self.sitting else SECOND

    def check_lesson(self) -> None:
        if self.lessons and (sitting := self.playing) and self.lessons[0].done(sitting.match.state):
            rest = self.lessons[1:]
            self.go(HOME, Place("lesson" if rest else "practised", sitting.game.name))
            self.lessons = rest

    def look_away(self, *, hold: bool) -> None:
        """The page lost focus, or (`hold`) cannot be seen at all."""
        self.tick()
        if self.sitting:
            self.sitting.hold(hold or self.sitting.held)

    def fail(self, bug: str) -> None:
        """After an unexpected error nothing in memory is trusted; the saves stay as they are."""
        self.sitting = self.keeper = self.replay = None
        self.places, self.bug = [HOME, Place("error", self.memory.open_game or "")], bug

    def _put_away(self) -> None:
        if self.sitting and self.keeper:
            head = self.keeper.save.head
            if self.sitting.over and self.memory.archive.is_safe(head.id):
                self.memory.slots.clear(head.game)
        if self.sitting:
            self.memory.keep_open(None)
            self.lessons = ()
        self.sitting = self.keeper = None
