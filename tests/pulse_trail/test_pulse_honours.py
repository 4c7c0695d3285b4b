from pulse_trail.playing import RIGHT, Play
from signaltable.games.pulse_trail.facts import Fact
from signaltable.games.pulse_trail.honours import best_operator, boldest_guess, longest_shot
from signaltable.games.pulse_trail.rounds import Attempt, Pulse, Round


def solved_by(seat, known_places, *more):
    packet = (*(Fact("at", place, p=place) for place in range(known_places)), *more)
    return Round(0, route=RIGHT, pulses=(Pulse((packet,) * 3, 0, False, (Attempt(seat, RIGHT, 4),)),))


def test_the_boldest_guess_is_the_solution_at_the_longest_odds():
    assert boldest_guess([solved_by(1, 3), solved_by(2, 1), solved_by(3, 2)]) == ((2,), 60)
    assert boldest_guess([solved_by(1, 4)]) is None


def test_everyone_who_ties_for_the_boldest_guess_is_honoured_once():
    assert boldest_guess([solved_by(3, 1), solved_by(2, 2), solved_by(1, 1), solved_by(3, 1)]) == ((1, 3), 60)
    assert boldest_guess(Play().round(1, 0, 1).state.past).seats == (1, 3)


def test_one_chance_in_two_is_not_bold():
    toss = solved_by(1, 3, Fact("lacks", 5))
    assert (longest_shot([toss]), boldest_guess([toss])) == (((1,), 2), None)
    assert boldest_guess([solved_by(1, 3)]) == ((1,), 3)


def test_the_best_operator_scored_more_than_every_other():
    play = Play().round(2, 2, 0).go_on()
    assert best_operator(play.state.past) is None
    assert best_operator(play.round(1, 1, 3).go_on().state.past) == ((1,), 300)
    assert best_operator(play.round(1, 1, 1).go_on().state.past) is None
