"""Finishing a match: it goes into the archive, and its result is counted."""

from dataclasses import replace

from signaltable.core.actions import EndEarly, Leave
from signaltable.core.units import Seconds
from signaltable.storage.evening import Played
from signaltable.storage.saves import Save
from signaltable.storage.stores import Stores


def finish(save: Save, seconds: Seconds, stores: Stores) -> None:
    header, match = save.header, save.match
    if header.id in stores.archive:
        return
    stores.archive.add(save, seconds)
    whole = not any(isinstance(action, EndEarly | Leave) for action in match.log)
    played = Played(header.options, Seconds(header.estimate * whole), seconds)
    profile = stores.evening.profile(header.game).after(played)
    if record := match.game.record(match.state):
        profile = profile.with_record(*record)
    winners = [name for seat in match.game.winners(match.state) for name in header.players[seat].names]
    stores.save_evening(
        replace(stores.evening, party=stores.evening.party.won(winners)).with_profile(profile)
    )
    if whole and header.game not in stores.settings.learnt:
        stores.save_settings(replace(stores.settings, learnt=(*stores.settings.learnt, header.game)))
