"""The cards that a deal may draw from."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class CardPool:
    cards: tuple[str, ...]
    seen: tuple[str, ...] = ()  # dealt on this tablet since the deck last ran out, oldest first

    def fresh(self, rng: Random, count: int, dealt: Collection[str] = ()) -> list[str]:
        """Every unseen card, shuffled; if that is under `count`, topped up with those seen longest ago.

        Cards already `dealt` in this match come last of all, so they repeat only in a very short list.
        """
        age = {card: place for place, card in enumerate((*self.seen, *dealt))}
        cards = [card for card in self.cards if card not in age]
        oldest = sorted((card for card in self.cards if card in age), key=age.__getitem__)
        cards += oldest[: max(0, count - len(cards))]
        rng.shuffle(cards)
        return cards

    def after(self, dealt: Collection[str]) -> "CardPool":
        """The pool once `dealt` has been seen. One of its cards dealt twice means that it ran out.

        Whatever else has been seen keeps its age.
        """
        seen, own = [card for card in self.seen if card not in dealt], set(self.cards)
        if own.intersection(dealt, self.seen):
            # Only the older half becomes unseen again, so that the last game's cards do not come next.
            by_age = [card for card in seen if card in own]
            forgotten = set(by_age[: len(by_age) // 2])
            seen = [card for card in seen if card not in forgotten]
        return CardPool(self.cards, (*seen, *dealt))
