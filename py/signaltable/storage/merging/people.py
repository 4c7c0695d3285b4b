"""Merging the party. Nobody is left out, and nobody here is renamed."""

from collections.abc import Callable
from dataclasses import replace

from signaltable.core.import_report import Imported, OtherName
from signaltable.core.players import free_name, name_fault
from signaltable.storage.party import Party, Person

# How to tell that two people are one, the surest first. A default name changes with the language.
_SAME_PERSON: tuple[Callable[[Person, Person], bool], ...] = (
    lambda one, other: bool(one.ids & other.ids),
    lambda one, other: name_fault(one.name, [other.name]) == "taken",
    lambda one, other: not (one.typed or other.typed) and one.avatar == other.avatar,
)


def merge_party(ours: Party, theirs: Party, report: Imported) -> tuple[Party, Imported]:
    known = {each for person in ours.people for each in person.ids}
    party, strangers, unmatched = ours, list(theirs.people), list(range(len(ours.people)))
    other_names = []
    for rank, same in enumerate(_SAME_PERSON):
        for new in list(strangers):
            # Two people in the file may be one here, and the second must not be taken for someone else.
            places = range(len(ours.people)) if rank == 0 else unmatched
            place = next((place for place in places if same(ours.people[place], new)), None)
            if place is None:
                continue
            own = party.people[place]
            # An id stays with one person, so that no win counts twice.
            other_ids = (*own.other_ids, *sorted(new.ids - known))
            party = party.changed(place, other_ids=other_ids, old_name=own.old_name or new.old_name)
            known |= new.ids
            strangers.remove(new)
            if place in unmatched:
                unmatched.remove(place)
                if new.typed and new.name != own.name:
                    other_names.append(OtherName(own.id, own.name, new.name))
    wanted = [person.avatar for person in strangers]
    for new in strangers:
        free = party.free_avatars
        avatar = new.avatar if new.avatar in free else min(free, key=wanted.count)
        name, resting = free_name(new.name, party.names_but()), new.resting or bool(ours.people)
        party = Party((*party.people, replace(new, name=name, avatar=avatar, resting=resting)))
    return party, replace(report, people=len(strangers), other_names=tuple(other_names))
