"""A match's only link to storage: where its moves go, and where its deals and bots' moves come from."""

from dataclasses import replace
from typing import Protocol

from signaltable import deck
from signaltable.core import codec
from signaltable.core.actions import Action
from signaltable.core.card_pool import CardPool
from signaltable.core.lesson import Lesson
from signaltable.core.match import Match
from signaltable.core.units import Seconds
from signaltable.session.device import Device
from signaltable.session.model import AnyMatchModel
from signaltable.storage import finishing
from signaltable.storage.practice import SavedPractice
from signaltable.storage.progress import TurnProgress
from signaltable.storage.saves import Save, SaveHeader
from signaltable.storage.stores import PRACTICE, Stores


class Recorder(Protocol):
    @property
    def progress(self) -> TurnProgress:
        """As last saved."""

    def deal_and_save(self, match: Match) -> Match:
        """Log every outcome of chance that is due, and save the log."""

    def bot_move(self, match: Match, seat: int) -> Action: ...

    def save_progress(self, progress: TurnProgress) -> None: ...

    def annotated(self, model: AnyMatchModel, match: Match) -> AnyMatchModel:
        """The model with what the match itself does not know."""

    def finish(self, played: Seconds) -> None:
        """Called once the match is over, and again whenever it is reopened."""


class StorageRecorder:
    def __init__(self, save: Save, stores: Stores, device: Device) -> None:
        self.save = save
        self.progress = stores.running.progress(save.header)
        self._stores, self._device = stores, device
        words = tuple(dict.fromkeys(map(deck.word_card, save.header.words)))
        self._cards = words or _without_avatars(deck.theme_cards(save.header.word_list), save.match)

    @property
    def header(self) -> SaveHeader:
        return self.save.header

    def deal_and_save(self, match: Match) -> Match:
        pool = CardPool(self._cards, self._stores.seen)
        dealt = match.deal(pool, self._device.chance())
        if len(dealt.log) > len(self.save.match.log):
            self.save = self.save.advanced(dealt)
            self._stores.running.write(self.save)
        if cards := [card for outcome in dealt.log[len(match.log) :] for card in match.game.cards(outcome)]:
            self._stores.save_seen(pool.after(cards).seen)
        return dealt

    def bot_move(self, match: Match, seat: int) -> Action:
        return match.bot_move(seat, self._device.chance())

    def annotated(self, model: AnyMatchModel, match: Match) -> AnyMatchModel:
        record = None if match.turns else match.game.outcome(match.state).record
        if record:
            best = self._stores.past.best(model.game, record[0])
            before = self._stores.past.best(model.game, record[0], without=self.save.ending)
            model = replace(model, best=best, best_before=before)
        return replace(model, exported=True) if self.progress.exported else model

    def save_progress(self, progress: TurnProgress) -> None:
        # An unchanged one is written only to retry the writes that failed.
        if progress != self.progress or self._stores.storage.failing:
            self.progress = progress
            self._stores.running.write_progress(self.header, progress)

    def finish(self, played: Seconds) -> None:
        finishing.finish(self.save, played, self._stores)

    def reload_progress(self) -> None:
        self.progress = self._stores.running.progress(self.header)

    def close(self) -> None:
        if self.save.match.over:
            finishing.release(self.save, self._stores)


class PracticeRecorder:
    """Deals by the lesson's script, and saves apart from the real games."""

    def __init__(self, lesson: Lesson, saved: SavedPractice, stores: Stores) -> None:
        self.lesson, self.saved, self.progress, self._stores = lesson, saved, saved.progress, stores

    def deal(self, match: Match) -> Match:
        while outcome := self.lesson.chance(match.state):
            match = match.must_play(outcome)
        return match

    def deal_and_save(self, match: Match) -> Match:
        match = self.deal(match)
        self.saved = replace(self.saved, log=codec.encode(match.log, tagged=True))
        self._stores.storage.store(PRACTICE, self.saved)
        return match

    def bot_move(self, match: Match, seat: int) -> Action:
        return self.lesson.tutor_move(match.state)

    def annotated(self, model: AnyMatchModel, match: Match) -> AnyMatchModel:
        missed, done = self.lesson.missed(match.state), self.lesson.done(match.state)
        if model.status.result_waits and (missed or done):
            return replace(model, status=replace(model.status, verdict="missed" if missed else "done"))
        return model

    def save_progress(self, progress: TurnProgress) -> None:
        self.progress = progress
        if progress.drafts != self.saved.progress.drafts:  # a practice has no clocks
            self.saved = replace(self.saved, progress=progress)
            self._stores.storage.store(PRACTICE, self.saved)

    def finish(self, played: Seconds) -> None:
        pass


def _without_avatars(cards: tuple[str, ...], match: Match) -> tuple[str, ...]:
    """A card that is also a player's avatar would be taken for that player."""
    avatars = {player.avatar for player in match.players}
    return tuple(card for card in cards if card not in avatars)
