"""Opening a game's save."""

from signaltable.shell.navigation import Jump, Navigation, Play
from signaltable.shell.notices import SaveIsNewer, SaveLost, SaveSalvaged
from signaltable.shell.places import Notice
from signaltable.storage.documents import Unreadable
from signaltable.storage.saves import Broken, Save
from signaltable.storage.stores import Stores


def load(game: str, stores: Stores) -> Save | Notice | None:
    """The game's save, a notice that says what is wrong with it, or None if there is none."""
    try:
        return stores.running.load(game)
    except Unreadable as error:
        if error.cause == "newer":
            return Notice(SaveIsNewer(game))
        return Notice(SaveSalvaged(game) if isinstance(error, Broken) else SaveLost(game))


def resume(game: str, stores: Stores) -> Navigation:
    loaded = load(game, stores)
    if isinstance(loaded, Notice):
        return Jump((loaded,))
    return Play(loaded, resumed=True) if loaded else Jump()
