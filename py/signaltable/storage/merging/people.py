"""Merging the party. Only the host says that two people are one, and can take that back."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeAlias

from signaltable.core.import_report import Imported, OtherName
from signaltable.core.players import name_fault
from signaltable.storage.party import FormerName, Party, Person

SamePeople: TypeAlias = Mapping[str, str]
"""By a newcomer's id, the id of the person here who they are. Those not in it are someone new."""


def newcomers(ours: Party, theirs: Party) -> list[Person]:
    """The people in a file who have ids that are not known here, each with those ids alone."""
    found, known = [], set(ours.by_id)
    for person in theirs.people:
        if ids := [each for each in dict.fromkeys((person.id, *person.other_ids)) if each not in known]:
            known.update(ids)
            newcomer = replace(person, id=ids[0], other_ids=tuple(ids[1:]))
            former = theirs.former_by_id.get(ids[0]) if ids[0] != person.id else None
            found.append(_called(newcomer, former) if former else newcomer)
    return found


def to_ask_about(ours: Party, theirs: Party) -> list[Person]:
    """The newcomers who could be someone here. A tablet with no party takes the file's as it is."""
    return newcomers(ours, theirs) if ours.people else []


def candidates(newcomer: Person, ours: Party, theirs: Party) -> list[Person]:
    """Those here who the newcomer could be: all but those whom the file has as someone else."""
    same = theirs.by_id[newcomer.id].ids
    return [person for person in ours.people if person.ids & same or person.ids.isdisjoint(theirs.by_id)]


def proposal(ours: Party, theirs: Party) -> dict[str, str]:
    """Those whom the other tablet's host made one, and those with the same typed name."""
    same: dict[str, str] = {}
    for new in newcomers(ours, theirs):
        there = theirs.by_id[new.id]
        free = [person for person in candidates(new, ours, theirs) if person.id not in same.values()]
        joined = (person for person in free if person.ids & there.ids)
        named_alike = (
            person
            for person in free
            if person.typed and there.typed and name_fault(person.name, [there.name]) == "taken"
        )
        if person := next(joined, None) or next(named_alike, None):
            same[new.id] = person.id
    return same


def merge_party(ours: Party, theirs: Party, same: SamePeople) -> tuple[Party, Imported]:
    """Nobody is left out, and nobody here is renamed."""
    if not ours.people:
        return theirs, Imported(people=len(theirs.people))
    known = {*ours.by_id, *ours.former_by_id}
    party = ours.with_former_names(each for each in theirs.former_names if each.id not in known)
    # Those who can keep their avatars take them first.
    free = party.free_avatars
    for new in sorted(newcomers(ours, theirs), key=lambda person: person.avatar not in free):
        place = party.place_of(same.get(new.id, ""))
        party = _added(party, new) if place is None else _joined(party, place, new)
    other_names = tuple(
        OtherName(own.id, own.name, person.name)
        for person in theirs.people
        if (own := ours.by_id.get(person.id)) and own.id == person.id and person.typed
        if person.name not in (own.name, ours.shown_as(own.id, person.name)[0])
    )
    return party, Imported(people=len(party.people) - len(ours.people), other_names=other_names)


def separated(party: Party, former: FormerName) -> Party:
    """Undo a join: this id is a person of its own again, with its wins."""
    place = party.place_of(former.id)
    if place is None or party.people[place].id == former.id:
        return party
    other_ids = tuple(each for each in party.people[place].other_ids if each != former.id)
    return _added(party.changed(place, other_ids=other_ids), _called(Person("", "", id=former.id), former))


def _called(person: Person, former: FormerName) -> Person:
    return replace(person, name=former.name, avatar=former.avatar, typed=former.typed)


def _added(party: Party, new: Person) -> Party:
    party = party.with_person(replace(new, resting=True))
    here = party.people[-1]
    return party if (here.name, here.avatar) == (new.name, new.avatar) else _remembering(party, new, here)


def _joined(party: Party, place: int, new: Person) -> Party:
    here = party.people[place]
    return _remembering(party.changed(place, other_ids=(*here.other_ids, new.id, *new.other_ids)), new, here)


def _remembering(party: Party, new: Person, here: Person) -> Party:
    """So that the newcomer's matches keep the name and avatar that they were played with."""
    own = FormerName(new.id, new.name, new.avatar, new.typed)
    others = (party.former_by_id.get(each) or replace(own, id=each) for each in new.other_ids)
    return party.with_former_names(replace(each, name_here=here.chosen_name) for each in (own, *others))
