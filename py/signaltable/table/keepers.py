"""Where a sitting's cards come from and its progress goes: into the saves, or nowhere for a practice."""

from dataclasses import replace
from typing import Protocol

from signaltable import deck
from signaltable.core.actions import EndEarly, Leave
from signaltable.core.match import Match
from signaltable.core.shoe import Shoe
from signaltable.table.clock import SECOND
from signaltable.table.desk import Desk
from signaltable.table.device import Device
from signaltable.table.evening import Played
from signaltable.table.memory import Memory
from signaltable.table.saves import Save


class Keeper(Protocol):
    def advance(self, match: Match) -> Match:
        """Deal whatever is due, and save."""

    def keep(self, desk: Desk) -> None: ...


class SaveKeeper:
    def __init__(self, save: Save, memory: Memory, device: Device) -> None:
        self.save = save
        self._memory, self._device = memory, device
        self._cards = tuple(dict.fromkeys(map(deck.word_card, save.head.words))) or deck.card_ids()
        self._kept: Desk | None = None
        self._filed = False

    def advance(self, match: Match) -> Match:
        shoe = Shoe(self._cards, self._memory.seen)
        dealt = match.deal(shoe, self._device.chance())
        if len(dealt.log) > len(self.save.match.log):
            self.save = self.save.advanced(dealt)
            self._memory.slots.write(self.save)
        if cards := [card for outcome in dealt.log[len(match.log) :] for card in match.game.cards(outcome)]:
            self._memory.keep_seen(shoe.after(cards).seen)
        return dealt

    def keep(self, desk: Desk) -> None:
        if desk != self._kept or self._memory.vault.failing:  # one tap may offer the same desk thrice
            self._kept = desk
            self._memory.slots.write_desk(self.save.head, desk)
        if not desk.turn and not self._filed:
            self._filed = True
            if self.save.head.id not in self._memory.archive:
                self._file(desk.played // SECOND)

    def _file(self, seconds: int) -> None:
        memory, head, match = self._memory, self.save.head, self.save.match
        memory.archive.add(self.save, seconds)
        whole = not any(isinstance(action, EndEarly | Leave) for action in match.log)
        habits = memory.evening.habits(head.game).after(Played(head.options, head.estimate * whole, seconds))
        if record := match.game.record(match.state):
            habits = habits.with_record(*record)
        winners = [name for seat in match.game.winners(match.state) for name in head.players[seat].names]
        memory.keep_evening(
            replace(memory.evening, party=memory.evening.party.won(winners)).with_habits(habits)
        )
        if whole and head.game not in memory.settings.learnt:
            memory.keep_settings(replace(memory.settings, learnt=(*memory.settings.learnt, head.game)))


class PracticeKeeper:
    def __init__(self, device: Device) -> None:
        self._device = device

    def advance(self, match: Match) -> Match:
        return match.deal(Shoe(deck.card_ids()), self._device.chance())

    def keep(self, desk: Desk) -> None:
        """A practice is three minutes long, and must not take a real game's slot."""
