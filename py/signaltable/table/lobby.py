"""A game being set up: who will play, how, for how long, and whether it can start."""

from dataclasses import dataclass
from typing import Any

from signaltable import deck
from signaltable.core import codec
from signaltable.core.game import AnyGame
from signaltable.core.match import Match
from signaltable.core.players import Players
from signaltable.core.shoe import Shoe
from signaltable.table.device import Device
from signaltable.table.evening import Habits, read_options
from signaltable.table.memory import Memory
from signaltable.table.saves import Head, Save

WORDS_TAKEN = 200  # of a long list, enough for any match and its new deals


@dataclass(frozen=True)
class Lobby:
    game: AnyGame
    people: Players
    options: Any
    pace: float
    word_list: str
    words: tuple[str, ...]

    @staticmethod
    def of(game: AnyGame, people: Players, habits: Habits, memory: Memory) -> "Lobby":
        options = read_options(game, habits.options)
        if len(people) in game.heads:
            options = game.fit(options, people)
        words = memory.word_lists.words(habits.word_list) if habits.word_list else ()
        return Lobby(game, people, options, habits.pace, habits.word_list if words else "", words)

    @property
    def fits(self) -> bool:
        return len(self.people) in self.game.heads

    @property
    def minutes(self) -> int:
        return max(1, round(self.game.seconds(self.options, self.people) * self.pace / 60))

    @property
    def bars_bots(self) -> str | None:
        return self.game.bars_bots(self.options, bool(self.words))

    @property
    def obstacle(self) -> str | None:
        """Why the game cannot start."""
        if not self.fits:
            return "too_few" if len(self.people) < self.game.heads[0] else "too_many"
        if all(person.bot for person in self.people):
            return "no_people"
        if self.bars_bots and any(person.bot for person in self.people):
            return "no_bots"
        return "few_words" if 0 < len(self.words) < self.game.fewest_words else None

    def begin(self, memory: Memory, device: Device) -> Save:
        players = self.game.seat(self.options, self.people)
        match = Match.must_begin(self.game, players, self.options)
        head = Head(
            self.game.name,
            new_id(memory, device),
            device.today(),
            players,
            codec.encode(self.options),
            self.game.seconds(self.options, self.people),
            self.word_list,
            take_words(self.words, memory, device),
        )
        return Save.of(head, match)


def new_id(memory: Memory, device: Device) -> str:
    number = device.chance().getrandbits(48)
    while f"{number:012x}" in memory.archive:
        number += 1
    return f"{number:012x}"


def take_words(words: tuple[str, ...], memory: Memory, device: Device) -> tuple[str, ...]:
    by_card = {deck.word_card(word): word for word in words}
    cards = Shoe(tuple(by_card), memory.seen).fresh(device.chance(), WORDS_TAKEN)
    return tuple(by_card[card] for card in cards[:WORDS_TAKEN])
