"""Either game on a tablet: started by tapping, or dealt here and put into its storage."""

from importlib import import_module
from itertools import count
from random import Random

import pytest

from signaltable import games
from signaltable.core import codec
from signaltable.simulate import new_match, steps
from signaltable.storage.saves import Save, SaveHeader

_PLAYERS = {
    "pulse_trail": "e2e.pulse_player",
    "first_contact": "e2e.contact_player",
    "missions": "e2e.missions_player",
    "daily": "e2e.daily_player",
    "open_table": "e2e.open_table_player",
}
_ids = count()


def play_turn(tablet, game):
    import_module(_PLAYERS[game]).play_turn(tablet)


def play_out(tablet, game):
    while tablet.screen != "final":
        play_turn(tablet, game)


def start(tablet, game, player_count=4):
    for _ in range(2 if game == "daily" else 0):  # the second mission opens it
        play_out(start(tablet, "missions"), "missions")
        tablet.tap("home")
    tablet.tap("missions") if game == "missions" else tablet.set_up(game, player_count)
    tablet.tap("start")
    return tablet


def play_each_variant(tablet):
    """A whole game of each, from the home screen."""
    for game in games.playable():
        if game not in games.main_games() and game in games.offered(game):
            play_out(start(tablet, game), game)
            assert tablet.match(game).over
            tablet.tap("home")


def end_early(tablet, game):
    for tap in (("menu",), ("ask", "end:"), ("agree",)):
        tablet.tap(*tap)
    play_out(tablet, game)  # a tie may still call for last looks


def uncover(tablet, game):
    """Play on to the next private screen."""
    while not tablet.has("lift"):
        play_turn(tablet, game)
    tablet.tap("lift")
    assert tablet.seat is not None
    return tablet


def moments(game, player_count=4, seed=1, **options):
    """Play a random match, and yield it at each turn."""
    return steps(new_match(games.load(game), player_count, **options), Random(seed))


def moment(game, wanted, **options):
    return next(match for match in moments(game, **options) if wanted(match))


def go_home(tablet):
    if tablet.has("cover"):
        tablet.tap("cover")
    while tablet.screen != "home":
        tablet.tap("home" if tablet.has("home") else "back")


# For checks of the shell that are much the same in any game.
ONE_GAME_IN_CI = [
    games.main_games()[0],
    *(pytest.param(name, marks=pytest.mark.long) for name in games.main_games()[1:]),
]


def put_on(tablet, match):
    """Continue `match` on an open tablet, with no reload."""
    game = match.game.name
    go_home(tablet)
    head = SaveHeader(game, f"put{next(_ids)}", "2027-01-15", match.players, codec.encode(match.options))
    tablet.store(f"save.{game}", Save.of(head, match).text)
    tablet.store("open", game)  # or a finished match would go straight to the archive
    tablet.store("owner", "another tab")  # taking over from it reads the storage again
    tablet.hide()
    tablet.tap("take-over")
    return tablet


def moves(tablet, game):
    """The saved log without its `Pause` actions."""
    return [action for action in tablet.match(game).log if type(action).__name__ != "Pause"]


def download(tablet, action, arg=None):
    with tablet.page.expect_download() as made:
        tablet.tap(action, arg)
    return made.value.path().read_bytes()
