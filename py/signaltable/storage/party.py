"""The people of the evening, in seating order. One list serves every game."""

from collections.abc import Callable, Collection, Container, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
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
    distinct_names,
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
    other_ids: tuple[str, ...] = ()  # of those from other tablets who, the host said, are this person
    time: Time = "usual"

    @property
    def player(self) -> Player:
        return Player(self.name, self.avatar, self.bot, id=self.id, time="usual" if self.bot else self.time)

    @property
    def ids(self) -> frozenset[str]:
        return frozenset((self.id, *self.other_ids))

    @property
    def chosen_name(self) -> str:
        """It changes when the person is renamed, and not with the language."""
        return self.name if self.typed else self.avatar


@dataclass(frozen=True)
class FormerName:
    """What someone was called on the tablet that they came from, or when they were removed."""

    id: str
    name: str
    avatar: str
    typed: bool
    name_here: str = ""  # the `chosen_name` of the person here at that time


@dataclass(frozen=True)
class Party:
    people: tuple[Person, ...] = ()
    former_names: tuple[FormerName, ...] = ()

    @property
    def playing(self) -> Players:
        return tuple(person.player for person in self.people if not person.resting)

    @property
    def has_room(self) -> bool:
        return len(self.playing) < MOST_PLAYING and len(self.people) < MOST_PEOPLE

    @cached_property
    def by_id(self) -> dict[str, Person]:
        """Under each of their ids."""
        return {each: person for person in reversed(self.people) for each in person.ids if each}

    @cached_property
    def former_by_id(self) -> dict[str, FormerName]:
        return {former.id: former for former in self.former_names}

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

    def seated(self, players: Players) -> tuple[tuple[Person | None, ...], ...]:
        """For each seat of a match, its people as they are now; None for one who has been removed."""
        return tuple(tuple(map(self.by_id.get, player.ids)) for player in players)

    def shown_as(self, person_id: str, name: str, avatar: str = "") -> tuple[str, str]:
        """The name and avatar to show for someone who played a match under these."""
        person_id = person_id.removeprefix(ALONE)
        if (former := self._name_in_force(person_id)) is None:
            person = self.by_id.get(person_id)
            return (person.name, person.avatar) if person else (name, avatar)
        was_renamed = former.typed and name not in (former.name, former.name_here)
        return (former.name, former.avatar) if was_renamed else (name, avatar)

    def _name_in_force(self, person_id: str) -> FormerName | None:
        """A former name stays on its matches until the person is renamed here."""
        former, person = self.former_by_id.get(person_id), self.by_id.get(person_id)
        return former if former and (person is None or person.chosen_name == former.name_here) else None

    def as_shown(self, players: Players) -> Players:
        """A match's seats with the names and avatars that `shown_as` gives, and no name twice."""
        people = [
            (person_id, *self.shown_as(person_id, name, player.avatar))
            for player in players
            for person_id, name in zip(player.ids, player.names, strict=True)
        ]
        # Of two with one name, someone who was removed gets the number.
        in_order = sorted(range(len(people)), key=lambda place: people[place][0] not in self.by_id)
        names = dict(zip(in_order, distinct_names(people[place][1] for place in in_order), strict=True))
        firsts = accumulate((len(player.names) for player in players), initial=0)
        return tuple(
            replace(
                player,
                name=names[first],
                avatar=people[first][2],
                mates=tuple(names[first + n] for n in range(1, len(player.names))),
            )
            for player, first in zip(players, firsts, strict=False)
        )

    def with_their_times(self, players: Players) -> Players:
        """Seats for a new match, with the time that their people have now."""
        return tuple(
            replace(player, time=longest_time(person.player.time for person in self._people_of(player)))
            for player in players
        )

    def timed(self, player: Player, time: Time) -> "Party":
        """The party with this time for everyone in the seat."""
        seat = self._people_of(player)
        return self._with(replace(each, time=time) if each in seat else each for each in self.people)

    def _people_of(self, player: Player) -> list[Person]:
        """In Play with bots too."""
        return [person for each in player.ids if (person := self.by_id.get(each.removeprefix(ALONE)))]

    def only(self, players: Players) -> "Party":
        """The people who sit in a match."""
        seated = {person for seat in self.seated(players) for person in seat}
        ids = {each for player in players for each in player.ids}
        people = tuple(person for person in self.people if person in seated)
        return Party(people, tuple(former for former in self.former_names if former.id in ids))

    def _with(self, people: Iterable[Person]) -> "Party":
        return replace(self, people=tuple(people))

    def with_former_names(self, names: Iterable[FormerName]) -> "Party":
        return replace(self, former_names=tuple((self.former_by_id | {n.id: n for n in names}).values()))

    def changed(self, place: int, **changes: Any) -> "Party":
        changed = replace(self.people[place], **changes)
        return self._with((*self.people[:place], changed, *self.people[place + 1 :]))

    def joined(self, namer: Namer, bot: Strength | None = None) -> "Party":
        if not self.has_room:
            return self
        avatar = self._free_avatar(AVATARS, namer)
        return self.with_person(Person(namer(avatar), avatar, bot=bot))

    def with_person(self, person: Person) -> "Party":
        """A taken name gets a number, and a taken avatar is changed."""
        free = self.free_avatars
        avatar = person.avatar if person.avatar in free else free[0]
        name = free_name(person.name, self.names_but())
        return self._with((*self.people, replace(person, name=name, avatar=avatar)))

    def without(self, place: int, in_matches: Container[str]) -> "Party":
        """The matches of the person who is removed keep the name that they show now."""
        if len(self.people) == 1:
            return self
        person = self.people[place]
        left = self._with(self.people[:place] + self.people[place + 1 :])
        return left.with_former_names(
            FormerName(each, person.name, person.avatar, typed=True)
            for each in sorted(person.ids)
            if each in in_matches and not self._name_in_force(each)
        )

    def moved(self, place: int, step: int) -> "Party":
        people, other = list(self.people), (place + step) % len(self.people)
        people[place], people[other] = people[other], people[place]
        return self._with(people)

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
        return self._with(replace(p, resting=True) if p.id in ids else p for p in self.people)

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
