"""The people of the evening, in seating order. One list serves every game."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from signaltable.core.players import AVATARS, Player, Players, Strength, name_fault

LARGEST = 12
FIRST_SIZE = 4

Namer: TypeAlias = Callable[[str], str]


@dataclass(frozen=True)
class Person:
    name: str
    avatar: str
    typed: bool = False  # otherwise the name follows the avatar and the language
    bot: Strength | None = None
    resting: bool = False  # sits this game out
    wins: int = 0

    @property
    def player(self) -> Player:
        return Player(self.name, self.avatar, self.bot)


@dataclass(frozen=True)
class Party:
    people: tuple[Person, ...] = ()

    @property
    def playing(self) -> Players:
        return tuple(person.player for person in self.people if not person.resting)

    def is_valid(self) -> bool:
        names = [person.name for person in self.people]
        return 0 < len(names) <= LARGEST and not any(name_fault(n, names[:i]) for i, n in enumerate(names))

    def changed(self, place: int, **changes: Any) -> "Party":
        return Party(
            (*self.people[:place], replace(self.people[place], **changes), *self.people[place + 1 :])
        )

    def joined(self, namer: Namer, bot: Strength | None = None) -> "Party":
        if len(self.people) >= LARGEST:
            return self
        avatar = self._free_avatar(AVATARS, namer)
        return Party((*self.people, Person(self._default_name(avatar, namer), avatar, bot=bot)))

    def without(self, place: int) -> "Party":
        return Party(self.people[:place] + self.people[place + 1 :]) if len(self.people) > 1 else self

    def moved(self, place: int, step: int) -> "Party":
        people, other = list(self.people), (place + step) % len(self.people)
        people[place], people[other] = people[other], people[place]
        return Party(tuple(people))

    def next_avatar(self, place: int, namer: Namer) -> "Party":
        person = self.people[place]
        start = AVATARS.index(person.avatar) if person.avatar in AVATARS else 0
        avatar = self._free_avatar(AVATARS[start:] + AVATARS[:start], namer)
        name = person.name if person.typed else self._default_name(avatar, namer)
        return self.changed(place, avatar=avatar, name=name)

    def renamed_by(self, namer: Namer) -> "Party":
        """Default names in another language, where nobody has typed that name."""
        party = self
        for place, person in enumerate(self.people):
            name = person.name if person.typed else namer(person.avatar)
            if name != person.name and not name_fault(name, party.names_but(place)):
                party = party.changed(place, name=name)
        return party

    def won(self, names: Collection[str]) -> "Party":
        return Party(tuple(replace(p, wins=p.wins + 1) if p.name in names else p for p in self.people))

    def resting(self, names: Collection[str]) -> "Party":
        return Party(tuple(replace(p, resting=True) if p.name in names else p for p in self.people))

    def names_but(self, place: int | None = None) -> list[str]:
        return [person.name for index, person in enumerate(self.people) if index != place]

    def _free_avatar(self, order: tuple[str, ...], namer: Namer) -> str:
        free = [avatar for avatar in order if all(person.avatar != avatar for person in self.people)]
        return next((avatar for avatar in free if not name_fault(namer(avatar), self.names_but())), free[0])

    def _default_name(self, avatar: str, namer: Namer) -> str:
        names = (namer(avatar), *(f"{namer(avatar)} {number}" for number in range(2, LARGEST + 2)))
        return next(name for name in names if not name_fault(name, self.names_but()))


def first_party(namer: Namer) -> Party:
    party = Party()
    for _ in range(FIRST_SIZE):
        party = party.joined(namer)
    return party
