"""The set-up screen: the party, the game's options, and Start."""

from dataclasses import replace

from signaltable.core import codec
from signaltable.core.faults import NameFault
from signaltable.core.players import STRENGTHS, name_fault
from signaltable.core.turns import Tap
from signaltable.shell import new_match
from signaltable.shell.context import Context
from signaltable.shell.models import PersonRow, SetupModel
from signaltable.shell.navigation import Navigation, Open, Stay
from signaltable.shell.places import Confirm, Setup
from signaltable.shell.questions import ResetWins
from signaltable.storage.party import LARGEST, Party

_ON_A_PERSON = ("rename", "person", "avatar", "earlier", "later", "rest", "remove")


def model(place: Setup, context: Context) -> SetupModel:
    party, typed = context.party, dict(place.typed)
    faults = _name_faults(typed, party)
    rows = tuple(
        PersonRow(
            person.player,
            typed.get(index, person.name),
            is_default=not person.typed and typed.get(index, person.name) == person.name,
            fault=faults.get(index),
            resting=person.resting,
            wins=person.wins,
            expanded=index == place.expanded,
        )
        for index, person in enumerate(party.people)
    )
    setup = new_match.current_setup(place.game, context)
    return SetupModel(setup, rows, len(rows) < LARGEST, tuple(context.stores.word_lists.names))


def handle(place: Setup, tap: Tap, context: Context) -> Navigation | None:
    stores, party = context.stores, context.party
    match tap.action:
        case action if action in _ON_A_PERSON:
            index = tap.index(len(party.people))
            return None if index is None else Stay(_change_person(place, index, tap, context))
        case "played-by":
            if place.expanded is not None:
                stores.save_party(
                    party.changed(place.expanded, bot=tap.arg if tap.arg in STRENGTHS else None)
                )
        case "add":
            stores.save_party(party.joined(context.default_name, "keen" if tap.arg == "bot" else None))
        case "fill":
            setup = new_match.current_setup(place.game, context)
            for _ in range(len(setup.people), setup.game.player_counts[0]):
                party = party.joined(context.default_name, "keen")
            stores.save_party(party)
        case "new-evening":
            return Open(Confirm(ResetWins()))
        case "word-list":
            stores.save_profile(replace(stores.evening.profile(place.game), word_list=tap.arg))
        case "start":
            if not _name_faults(dict(place.typed), party):
                return new_match.start(place.game, context, replace_waiting=False)
        case _:
            setup = new_match.current_setup(place.game, context)
            if setup.fits:
                options = codec.encode(setup.game.choose(setup.options, setup.people, tap))
                stores.save_profile(replace(stores.evening.profile(place.game), options=options))
    return None


def _change_person(place: Setup, index: int, tap: Tap, context: Context) -> Setup:
    stores, party = context.stores, context.party
    match tap.action:
        case "rename" if isinstance(tap.content, str):
            return _rename(place, index, tap.content, context)
        case "person":
            return replace(place, expanded=None if index == place.expanded else index)
        case "avatar":
            stores.save_party(party.next_avatar(index, context.default_name))
        case "rest":
            stores.save_party(party.changed(index, resting=not party.people[index].resting))
        case "earlier" | "later":
            step = 1 if tap.action == "later" else -1
            stores.save_party(party.moved(index, step))
            return Setup(place.game, expanded=(index + step) % len(party.people))
        case "remove":
            stores.save_party(party.without(index))
            return Setup(place.game)
    return place


def _rename(place: Setup, index: int, text: str, context: Context) -> Setup:
    typed = dict(place.typed) | {index: text}
    # Changing one name may free it for another field that was waiting.
    for each in (index, *typed):
        if each not in _name_faults(typed, context.party):
            context.stores.save_party(context.party.changed(each, name=typed[each].strip(), typed=True))
    return replace(place, typed=tuple(typed.items()))


def _name_faults(typed: dict[int, str], party: Party) -> dict[int, NameFault]:
    faults = {index: name_fault(text.strip(), party.names_but(index)) for index, text in typed.items()}
    return {index: fault for index, fault in faults.items() if fault}
