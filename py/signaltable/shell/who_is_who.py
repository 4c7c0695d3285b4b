"""What an import asks before it writes: who the file's people are, and whether replays may go for it."""

from collections import Counter
from dataclasses import replace

from signaltable.core.turns import Tap
from signaltable.shell import transfers
from signaltable.shell.context import Context
from signaltable.shell.models import ImportModel, NewcomerRow
from signaltable.shell.navigation import Navigation, Stay
from signaltable.shell.places import Importing, Transfer
from signaltable.storage.merging import people
from signaltable.storage.party import Party, Person
from signaltable.storage.results import wins


def model(place: Importing, context: Context) -> ImportModel:
    contents, party = place.contents, context.party
    newcomers = Party(tuple(_newcomers(place, context)))
    won = wins((each for each in contents.results if each.id not in contents.reset), newcomers)
    seated = [result.people for result in contents.results if result.date]
    seated += [match.save.header.people for match in contents.running]
    games = Counter(newcomers.by_id[each].id for ids in seated for each in ids if each in newcomers.by_id)

    def row(new: Person) -> NewcomerRow:
        same_as = party.by_id.get(place.same.get(new.id, ""))
        choices = (
            tuple(each.player for each in _choices(new, place, context)) if new.id == place.expanded else None
        )
        return NewcomerRow(
            new.player, games[new.id], won[new.id], same_as.player if same_as else None, choices
        )

    return ImportModel(tuple(map(row, newcomers.people)), len(place.in_the_way))


def handle(place: Importing, tap: Tap, context: Context) -> Navigation | None:
    new = next((each for each in _newcomers(place, context) if each.id == place.expanded), None)
    match tap.action:
        case "agree":
            return Stay(Transfer(transfers.merging_in(place, context.stores)))
        case "newcomer":
            return Stay(replace(place, expanded="" if tap.arg == place.expanded else tap.arg))
        case "same-as" if new:
            # Two people of one file are never one person here, so the choice is taken from anyone else.
            same = {each: here for each, here in place.same.items() if new.id != each and tap.arg != here}
            if any(person.id == tap.arg for person in _choices(new, place, context)):
                same[new.id] = tap.arg
            return Stay(replace(place, same=same, expanded=""))
    return None


def _newcomers(place: Importing, context: Context) -> list[Person]:
    return people.to_ask_about(context.stores.evening.party, place.contents.evening.party)


def _choices(new: Person, place: Importing, context: Context) -> list[Person]:
    return people.candidates(new, context.party, place.contents.evening.party)
