"""The set-up screen: the party, the game's options, and Start."""

from dataclasses import replace

from signaltable import games
from signaltable.core import codec
from signaltable.core.faults import NameFault
from signaltable.core.players import TIMES, Player, Strength, name_fault, new_name_fault
from signaltable.core.turns import Tap
from signaltable.shell import new_match
from signaltable.shell.context import Context
from signaltable.shell.models import ListRow, PersonRow, SetupModel
from signaltable.shell.navigation import Navigation, Open, Stay
from signaltable.shell.places import CampaignMap, Confirm, NameField, Setup
from signaltable.shell.questions import RemovePerson, ResetWins, StartOver
from signaltable.shell.ways import all_ways, current_way
from signaltable.storage.merging.people import separated
from signaltable.storage.party import FormerName, Party, Person

_ON_A_PERSON = ("rename", "person", "avatar", "earlier", "later", "rest", "remove")


def model(place: Setup, context: Context) -> SetupModel:
    party = context.party
    fields, faults = _fields(place, party), _name_faults(place, party)
    wins = context.stores.past.wins(party)

    def row(index: int) -> PersonRow:
        person = party.people[index]
        text = fields[index].text if index in fields else person.name
        expanded = bool(person.id) and person.id == place.expanded
        return PersonRow(
            person.player,
            text,
            is_default=not person.typed and text == person.name,
            fault=faults.get(index),
            resting=person.resting,
            wins=wins[person.id],
            expanded=expanded,
            joined=tuple(_joined(each, context) for each in person.other_ids if expanded),
        )

    lists = tuple(ListRow(each.id, each.name, len(each.words)) for each in context.stores.word_lists.lists)
    rows = tuple(map(row, range(len(party.people))))
    setup = replace(current_way(place, context), shows_more=place.shows_more)
    return SetupModel(setup, rows, party.has_room, lists, all_ways(place, context))


def handle(place: Setup, tap: Tap, context: Context) -> Navigation | None:
    stores = context.stores
    if not all(person.id for person in context.party.people):
        context.save_party(context.party)
    party, setup = context.party, current_way(place, context)
    way = setup.game.name
    match tap.action:
        case action if action in _ON_A_PERSON:
            index = tap.index(len(party.people))
            return None if index is None else _change_person(place, index, tap, context)
        case "more":
            return Stay(replace(place, shows_more=not place.shows_more))
        case "played-by":
            if (index := party.place_of(place.expanded)) is not None:
                context.save_party(
                    party.changed(index, bot=next((each for each in Strength if each == tap.arg), None))
                )
        case "own-time":
            if (index := party.place_of(place.expanded)) is not None and tap.arg in TIMES:
                context.save_party(party.changed(index, time=tap.arg))
        case "separate" if tap.arg in party.by_id:
            context.save_party(separated(party, _former_name(tap.arg, context)))
        case "add":
            context.save_party(
                party.joined(context.default_name, Strength.SKILLED if tap.arg == "bot" else None)
            )
        case "fill":
            for _ in range(len(setup.people), setup.game.player_counts[0]):
                party = party.joined(context.default_name, Strength.SKILLED)
            context.save_party(party)
        case "new-evening":
            return Open(Confirm(ResetWins()))
        case "word-list":
            stores.save_profile(replace(stores.evening.profile(way), word_list=tap.arg))
            return Stay(replace(place, game=way, is_chosen=True))
        case "start" if _name_faults(place, party):
            pass
        case "start":
            return Open(CampaignMap(way)) if setup.game.campaign else new_match.start(StartOver(way), context)
        case _:
            return Stay(replace(place, game=_choose(way, tap, context), is_chosen=True))
    return None


def _choose(current: str, tap: Tap, context: Context) -> str:
    """Apply a tap on a way to play or on an option, and return the way that it was for.

    An option that is offered as a way to play names its game in `arg`.
    """
    named = (each for each in games.offered(current) if tap.action == games.action(each) or tap.arg == each)
    way = next(named, current)
    setup = new_match.current_setup(way, context)
    if setup.fits:
        options = codec.encode(setup.game.choose(setup.options, setup.people, tap))
        context.stores.save_profile(replace(context.stores.evening.profile(way), options=options))
    return way


def _change_person(place: Setup, index: int, tap: Tap, context: Context) -> Navigation | None:
    party = context.party
    person = party.people[index]
    match tap.action:
        case "rename" if isinstance(tap.content, str):
            return Stay(_rename(place, index, tap.content, context))
        case "person":
            return Stay(replace(place, expanded="" if person.id == place.expanded else person.id))
        case "avatar":
            context.save_party(party.next_avatar(index, context.default_name))
        case "rest":
            context.save_party(party.changed(index, resting=not person.resting))
        case "earlier" | "later":
            context.save_party(party.moved(index, 1 if tap.action == "later" else -1))
            return Stay(replace(place, fields=(), expanded=person.id))
        case "remove":
            waiting = filter(None, context.stores.running.waiting().values())
            is_seated = any(person in seat for header in waiting for seat in party.seated(header.players))
            wins = context.stores.past.wins(party)[person.id]
            if person.typed or wins or is_seated:
                return Open(Confirm(RemovePerson(person.id, person.name, wins)))
            context.stores.remove_person(party, index)
    return None


def _joined(person_id: str, context: Context) -> tuple[Player, int]:
    """Someone from another tablet who was joined to a person here, and the wins that they brought."""
    former = _former_name(person_id, context)
    person = Person(former.name, former.avatar, id=person_id)
    return person.player, context.stores.past.wins(Party((person,)))[person_id]


def _former_name(person_id: str, context: Context) -> FormerName:
    """Earlier versions joined people without a record, so their name is looked for in the results."""
    person = context.party.by_id[person_id]
    seats = (seat for result in reversed(context.stores.past.results) for seat in result.seats)
    name = next((name for seat in seats for each, name in seat.people if each == person_id), person.name)
    name = person.name if name_fault(name, ()) else name
    return context.party.former_by_id.get(person_id) or FormerName(person_id, name, person.avatar, typed=True)


def _rename(place: Setup, index: int, text: str, context: Context) -> Setup:
    """Each keystroke is saved. While a field is refused, the name is what it was before the typing began."""
    party = context.party
    person, fields = party.people[index], _fields(place, party)
    field = fields.get(index) or NameField(person.id, text, person.name, person.typed)
    fields[index] = replace(field, text=text)
    place = replace(place, fields=tuple(fields.values()))
    # Changing one name may free it for another field that was waiting.
    for each in (index, *fields):
        field = fields[each]
        if each not in _name_faults(place, party):
            party = party.changed(each, name=field.text.strip(), typed=True)
        elif not name_fault(field.name_before, party.names_but(each)):
            party = party.changed(each, name=field.name_before, typed=field.typed_before)
    context.save_party(party)
    return place


def _fields(place: Setup, party: Party) -> dict[int, NameField]:
    """By place in the party."""
    return {index: field for field in place.fields if (index := party.place_of(field.person)) is not None}


def _name_faults(place: Setup, party: Party) -> dict[int, NameFault]:
    fields = _fields(place, party)
    faults = {
        index: new_name_fault(field.text.strip(), party.names_but(index)) for index, field in fields.items()
    }
    return {index: fault for index, fault in faults.items() if fault}
