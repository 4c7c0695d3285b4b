"""Finishing a match: its result and replay are filed, and its slot is freed.

Every step can be repeated, and the slot is freed last. So after a crash or a failed write, the match is still
in its slot, and `repair` finishes it.
"""

from dataclasses import replace

from signaltable import games
from signaltable.core.actions import DealAgain, HandToBot, HostAction, SetTempo, SetTime, TakeBack
from signaltable.core.units import Seconds
from signaltable.storage import saves
from signaltable.storage.evening import Played
from signaltable.storage.results import Result
from signaltable.storage.saves import Save
from signaltable.storage.stores import EVENING, Stores


def finish(save: Save, seconds: Seconds, stores: Stores) -> None:
    """File a finished match, unless that is done or nothing was played in it."""
    if not save.match.game.outcome(save.match.state).was_played:
        return
    if not stores.past.find(save.ending):
        _learn_from(save, seconds, stores)
        stores.past.add(Result.of(save, seconds), after=[EVENING])
    stores.past.add_replay(save)


def release(save: Save, stores: Stores) -> None:
    """Free the slot of a finished match."""
    finish(save, stores.running.progress(save.header).seconds, stores)
    stores.running.clear(save.header, after=stores.past.keys_of(save.header.id))


def repair(stores: Stores, *, on_screen: str | None = None) -> None:
    """Free the slot of every match that has ended. The game `on_screen` keeps it for its final screen."""
    for game in games.playable():
        text = stores.running.text(game) or ""
        header = saves.try_read_header(text)
        # Replaying imports the game, which would slow every start, so the header is asked first.
        if (
            not header
            or header.game != game
            or not (saves.may_be_over(text) or stores.past.has_ended(header.id))
        ):
            continue
        save = saves.try_read(text)
        if save and save.match.turn and stores.past.has_played_on(save):  # its last moves had no room
            stores.running.clear(header, after=stores.past.keys_of(header.id))
        elif save and save.match.over and game != on_screen:
            release(save.with_people_of(stores.evening.party), stores)


def _learn_from(save: Save, seconds: Seconds, stores: Stores) -> None:
    """Note what a match played here tells of the table: its pace, its roles, and that it needs no hints."""
    header = save.header
    # Any other action of the host's takes a seat out or ends the match early.
    by_host = {type(action) for action in save.match.log if isinstance(action, HostAction)}
    as_estimated = by_host <= {DealAgain, HandToBot, TakeBack}
    whole = by_host <= {DealAgain, HandToBot, TakeBack, SetTempo, SetTime}
    if whole and header.game not in stores.settings.learnt:
        stores.save_settings(replace(stores.settings, learnt=(*stores.settings.learnt, header.game)))
    played = Played(header.options, Seconds(header.estimate if as_estimated else 0), seconds, save.ending)
    stores.save_profile(stores.evening.profile(header.game).after(played))
