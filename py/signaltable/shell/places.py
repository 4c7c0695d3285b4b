"""The screens, as a closed set of types. Each holds its own form's contents, so leaving it drops them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from signaltable.core.import_report import Imported
from signaltable.shell.models import TransferModel
from signaltable.storage.past_games import ReplaySwap
from signaltable.storage.saves import Save
from signaltable.storage.settings import Settings

if TYPE_CHECKING:  # so that the start imports none of these
    from signaltable.session.open_match import OpenMatch, StoredMatch
    from signaltable.session.recorders import PracticeRecorder
    from signaltable.session.replay import MatchReplay
    from signaltable.shell.notices import AnyNotice
    from signaltable.shell.questions import Question
    from signaltable.shell.word_form import WordForm
    from signaltable.storage.contents import Contents
    from signaltable.storage.merging.people import SamePeople


@dataclass(frozen=True)
class Home:
    pass


@dataclass(frozen=True)
class NameField:
    """A name field that was typed in."""

    person: str  # the id
    text: str
    name_before: str
    typed_before: bool


@dataclass(frozen=True)
class Setup:
    game: str
    is_chosen: bool = False  # the host chose this way to play; until then, the way follows the party
    fields: tuple[NameField, ...] = ()
    expanded: str = ""  # the id of the person whose controls are shown
    shows_more: bool = False  # the options under More are open


@dataclass(frozen=True)
class CampaignMap:
    game: str
    chosen: str = ""  # the chapter that is shown; "" for the one that is next


@dataclass(frozen=True)
class WordLists:
    form: WordForm
    for_game: str | None = None  # the game whose set-up asked for a new list


@dataclass(frozen=True)
class Files:
    imported: Imported | None = None
    settings: Settings | None = None  # the imported file's, if they differ from this tablet's
    swap: ReplaySwap | None = None  # how its replays that had no room could replace some here
    pages: int = 1  # how much of the list of what is set aside is shown


@dataclass(frozen=True)
class Importing:
    """A file that has been checked, and waits for the host's word before anything is written."""

    contents: Contents
    same: SamePeople
    in_the_way: tuple[str, ...]  # the keys of the replays that must go for it
    expanded: str = ""  # the id of the newcomer whose choices are shown


@dataclass(frozen=True)
class Transfer:
    work: Iterator[TransferModel]  # a generator, which returns where to go next
    progress: TransferModel | None = None  # None until some is shown


@dataclass(frozen=True)
class Archive:
    pages: int = 1  # how much of the list is shown


@dataclass(frozen=True)
class Replay:
    save: Save
    replay: MatchReplay
    step: int
    seat: int | None = None
    tab: str = ""


@dataclass(frozen=True)
class Rules:
    game: str
    page: int = 0


@dataclass(frozen=True)
class Menu:
    newcomer: str = ""  # the name being typed for someone who joins the match
    joined: int | None = None  # the seat of someone who has just joined


@dataclass(frozen=True)
class DeviceSettings:
    pass


@dataclass(frozen=True)
class Phones:
    pass


@dataclass(frozen=True)
class Playing:
    open_match: StoredMatch


@dataclass(frozen=True)
class Practising:
    open_match: OpenMatch[PracticeRecorder]


@dataclass(frozen=True)
class Confirm:
    question: Question


@dataclass(frozen=True)
class Notice:
    notice: AnyNotice


InMatch: TypeAlias = Playing | Practising
Place: TypeAlias = (
    Home | Setup | WordLists | Files | Transfer | Archive | Replay | Rules | Menu | Phones | InMatch
    | Confirm | Notice | CampaignMap | Importing | DeviceSettings
)  # fmt: skip
