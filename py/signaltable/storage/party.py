"""The people of the evening, in seating order. One list serves every game."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Any, TypeAlias

from signaltable.core.ids import new_id
from signaltable.core.players import AVATARS, Player, Players, Strength, free_name, name_fault, new_name_fault

MOST_PLAYING = 12
LARGEST = len(AVATARS)  # with those who sit out, so that two full parties can be merged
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
    id: str = ""
    other_ids: tuple[str, ...] = ()  # the ids that other tablets gave to the same person
    old_name: str = ""  # in the saves of version 1, which have no ids
    won: tuple[str, ...] = ()  # the matches behind `wins`; version 1 did not record them all

    @property
    def player(self) -> Player:
        return Player(self.name, self.avatar, self.bot, id=self.id)

    @property
    def ids(self) -> frozenset[str]:
        return frozenset((self.id, *self.other_ids))


@dataclass(frozen=True)
class Party:
    people: tuple[Person, ...] = ()

    @property
    def playing(self) -> Players:
        return tuple(person.player for person in self.people if not person.resting)

    @property
    def has_room(self) -> bool:
        return len(self.playing) < MOST_PLAYING and len(self.people) < LARGEST

    def is_valid(self) -> bool:
        names = [person.name for person in self.people]
        return 0 < len(names) <= LARGEST and not any(name_fault(n, names[:i]) for i, n in enumerate(names))

    def with_ids(self, rng: Random) -> "Party":
        """The party with a new id for everyone who has none of their own."""
        party = self
        for place, person in enumerate(self.people):
            if not person.id or any(other.id == person.id for other in self.people[:place]):
                party = party.changed(place, id=new_id(rng, [other.id for other in party.people]))
        return party

    def place_of(self, person_id: str) -> int | None:
        return next((place for place, person in enumerate(self.people) if person_id in person.ids), None)

    @lru_cache(maxsize=4)  # noqa: B019 (a room asks at every message, and a party is small)
    def seated(self, players: Players) -> tuple[tuple[Person | None, ...], ...]:
        """For each seat of a match, its people as they are now; None for one who has been removed."""
        names = {name for player in players for name in player.names}

        def person(person_id: str, name: str, avatar: str) -> Person | None:
            if person_id:
                return next((each for each in self.people if person_id in each.ids), None)
            # A save of version 1 has no ids, and that version may have renamed the person since.
            likeliest = (
                *(each for each in self.people if each.old_name == name),
                *(each for each in self.people if each.name == name),
                *(
                    each
                    for each in self.people
                    if each.avatar == avatar and each.old_name not in {"", *names}
                ),
            )
            return next(iter(likeliest), None)

        return tuple(
            tuple(
                person(person_id, name, player.avatar if name == player.name else "")
                for person_id, name in zip(player.ids, player.names, strict=True)
            )
            for player in players
        )

    def changed(self, place: int, **changes: Any) -> "Party":
        return Party(
            (*self.people[:place], replace(self.people[place], **changes), *self.people[place + 1 :])
        )

    def joined(self, namer: Namer, bot: Strength | None = None) -> "Party":
        if not self.has_room:
            return self
        avatar = self._free_avatar(AVATARS, namer)
        return Party((*self.people, Person(free_name(namer(avatar), self.names_but()), avatar, bot=bot)))

    def without(self, place: int) -> "Party":
        return Party(self.people[:place] + self.people[place + 1 :]) if len(self.people) > 1 else self

    def moved(self, place: int, step: int) -> "Party":
        people, other = list(self.people), (place + step) % len(self.people)
        people[place], people[other] = people[other], people[place]
        return Party(tuple(people))

    def next_avatar(self, place: int, namer: Namer) -> "Party":
        person = self.people[place]
        if not self.free_avatars:
            return self
        start = AVATARS.index(person.avatar) if person.avatar in AVATARS else 0
        avatar = self._free_avatar(AVATARS[start:] + AVATARS[:start], namer)
        name = person.name if person.typed else free_name(namer(avatar), self.names_but())
        return self.changed(place, avatar=avatar, name=name)

    def renamed_by(self, namer: Namer) -> "Party":
        """Default names in another language, where nobody has typed that name."""
        party = self
        for place, person in enumerate(self.people):
            name = person.name if person.typed else namer(person.avatar)
            if name != person.name and not new_name_fault(name, party.names_but(place)):
                party = party.changed(place, name=name)
        return party

    def won(self, match: str, ids: Collection[str]) -> "Party":
        return Party(
            tuple(replace(p, wins=p.wins + 1, won=(*p.won, match)) if p.id in ids else p for p in self.people)
        )

    def without_wins(self) -> "Party":
        return Party(tuple(replace(person, wins=0, won=()) for person in self.people))

    def resting(self, ids: Collection[str]) -> "Party":
        return Party(tuple(replace(p, resting=True) if p.id in ids else p for p in self.people))

    def names_but(self, place: int | None = None) -> list[str]:
        return [person.name for index, person in enumerate(self.people) if index != place]

    @property
    def free_avatars(self) -> list[str]:
        return [avatar for avatar in AVATARS if all(person.avatar != avatar for person in self.people)]

    def _free_avatar(self, order: tuple[str, ...], namer: Namer) -> str:
        free = sorted(self.free_avatars, key=order.index)
        return next(
            (avatar for avatar in free if not new_name_fault(namer(avatar), self.names_but())), free[0]
        )


def first_party(namer: Namer) -> Party:
    party = Party()
    for _ in range(FIRST_SIZE):
        party = party.joined(namer)
    return party
