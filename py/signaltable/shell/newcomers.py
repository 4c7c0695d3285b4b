"""People who join a running match from the menu."""

from dataclasses import replace

from signaltable.core.actions import ComeBack
from signaltable.core.match import Match
from signaltable.core.players import Player, free_name, new_name_fault
from signaltable.shell.context import Context
from signaltable.shell.models import NewcomersModel
from signaltable.shell.navigation import Play
from signaltable.shell.places import Menu
from signaltable.storage.saves import Save


def model(place: Menu, context: Context) -> NewcomersModel | None:
    if context.open_match is None:
        return None
    match, party = context.open_match.match, context.party
    present = sum(not player.away for player in match.players_now)
    if match.over or not match.game.takes_newcomers or present + 1 not in match.game.player_counts:
        return None
    seated = party.only(match.players_now).people
    waiting = tuple(person.player for person in party.people if person not in seated and not person.bot)
    name = place.newcomer.strip()
    names = (*party.names_but(), *(player.name for player in match.players_now))
    fault = new_name_fault(name, names) if name else None
    return NewcomersModel(waiting, party.has_room, place.newcomer, fault)


def seat(place: Menu, person_id: str, context: Context) -> Play | None:
    """Seat someone of the party or, with no id, someone new, who joins the party too."""
    offer, party = model(place, context), context.party
    if offer is None or context.open_match is None:
        return None
    if any(player.id == person_id for player in offer.waiting):
        index = party.place_of(person_id) or 0
        party = party.changed(index, resting=False) if party.has_room else party
    elif not person_id and offer.can_add and offer.is_ready:
        index, party = len(party.people), party.joined(context.default_name)
        party = party.changed(index, name=offer.typed.strip(), typed=True)
    else:
        return None
    context.save_party(party)
    save = _with_newcomer(context.open_match.recorder.save, context.party.people[index].player)
    context.stores.running.write(save)
    return Play(save, resumed=True, under=Menu(joined=len(save.header.players) - 1))


def _with_newcomer(save: Save, player: Player) -> Save:
    """They are added as away from the start, so that results, phones and renaming know them like anyone."""
    old = save.match
    name = free_name(player.name, (each.name for each in old.players))
    players = (*old.players, replace(player, name=name, away=True))
    match = Match.must_begin(old.game, players, old.options).replay(old.log)
    joined = match.must_play(ComeBack(match.turns[0].key, len(old.players)))
    return Save(replace(save.header, players=players), match, save.entries).advanced(joined)
