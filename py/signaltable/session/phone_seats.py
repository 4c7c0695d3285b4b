"""The players on phones as a client of the runner: which of them are lost, and what is played for them."""

from contextlib import suppress
from dataclasses import replace

from signaltable.core.actions import Action, ComeBack
from signaltable.core.codec import Json, Malformed, decode
from signaltable.core.match import Match
from signaltable.core.turns import Viewpoint
from signaltable.core.units import SECOND, Milliseconds
from signaltable.session.model import AnyMatchModel
from signaltable.session.recorders import Recorder
from signaltable.session.runner import MatchRunner
from signaltable.session.waiting import Waiting

UNATTENDED_WAIT = Milliseconds(3 * SECOND)  # long enough to read the last count, and to look up


class PhoneSeats:
    def __init__(self, runner: MatchRunner, recorder: Recorder, seated: frozenset[int]) -> None:
        self._runner, self._recorder = runner, recorder
        self.seated = seated  # including those who have left, or whom a bot plays for
        self._heard: frozenset[int] = frozenset()
        self._set_excused(seated.intersection(recorder.progress.excused))
        runner.move_due = self._move_due
        runner.set_players(runner.match, seated)

    @property
    def playing(self) -> frozenset[int]:
        return self._runner.turns.phones

    def model_for(self, viewpoint: Viewpoint) -> AnyMatchModel:
        """The runner's model, with who is lost and, on a phone, the key of its cue."""
        model = self._runner.model_for(viewpoint)
        if not (self.playing and viewpoint.is_told_of_waits) or self._runner.match.over:
            return model
        lost = self._lost(self._excused)
        status = replace(
            model.status,
            waiting=model.status.waiting or (Waiting.FOR_PHONES if lost else None),
            lost=tuple(sorted(lost)),
            excused=tuple(sorted(self._excused - lost)),
            can_excuse_lost=self._can_excuse(lost),
            cue_key="" if viewpoint.holder is None else self._cue_key(viewpoint.holder),
        )
        return replace(model, status=status)

    def update(
        self, now: Milliseconds, seated: frozenset[int], heard: frozenset[int], waits: set[Waiting]
    ) -> None:
        """Let time pass. Then say who has a phone, whose is heard from, and what keeps all of them out."""
        runner = self._runner
        runner.tick(now)
        if (move := self._unattended_move()) and runner.clocks.shown >= UNATTENDED_WAIT:
            runner.play(move)
        if (seated, heard) != (self.seated, self._heard):
            self._seat(seated, heard)
        runner.set_waiting(Waiting.FOR_TABLET, Waiting.FOR_TABLET in waits)
        runner.set_waiting(Waiting.FOR_RELAY, Waiting.FOR_RELAY in waits and bool(self.playing))
        if not self._lost(self._excused):
            runner.set_waiting(Waiting.FOR_PHONES_OR_RESUME, False)

    def next_tick(self) -> int:
        return max(1, UNATTENDED_WAIT - self._runner.clocks.shown) if self._unattended_move() else SECOND

    def heard_from(self, player: int, turn_key: str, shown: int, draft: Json) -> None:
        """The phone has shown that turn for `shown` milliseconds, and any other not at all."""
        match = self._runner.match
        for turn in match.turns:
            if turn.actor == player:
                if draft is not None and turn.seat == player:
                    with suppress(Malformed):
                        self._runner.drafts.save(player, decode(match.game.draft_type, draft))
                self._runner.clocks.of(turn).settle(shown if turn.key == turn_key else 0)

    def excuse_lost(self) -> None:
        """Go on without the lost phones until they return."""
        if self._can_excuse(lost := self._lost(self._excused)):
            self._set_excused(self._excused | lost)
            self._runner.set_players(self._runner.match, self.seated)

    def stop_excusing(self, player: int) -> None:
        self._set_excused(self._excused - {player})

    def _set_excused(self, players: frozenset[int]) -> None:
        self._excused = players
        self._recorder.save_progress(replace(self._recorder.progress, excused=tuple(sorted(players))))

    def _seat(self, seated: frozenset[int], heard: frozenset[int]) -> None:
        runner, back = self._runner, self._excused - (seated - heard)
        for turn in runner.match.turns:
            if turn.actor not in heard:  # when it returns, it will say how much of this time it showed
                runner.clocks.of(turn).unsettled = 0
        for player in heard ^ self._heard:
            runner.set_present(Viewpoint(player, on_phone=True), player in heard)
        self.seated, self._heard = seated, heard
        self._set_excused(self._excused - back)
        runner.set_players(runner.match, seated)
        for player in sorted(back):
            if not runner.match.over:  # it is refused unless the stand-in made them leave
                runner.play(ComeBack(runner.match.turns[0].key, player))

    def _lost(self, excused: frozenset[int]) -> frozenset[int]:
        """Whether or not they have a turn now, which would tell who has confirmed or solved."""
        match = self._runner.match
        return frozenset(each for each in self.playing - self._heard if not _stand_in(match, each, excused))

    def _can_excuse(self, lost: frozenset[int]) -> bool:
        return bool(lost - self._lost(self._excused | lost))

    def _move_due(self, match: Match) -> Action | None:
        """A lost phone's turn is not skipped, or play going on without it would tell that it has solved."""
        if rules := match.game.phones:
            actors = {turn.actor for turn in match.turns}
            for player in sorted(self.seated & match.people):
                stand_in = _stand_in(match, player, self._excused) if player in actors else None
                may_skip = stand_in or player in self._heard
                if move := (rules.skip(match.state, player) if may_skip else None) or stand_in:
                    return move
        return None

    def _unattended_move(self) -> Action | None:
        match = self._runner.match
        is_unattended = self.playing == match.people and self._runner.clocks.table_is_seen
        return match.game.phones.unattended(match.state) if match.game.phones and is_unattended else None

    def _cue_key(self, player: int) -> str:
        match, simultaneous = self._runner.match, self._runner.turns.simultaneous
        if simultaneous:
            return simultaneous.public_turn.key if player in simultaneous.seats else ""
        turn = next((turn for turn in match.turns if turn.actor == player), None)
        return match.game.phones.cue_key(match.state, turn) if turn and match.game.phones else ""


def _stand_in(match: Match, player: int, excused: frozenset[int]) -> Action | None:
    # With everyone excused, the match would play itself.
    if match.game.phones and player in excused and match.people - excused:
        return match.game.phones.stand_in(match.state, player)
    return None
