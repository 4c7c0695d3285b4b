"""Set-up: crews and the estimate, and the practice."""

import pytest

from signaltable.core.players import Player, Strength
from signaltable.core.turns import Tap
from signaltable.games.pulse_trail.game import GAME
from signaltable.games.pulse_trail.options import TEMPOS, Options, crew_counts, fitting


def party(letters):
    """Capitals are bots."""
    return tuple(Player(letter, bot=Strength.SKILLED if letter.isupper() else None) for letter in letters)


TWELVE = party("abcdefghijkl")


@pytest.mark.parametrize(("tempo", "minutes"), [("classic", [18, 41, 169]), ("brisk", [14, 29, 99])])
def test_the_estimated_length_follows_the_tempo_at_4_6_and_12_seats(tempo, minutes):
    assert [
        round(GAME.seconds(Options(tempo=tempo), TWELVE[:player_count]) / 60) for player_count in (4, 6, 12)
    ] == minutes


def test_twelve_people_fit_the_time_limit_as_six_brisk_crews():
    options = GAME.choose(Options(level="hard"), TWELVE, Tap("quicken", "100"))
    assert options == Options("hard", "brisk", crews=6)
    assert round(GAME.seconds(options, TWELVE) / 60) == 29
    assert ["".join(crew.names) for crew in GAME.seat(options, TWELVE)] == [
        "ab",
        "cd",
        "ef",
        "gh",
        "ij",
        "kl",
    ]


@pytest.mark.parametrize("player_count", range(4, 13))
@pytest.mark.parametrize("tempo", TEMPOS)
def test_every_head_count_has_an_arrangement_of_35_minutes_or_less(player_count, tempo):
    assert (
        GAME.seconds(fitting(Options(tempo=tempo), TWELVE[:player_count]), TWELVE[:player_count]) <= 35 * 60
    )


def test_the_offered_arrangement_changes_the_options_as_little_as_it_can():
    assert fitting(Options(), TWELVE[:5]) == Options()
    assert fitting(Options(), TWELVE[:6]) == Options(tempo="brisk")
    assert fitting(Options(tempo="relaxed"), TWELVE[:5]) == Options(tempo="classic")


def test_a_slow_party_gets_fewer_seats_or_no_offer():
    assert GAME.choose(Options(), TWELVE, Tap("quicken", "150")) == Options(tempo="brisk", crews=5)
    assert fitting(Options(), TWELVE, pace=3) is None
    assert GAME.choose(Options(), TWELVE, Tap("quicken", "300")) == Options()


def test_twelve_single_seats_stay_possible():
    assert GAME.seat(GAME.fit(Options(), TWELVE), TWELVE) == TWELVE


@pytest.mark.parametrize(
    ("letters", "counts"),
    [("abcd", []), ("abcde", [4]), ("abcdefghijkl", [*range(4, 12)]), ("aBcdEfGH", [6, 7]), ("aBCDE", [])],
)
def test_crews_are_up_to_three_neighbours_and_bots_sit_alone(letters, counts):
    people = party(letters)
    assert list(crew_counts(people)) == counts
    for count in counts:
        seats = GAME.seat(Options(crews=count), people)
        assert len(GAME.start(seats, Options(crews=count)).players) == count
        assert [name for seat in seats if not seat.bot for name in seat.names] == [
            *filter(str.islower, letters)
        ]


def test_bots_take_almost_no_time():
    assert GAME.seconds(Options(), party("aBCD")) < GAME.seconds(Options(), party("abcd")) / 3


@pytest.mark.parametrize(
    ("crews", "letters", "fitted"), [(6, "abcdefg", 6), (6, "abcdef", 0), (4, "abcdEFG", 5), (-1, "abcde", 0)]
)
def test_remembered_crews_are_adjusted_to_the_party(crews, letters, fitted):
    assert GAME.fit(Options(crews=crews), party(letters)) == Options(crews=fitted)


def test_set_up_taps_choose_level_tempo_and_crews():
    options = Options()
    for tap in (Tap("level", "easy"), Tap("tempo", "relaxed"), Tap("crews", "5")):
        options = GAME.choose(options, TWELVE, tap)
    assert options == Options("easy", "relaxed", 5)
    for tap in (Tap("level", "brisk"), Tap("tempo"), Tap("crews", "3"), Tap("crews", "12"), Tap("other")):
        assert GAME.choose(options, TWELVE, tap) == options
    assert GAME.choose(options, TWELVE, Tap("crews", "0")).crews == 0
