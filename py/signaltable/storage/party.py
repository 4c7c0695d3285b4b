"""The people of the evening, in seating order. One list serves every game."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Any, TypeAlias

from signaltable.core.faults import MOST_PEOPLE
from signaltable.core.ids import new_id
from signaltable.core.players import (
    AVATARS,
    Player,
    Players,
    Strength,
    Time,
    free_name,
    longest_time,
    name_fault,
    new_name_fault,
)

MOST_PLAYING = 12
FIRST_SIZE = 4
ALONE = "alone"  # starts the ids of the seats in Play with bots, whose wins are nobody's

Namer: TypeAlias = Callable[[str], str]


@dataclass(frozen=True)
class Person:
    name: str
    avatar: str
    typed: bool = False  # otherwise the name follows the avatar and the language
    bot: Strength | None = None
    resting: bool = False  # sits this game out
    id: str = ""
    other_ids: tuple[str, ...] = ()  # the ids that other tablets gave to the same person
    old_name: str = ""  # in the saves of version 1, which have no ids
    time: Time = "usual"

    @property
    def player(self) -> Player:
        return Player(self.name, self.avatar, self.bot, id=self.id, time="usual" if self.bot else self.time)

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
        return len(self.playing) < MOST_PLAYING and len(self.people) < MOST_PEOPLE

    def is_valid(self) -> bool:
        names = [person.name for person in self.people]
        return bool(names) and not any(name_fault(n, names[:i]) for i, n in enumerate(names))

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

    def as_now(self, players: Players) -> Players:
        """A match's seats with their people's present names and avatars, and with ids if they had none."""
        seats = self._seated_even_alone(players)
        theirs = [person.name for seat in seats for person in seat if person]
        used: list[str] = []

        def renamed(player: Player, people: tuple[Person | None, ...]) -> Player:
            for name, person in zip(player.names, people, strict=True):
                # Someone who was removed keeps their name, unless another seat has it now.
                used.append(free_name(person.name, used) if person else free_name(name, [*used, *theirs]))
            names = used[-len(people) :]
            ids = [
                own or (person.id if person else "") for own, person in zip(player.ids, people, strict=True)
            ]
            avatar = people[0].avatar if people[0] else player.avatar
            return replace(
                player,
                name=names[0],
                avatar=avatar,
                mates=tuple(names[1:]),
                id=ids[0],
                mate_ids=tuple(ids[1:]),
            )

        return tuple(map(renamed, players, seats))

    def with_their_times(self, players: Players) -> Players:
        """Seats for a new match, with the time that their people have now."""
        return tuple(
            replace(player, time=longest_time(person.player.time for person in people if person))
            for player, people in zip(players, self._seated_even_alone(players), strict=True)
        )

    def timed(self, player: Player, time: Time) -> "Party":
        """The party with this time for everyone in the seat."""
        (seat,) = self._seated_even_alone((player,))
        return Party(tuple(replace(each, time=time) if each in seat else each for each in self.people))

    def _seated_even_alone(self, players: Players) -> tuple[tuple[Person | None, ...], ...]:
        return self.seated(tuple(replace(player, id=player.id.removeprefix(ALONE)) for player in players))

    def name_of(self, person_id: str, otherwise: str) -> str:
        place = self.place_of(person_id.removeprefix(ALONE)) if person_id else None
        return otherwise if place is None else self.people[place].name

    def only(self, players: Players) -> "Party":
        """The people who sit in a match."""
        seated = {person for seat in self.seated(players) for person in seat}
        return Party(tuple(person for person in self.people if person in seated))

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

    def renamed(self, names: Mapping[str, str]) -> "Party":
        """`names` are by id. One that somebody else has gets a number."""
        party, taken = self, [person.name for person in self.people if person.id not in names]
        for place, person in enumerate(self.people):
            if person.id in names:
                taken.append(free_name(names[person.id], taken))
                party = party.changed(place, name=taken[-1], typed=True)
        return party

    def resting(self, ids: Collection[str]) -> "Party":
        return Party(tuple(replace(p, resting=True) if p.id in ids else p for p in self.people))

    def names_but(self, place: int | None = None) -> list[str]:
        return [person.name for index, person in enumerate(self.people) if index != place]

    @property
    def free_avatars(self) -> list[str]:
        """Once all are taken, those of the people who sit out are used again."""
        unused = (set(AVATARS) - {each.avatar for each in some} for some in (self.people, self.playing, ()))
        return sorted(next(filter(None, unused)), key=AVATARS.index)

    def with_distinct_avatars(self) -> "Party":
        """No two who play share one."""
        party = self
        for place, person in enumerate(self.people):
            earlier = Party(party.people[:place]).playing
            if not person.resting and any(other.avatar == person.avatar for other in earlier):
                party = party.changed(place, avatar=party.free_avatars[0])
        return party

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
