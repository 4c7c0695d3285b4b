"""Opening a game's save."""

from signaltable.shell.context import Context
from signaltable.shell.navigation import Jump, Navigation, Play
from signaltable.shell.notices import SaveIsNewer, SaveLost, SaveSalvaged
from signaltable.shell.places import Notice
from signaltable.storage.documents import Unreadable
from signaltable.storage.saves import Broken, Save


def load(game: str, context: Context) -> Save | Notice | None:
    """The game's save, a notice that says what is wrong with it, or None if there is none."""
    try:
        save = context.stores.running.load(game)
    except Unreadable as error:
        if error.cause == "newer":
            return Notice(SaveIsNewer(game))
        return Notice(SaveSalvaged(game) if isinstance(error, Broken) else SaveLost(game))
    return save and save.with_people_of(context.party)


def resume(game: str, context: Context) -> Navigation:
    loaded = load(game, context)
    if isinstance(loaded, Notice):
        return Jump((loaded,))
    return Play(loaded, resumed=True) if loaded else Jump()
