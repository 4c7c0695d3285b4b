"""Merging the party, its wins and its records."""

from collections.abc import Callable
from dataclasses import replace

from signaltable.core.import_report import Imported
from signaltable.core.players import free_name, name_fault
from signaltable.storage.evening import Evening
from signaltable.storage.party import LARGEST, Party, Person

# How to tell that two people are one, the surest first. A default name changes with the language.
_SAME_PERSON: tuple[Callable[[Person, Person], bool], ...] = (
    lambda one, other: bool(one.ids & other.ids),
    lambda one, other: name_fault(one.name, [other.name]) == "taken",
    lambda one, other: not (one.typed or other.typed) and one.avatar == other.avatar,
)


def merge_evening(ours: Evening, theirs: Evening, report: Imported) -> tuple[Evening, Imported]:
    party, left_out = _merge_party(ours, theirs.party)
    evening = replace(ours, party=party).having_counted(theirs.counted)
    is_new_tablet = not (ours.party.people or ours.games)
    for profile in theirs.games:
        merged = profile if is_new_tablet else evening.profile(profile.game)
        for record in profile.records:
            merged = merged.with_record(*record)
        if merged != evening.profile(profile.game):
            evening = evening.with_profile(merged)
    return evening, replace(
        report,
        people=len(party.people) - len(ours.party.people),
        people_left_out=left_out,
        wins=sum(person.wins for person in party.people) - sum(person.wins for person in ours.party.people),
        records=len(_records(evening) - _records(ours)),
    )


def _records(evening: Evening) -> set[tuple[str, str, int]]:
    return {(profile.game, *record) for profile in evening.games for record in profile.records}


def _merge_party(ours: Evening, theirs: Party) -> tuple[Party, tuple[str, ...]]:
    """Also returns the names that there was no room for."""
    people, strangers = list(ours.party.people), list(theirs.people)
    unmatched = list(range(len(people)))
    for same in _SAME_PERSON:
        for new in list(strangers):
            place = next((place for place in unmatched if same(ours.party.people[place], new)), None)
            if place is not None:
                people[place] = _merge_person(people[place], new, ours.counted)
                unmatched.remove(place)
                strangers.remove(new)
    # Two people in the file may be one here.
    strangers = [new for new in strangers if not any(new.ids & person.ids for person in people)]
    # Those who are playing come first, since a running game may be theirs to win.
    admitted = sorted(strangers, key=lambda person: person.resting)[: max(0, LARGEST - len(people))]
    party = Party(tuple(people))
    for new in (person for person in strangers if person in admitted):
        avatar = new.avatar
        if avatar not in party.free_avatars:
            wanted = [person.avatar for person in admitted]
            avatar = min(party.free_avatars, key=wanted.count)
        name, resting = free_name(new.name, party.names_but()), new.resting or bool(ours.party.people)
        party = Party((*party.people, replace(new, name=name, avatar=avatar, resting=resting)))
    return party, tuple(person.name for person in strangers if person not in admitted)


def _merge_person(own: Person, new: Person, counted: tuple[str, ...]) -> Person:
    """A match that was counted here adds no win, even if the wins have been reset since."""
    won = (*own.won, *(match for match in new.won if match not in (*own.won, *counted)))
    unrecorded = max(0, own.wins - len(own.won), new.wins - len(new.won))
    return replace(
        own,
        other_ids=tuple(sorted((own.ids | new.ids) - {own.id})),
        old_name=own.old_name or new.old_name,
        wins=len(won) + unrecorded,
        won=won,
    )
