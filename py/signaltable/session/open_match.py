"""The match that is open: its runner, joined to its two clients. The shell and the room hold only this."""

from typing import Generic, TypeAlias, TypeVar

from signaltable.core.actions import Action, Refusal
from signaltable.core.match import Match
from signaltable.core.turns import Viewpoint
from signaltable.core.units import Milliseconds, seconds_left
from signaltable.session.clocks import TimeLeft
from signaltable.session.model import AnyMatchModel
from signaltable.session.phone_seats import PhoneSeats
from signaltable.session.recorders import PracticeRecorder, Recorder, StorageRecorder
from signaltable.session.runner import MatchRunner
from signaltable.session.tablet import Tablet

AnyRecorder = TypeVar("AnyRecorder", bound=Recorder)


class OpenMatch(Generic[AnyRecorder]):
    def __init__(
        self,
        match: Match,
        recorder: AnyRecorder,
        now: Milliseconds,
        *,
        resumed: bool,
        with_phones: frozenset[int] = frozenset(),
    ) -> None:
        self.recorder = recorder
        self._runner = runner = MatchRunner(match, recorder, now)
        self.phones = PhoneSeats(runner, recorder, with_phones)
        is_practice = isinstance(recorder, PracticeRecorder)
        self.tablet = Tablet(runner, self.phones, resumed=resumed, is_practice=is_practice)

    @property
    def match(self) -> Match:
        return self._runner.match

    @property
    def revision(self) -> int:
        """Rises whenever anything but a clock has changed, on any screen."""
        return self._runner.revision + self.tablet.revision

    def model_for(self, viewpoint: Viewpoint) -> AnyMatchModel:
        """Spectators see the table as the tablet has it, with its tab and its draft."""
        return self.phones.model_for(viewpoint) if viewpoint.on_phone else self.tablet.model(viewpoint)

    def time_left(self, viewpoint: Viewpoint) -> TimeLeft:
        return self._runner.clocks.time_left(viewpoint)

    def submit(self, viewpoint: Viewpoint, action: Action) -> Refusal[str] | None:
        return self._runner.submit(viewpoint, action)

    def rename(self, match: Match) -> None:
        """Go on with the same match at the same move, under its people's new names."""
        self._runner.set_players(match, self.phones.seated)

    def next_tick(self) -> Milliseconds:
        return Milliseconds(min(self._runner.next_tick(), self.tablet.next_tick(), self.phones.next_tick()))

    def fingerprint(self) -> object:
        """Changes whenever the tablet's page does."""
        seconds = seconds_left(self.time_left(self.tablet.viewpoint).left)
        return self.revision, seconds, self.tablet.ignoring_taps


StoredMatch: TypeAlias = OpenMatch[StorageRecorder]
"""Any open match but a practice."""
