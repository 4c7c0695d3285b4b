"""The guided practice: short real matches against bots, which are not saved."""

from signaltable import games
from signaltable.core.match import Match
from signaltable.core.players import Player
from signaltable.table.desk import Desk
from signaltable.table.keepers import PracticeKeeper
from signaltable.table.party import first_party
from signaltable.table.sitting import Sitting
from signaltable.table.table import HOME, MATCH, Table


def next_lesson(table: Table, name: str) -> None:
    game, lessons = games.load(name), table.lessons
    if table.place.name != "lesson" or table.place.about != name:
        pupil, *tutors = first_party(table.name_of).playing
        lessons = game.lessons(pupil, tuple(Player(tutor.name, tutor.avatar, "expert") for tutor in tutors))
    match = Match.must_begin(game, lessons[0].players, lessons[0].options)
    table.go(HOME)
    table.sitting = Sitting(
        match.replay(lessons[0].opening), Desk(), PracticeKeeper(table.device), table.device, resumed=False
    )
    table.places, table.lessons = [HOME, MATCH], lessons
