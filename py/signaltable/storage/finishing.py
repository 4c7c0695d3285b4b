"""Finishing a match: it goes into the archive, its result is counted, and its slot is freed.

Every step can be repeated, and the slot is freed last. So after a crash or a failed write, the match is still
in its slot, and `repair` finishes it.
"""

from dataclasses import replace

from signaltable import games
from signaltable.core.actions import EndEarly, Leave
from signaltable.core.units import Milliseconds, Seconds, to_seconds
from signaltable.storage import archive, saves
from signaltable.storage.evening import Played
from signaltable.storage.saves import Save
from signaltable.storage.stores import EVENING, Stores


def finish(save: Save, seconds: Seconds, stores: Stores) -> Save:
    """File and count a finished match, unless that is done. Return it as filed."""
    filed = stores.archive.holding(save) or stores.archive.add(save, seconds)
    if filed.header.id not in stores.evening.counted:
        _count(filed, seconds, stores)
    return filed


def release(save: Save, stores: Stores) -> None:
    """Free the slot of a match that has ended, here or on another tablet."""
    played = to_seconds(Milliseconds(max(0, stores.running.progress(save.header).played)))
    if ended := stores.archive.holding(save) if save.match.turn else save:
        filed = finish(ended, played, stores)
        stores.running.clear(save.header, after=[archive.key(filed.header.id), EVENING])


def repair(stores: Stores, *, on_screen: str | None = None) -> None:
    """Release every match that has ended. The game `on_screen` keeps its slot, for its final screen."""
    for game in games.NAMES:
        text = stores.running.text(game) or ""
        header = saves.try_read_header(text)
        # Replaying imports the game, which would slow every start, so the header is asked first.
        if header and (header.id in stores.archive or saves.may_be_over(text)):
            save = saves.try_read(text)
            if save and save.header.game == game and (save.match.turn or game != on_screen):
                release(save, stores)


def _count(save: Save, seconds: Seconds, stores: Stores) -> None:
    header, match, evening = save.header, save.match, stores.evening
    whole = not any(isinstance(action, EndEarly | Leave) for action in match.log)
    if whole and header.game not in stores.settings.learnt:
        stores.save_settings(replace(stores.settings, learnt=(*stores.settings.learnt, header.game)))
    profile = evening.profile(header.game).after(
        Played(header.options, Seconds(header.estimate * whole), seconds)
    )
    if record := match.game.outcome(match.state).record:
        profile = profile.with_record(*record)
    seated = evening.party.seated(header.players)
    winners = [
        person.id for seat in match.game.outcome(match.state).winners for person in seated[seat] if person
    ]
    # The wins and the mark that they are counted are one write.
    evening = replace(evening, party=evening.party.won(header.id, winners))
    stores.save_evening(evening.with_profile(profile).having_counted([header.id]))
