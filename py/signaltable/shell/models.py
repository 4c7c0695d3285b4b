"""All that `ui` is given: frozen data, with no way back to storage or to a match's secrets."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

from signaltable.core.actions import HostAction
from signaltable.core.faults import NameFault, SavingFault
from signaltable.core.import_report import Imported
from signaltable.core.outcome import Record, Records
from signaltable.core.players import Player, Players
from signaltable.core.units import Seconds
from signaltable.session.device import Features

if TYPE_CHECKING:  # so that the start imports none of these
    from signaltable.room.models import RoomModel
    from signaltable.session.model import AnyMatchModel
    from signaltable.shell.match_setup import MatchSetup
    from signaltable.shell.notices import AnyNotice
    from signaltable.shell.questions import Question
    from signaltable.shell.word_form import WordForm


class HomeModel(NamedTuple):
    party_size: int | None = None  # None until a party has been set up
    wins: tuple[tuple[Player, int], ...] = ()  # of those who have any, the most first
    waiting: tuple[str, ...] = ()  # the games with a match to continue
    set_aside: int = 0  # how many more matches wait under Export and import


class CampaignModel(NamedTuple):
    game: str
    records: Records
    open_chapters: tuple[str, ...]
    chosen: str
    waiting: str  # the chapter that can be continued, or ""
    today: str


class PersonRow(NamedTuple):
    player: Player
    text: str  # what the name field holds
    is_default: bool  # the name was not typed
    fault: NameFault | None
    resting: bool
    wins: int
    expanded: bool
    # Those from other tablets who are this person, with their wins.
    joined: tuple[tuple[Player, int], ...] = ()


class ListRow(NamedTuple):
    id: str
    name: str
    length: int


class SetupModel(NamedTuple):
    setup: MatchSetup
    rows: tuple[PersonRow, ...]
    can_add: bool
    word_lists: tuple[ListRow, ...]
    ways: tuple[MatchSetup, ...]  # every way to play this game, with its own options


class WordListsModel(NamedTuple):
    form: WordForm
    name_fault: NameFault | None
    lists: tuple[ListRow, ...]
    changing: str  # the name of the saved list that is being changed, if one is


class SetAsideRow(NamedTuple):
    key: str
    game: str | None = None  # None if not even that can be read
    date: str = ""
    players: Players = ()
    playable: bool = False
    has_result: bool = False  # the match has been played to an end too


class FilesModel(NamedTuple):
    imported: Imported | None
    offers_settings: bool
    set_aside: tuple[SetAsideRow, ...]
    more_set_aside: int
    replay_swap: tuple[int, int] | None  # how many of the file's replays could replace how many here
    not_saving: bool


class NewcomerRow(NamedTuple):
    player: Player
    games: int
    wins: int
    same_as: Player | None  # None for someone new
    choices: Players | None  # who else they could be; None while that is not shown


class ImportModel(NamedTuple):
    newcomers: tuple[NewcomerRow, ...]
    replays_going: int


TransferStage: TypeAlias = Literal["checking", "merging", "packing", "marking"]


class TransferModel(NamedTuple):
    stage: TransferStage
    percent: int  # of that stage

    @property
    def can_stop(self) -> bool:
        """True while nothing has been written."""
        return self.stage in ("checking", "packing")


class PastSeat(NamedTuple):
    title: str
    score: int
    won: bool


class PastGame(NamedTuple):
    id: str
    game: str
    date: str
    player_count: int
    seats: tuple[PastSeat, ...]
    seconds: Seconds
    has_replay: bool
    record: Record | None


class ArchiveModel(NamedTuple):
    games: tuple[PastGame, ...]
    unreadable: tuple[str, ...]  # ids
    earlier: int  # how many more games there are


class ReplayModel(NamedTuple):
    match: AnyMatchModel
    step: int
    last_step: int


class RulesModel(NamedTuple):
    game: str
    page: int


class NewcomersModel(NamedTuple):
    """Who can join the running match."""

    waiting: Players  # in the party, but not in the match
    can_add: bool
    typed: str
    fault: NameFault | None

    @property
    def is_ready(self) -> bool:
        return bool(self.typed.strip()) and not self.fault


class ClocksModel(NamedTuple):
    game: str
    tempo: str
    can_change: bool


class MenuModel(NamedTuple):
    table: AnyMatchModel
    offers: tuple[HostAction, ...]
    newcomers: NewcomersModel | None  # None if nobody can join
    joined: int | None  # the seat of someone who has just joined
    clocks: ClocksModel | None  # None if the match has none


class SettingsModel(NamedTuple):
    theme: str
    sound: bool
    hints: bool
    features: Features
    has_relay: bool


class PhonesModel(NamedTuple):
    """The room is in `PageModel`, since any screen may show a part of it."""


class PlayingModel(NamedTuple):
    match: AnyMatchModel
    ignoring_taps: bool
    hints: bool
    pupil: Any = None  # in a practice, the pupil's own view, for the coach


class ConfirmModel(NamedTuple):
    question: Question


class NoticeModel(NamedTuple):
    notice: AnyNotice


Model: TypeAlias = (
    HomeModel | SetupModel | WordListsModel | FilesModel | ArchiveModel | ReplayModel | RulesModel
    | MenuModel | PhonesModel | PlayingModel | ConfirmModel | NoticeModel | TransferModel | CampaignModel
    | ImportModel | SettingsModel
)  # fmt: skip


RoomOffer: TypeAlias = Literal["join", "expired"]
"""On a site with a relay and no open room: another's can be joined, or the last one has just expired."""


class PageModel(NamedTuple):
    content: Model
    game: str  # the game that the screen is about, which gives it its colours; "" for none
    not_saving: SavingFault | None
    room: RoomModel | None = None
    room_offer: RoomOffer | None = None
