"""The rules of Open table's opinions, and the calibration of its levels."""

import re
from dataclasses import replace
from functools import cache
from itertools import pairwise, permutations
from random import Random
from statistics import NormalDist

import pytest

from open_table.playing import POOL, attempt, people, play, refusal, to_attempt
from signaltable import deck
from signaltable.core import codec
from signaltable.core.actions import DealAgain, Leave, SetTempo
from signaltable.core.card_pool import CardPool
from signaltable.core.match import Match
from signaltable.core.players import Strength
from signaltable.core.turns import Tap
from signaltable.deck.opinions import opinion_ids, opinion_text
from signaltable.deck.sheets import name_in, sheet
from signaltable.games.pulse_trail.actions import Continue, Publish, TimeOut
from signaltable.games.pulse_trail.bots import noticed
from signaltable.games.pulse_trail.open_table.actions import DealRound, LockIn, Opine, SkipOpinions
from signaltable.games.pulse_trail.open_table.careful_play import CLARITY
from signaltable.games.pulse_trail.open_table.draft import TableDraft
from signaltable.games.pulse_trail.open_table.game import GAME
from signaltable.games.pulse_trail.open_table.options import Options, rounds_of
from signaltable.games.pulse_trail.open_table.ranks import lowest_means
from signaltable.games.pulse_trail.open_table.readings import best_misses, best_read, readings
from signaltable.games.pulse_trail.open_table.weak_packets import SHAPES
from signaltable.games.pulse_trail.options import LEVELS, TEMPOS
from signaltable.games.pulse_trail.rounds import AWARDS
from signaltable.games.pulse_trail.routes import all_facts, holds, left_by, where
from signaltable.simulate import new_match, play_out, steps
from signaltable.ui.cards import width
from tools.benchmark import opinions as benchmark
from tools.benchmark.pulse_bots import mean


def begin(count=4, **options):
    return new_match(GAME, count, **options).deal(POOL, Random(1))


def with_bots(*seats, count=4):
    return tuple(
        replace(each, bot=Strength.EXPERT if seat in seats else None)
        for seat, each in enumerate(people(count))
    )


def tapped(match, *taps):
    """The Operator's draft after these taps, and the last one's action."""
    view, draft, action = GAME.view(match.state, match.state.operator), TableDraft(), None
    for name, arg in taps:
        draft, action = GAME.tap(view, GAME.clean_draft(view, draft), Tap(name, str(arg)))
    return draft, action


@pytest.mark.parametrize("language", ["en", "ru"])
def test_there_are_at_least_150_different_opinions_short_enough_to_read_across_a_table(language):
    texts = [opinion_text(each, language) for each in opinion_ids()]
    assert len(set(texts)) == len(texts) >= 150
    assert [text for text in texts if len(text) > 35 or max(map(width, text.split())) > 10] == []


def test_no_opinion_has_the_id_of_a_card():
    assert not set(opinion_ids()) & set(deck.card_ids())


def is_named(name, text):
    """In any case or number: «гнездо» is in «в гнезде», and «ботинок» in «в ботинке»."""
    stems = name, re.sub("[аяоеьйыи]$", "", name), re.sub("[оеё](?=[клц]$)", "", name)
    return re.search(rf"\b({'|'.join(stems)})(e?s|[аяоеыиую]|[оеё][мйв]|[ая](м|ми|х))?\b", text.lower())


@pytest.mark.parametrize("language", ["en", "ru"])
def test_no_opinion_names_a_card(language):
    assert all(
        is_named(*each) for each in [("гнездо", "В гнезде"), ("ботинок", "в ботинке"), ("bus", "buses")]
    )
    texts = "\n".join(opinion_text(each, language) for each in opinion_ids())
    names = [name_in(sheet("cards"), card, language).lower() for card in deck.card_ids()]
    assert [name for name in names if is_named(name, texts)] == []


@pytest.mark.parametrize(("count", "form"), [(2, "together"), (3, "together"), (4, "teams")])
def test_nobody_is_their_sides_operator_twice_running(count, form):
    for seed in range(5):
        past = play_out(begin(count, form=form, rounds=12), Random(seed)).state.past
        for team in (0, 1):
            assert all(a != b for a, b in pairwise(each.operator for each in past if each.team == team))


def test_opinions_are_the_default_for_two_or_more_people_and_facts_only_outlasts_the_party():
    parties = (people(1), with_bots(1, count=2), people(2))
    assert [GAME.fit(Options(), party).opinions for party in parties] == [False, False, True]
    assert GAME.fit(GAME.fit(Options(), people(1)), people(2)).opinions
    chosen = GAME.choose(Options(), people(4), Tap("facts-only"))
    assert not GAME.fit(GAME.fit(chosen, people(1)), people(4)).opinions
    assert GAME.choose(chosen, people(4), Tap("opinions")).opinions


def test_options_from_before_opinions_replay_with_facts_only_and_set_up_with_opinions():
    old = codec.decode(
        Options, {"level": "hard", "tempo": "brisk", "form": "together", "rounds": 0, "teams": []}
    )
    assert Match.must_begin(GAME, people(4), old).deal(POOL, Random(1)).state.phase == "choose"
    assert GAME.fit(old, people(4)).opinions


def test_in_pulse_1_the_operator_is_dealt_six_opinions_in_place_of_packets():
    match = begin()
    views = [GAME.view(match.state, seat) for seat in (match.state.operator, match.state.last_word, None)]
    assert [(len(set(view.hand)), view.offered) for view in views] == [(6, ()), (0, ()), (0, ())]
    assert (views[0].hand, refusal(match, Publish, 0)) == (match.log[0].hand, "not_now")


@pytest.mark.parametrize("hand", ["abcde", "abcdee", "abcdefg", (*"abcde", "")])
def test_a_deal_with_any_other_hand_is_refused(hand):
    deal = begin().log[0]
    assert (
        refusal(new_match(GAME, 4), DealRound, deal.operator, deal.panel, deal.route, tuple(hand))
        == "bad_hand"
    )


def test_three_or_four_opinions_are_laid_one_on_each_place():
    match = begin()
    assert [refusal(match, Opine, laid) for laid in ((5, 0, 3, 1), (5, None, 3, 1))] == [None, None]
    wrong = ((5, None, None, 1), (5, 5, 3, 1), (6, 0, 3, 1), (-1, 0, 3, 1), (0, 1, 2), (0, 1, 2, 3, 4))
    assert {refusal(match, Opine, laid) for laid in wrong} == {"bad_opinions"}


def test_an_opinion_is_laid_by_two_taps_in_either_order_or_a_drag_and_confirmed_from_three():
    match = begin()
    taps = [("card", 4), ("slot", 2), ("slot", 0), ("card", 1)]
    assert tapped(match, *taps, ("confirm", ""))[1] is None
    assert tapped(match, *taps, ("drop", "5:3"), ("confirm", ""))[1] == Opine(
        match.state.key, (1, None, 4, 5)
    )
    assert tapped(match, *taps, ("slot", 0), ("slot", 2), ("card", 1))[0].places == (4, None, None, None)


def test_the_opinions_stay_in_sight_all_round():
    match = begin()
    hand, match = match.state.round.hand, play(match, Opine, (5, None, 3, 1))
    for _pulse in range(3):
        match = attempt(match)
        assert GAME.view(match.state, None).opinions == (hand[5], None, hand[3], hand[1])


@pytest.mark.parametrize(("tempo", "limit"), [("classic", 60), ("brisk", 40), ("relaxed", None)])
def test_the_operator_has_60_seconds_for_opinions_40_if_brisk_and_their_own_time(tempo, limit):
    slow = tuple(replace(each, time="double") for each in people(2))
    doubled = Match.must_begin(GAME, slow, Options(tempo=tempo, opinions=True)).deal(POOL, Random(1))
    assert (begin(tempo=tempo).turn.seconds, doubled.turn.seconds) == (limit, limit and 2 * limit)
    assert refusal(begin(tempo=tempo), Opine, (0, None, None, None), True) == (None if limit else "not_now")


def test_the_host_can_change_the_tempo_until_the_opinions_are_sent():
    assert play(begin(), SetTempo, "brisk").turn.seconds == 40
    assert refusal(to_attempt(begin()), SetTempo, "brisk") == "not_now"


def test_stalling_gains_nothing_since_weak_facts_follow_a_time_out():
    match = play(attempt(play(begin(), TimeOut)), Continue)
    assert match.state.round.opinions == (None,) * 4
    assert [len(packet) for packet in match.state.offered] == [1, 1, 1]


def test_a_phone_sends_its_own_opinions_but_never_a_time_out():
    state = begin().state
    laid = Opine(state.key, (0, 1, 2, 3))
    sent = [(state.operator, laid), (state.last_word, laid), (state.operator, replace(laid, timed_out=True))]
    sent.append((state.operator, SkipOpinions(state.key)))
    assert [GAME.phones.may_send(state, *each) for each in sent] == [True, False, False, False]


def test_a_bot_has_no_opinions_so_its_round_has_facts_only_and_is_scored_like_the_others():
    options = Options(form="teams", rounds=12, opinions=True)
    past = play_out(Match.must_begin(GAME, with_bots(2, 4, count=5), options), Random(1)).state.past
    assert {each.operator for each in past if each.hand} == {0, 1}  # seat 3 has only a bot to read it
    assert all(len(each.pulses[0].offered) == (0 if each.hand else 3) for each in past)
    calls = [(each.call_points, sum(tried.is_called_right for tried in each.attempts)) for each in past[1::2]]
    assert any(right for _, right in calls)
    assert all(points == 25 * right for points, right in calls)


def test_a_right_call_scores_25_with_opinions():
    assert attempt(begin(form="teams"), call=2).state.totals == (0, 25)


def test_a_round_whose_operator_leaves_has_facts_only_unless_the_opinions_were_sent():
    match = begin()
    left = play(match, Leave, match.state.operator).state
    assert (left.phase, left.round.hand, len(left.round.packets[0])) == ("attempt", (), 2)
    assert "no_opinions" in GAME.changes(
        match.state, match.must_play(Leave(match.state.key, match.state.operator)).state
    )
    later = play(attempt(play(to_attempt(match), Leave, match.state.operator)), Continue).state
    assert (later.round.opinions, len(later.round.packets[1])) == (match.state.round.hand[:4], 1)


def test_no_opinion_comes_twice_in_a_match():
    match = play_out(play(begin(rounds=12), DealAgain), Random(1))
    dealt = [each for action in match.log if isinstance(action, DealRound) for each in action.hand]
    assert len(set(dealt)) == len(dealt) == 13 * 6


def test_the_opinions_seen_longest_ago_come_first_and_cards_do_not_disturb_them():
    rng, pool, dealt = Random(1), CardPool(deck.card_ids()[:20]), []
    for _match in range(70):
        deal = GAME.chance(new_match(GAME, 4).state, pool, rng)
        age = {each: place for place, each in enumerate(dealt)}
        others = [age.get(each, -1) for each in opinion_ids() if each not in deal.hand]
        assert max(age.get(each, -1) for each in deal.hand) <= min(others)
        pool, dealt = pool.after(GAME.cards(deal)), [*dealt, *deal.hand]


@cache
def offers(level):
    """Each round as it stood whenever facts were on offer, with them."""
    matches = (each for seed in range(8) for each in steps(begin(level=level, rounds=12), Random(seed)))
    return [(each.state.round, each.state.offered) for each in matches if each.state.phase == "choose"]


@pytest.mark.parametrize("level", LEVELS)
def test_pulses_2_and_3_offer_three_true_sets_and_the_last_attempt_breaks_one(level):
    for round_, offered in offers(level):
        facts = [fact for packet in offered for fact in packet]
        assert (len(offered), len(set(facts))) == (3, len(facts))
        assert all(holds(fact, round_.route) for fact in facts)
        last = round_.attempts[-1].route
        assert last is None or not all(holds(fact, last) for fact in facts)


@pytest.mark.parametrize("level", LEVELS)
def test_no_set_on_offer_is_already_proved_or_follows_from_another_while_there_are_others(level):
    checked = 0
    for round_, offered in offers(level):
        still_open = noticed(round_.packets, round_.attempts, Strength.EXPERT, Random(1))
        kinds = SHAPES[level][len(round_.pulses) - 1][0]
        true = [fact for fact in all_facts() if fact.kind in kinds and holds(fact, round_.route)]
        news = [fact for fact in true if still_open & ~where(fact)]
        last = round_.attempts[-1].route  # one set must rule it out, even if the count has said as much
        if len(news) >= 9 and last and not all(holds(fact, last) for fact in news):
            checked += 1
            left = [left_by([packet]) for packet in offered]
            assert all(still_open & ~each for each in left)
            assert all(one & ~other for one, other in permutations(left, 2))
    assert checked >= 20


@pytest.mark.parametrize("pulse", [2, 3])
def test_the_facts_are_weaker_at_each_level(pulse):
    def routes_left(level):
        left = [
            left_by([packet]).bit_count()
            for round_, offered in offers(level)
            for packet in offered
            if len(round_.pulses) + 1 == pulse
        ]
        return sum(left) / len(left)

    assert routes_left("easy") < routes_left("standard") < routes_left("hard")


def revealed(match, *orders):
    """The next round, in which the table lays the route's places in these orders; None is a time-out."""
    for order in orders:
        match = to_attempt(match)
        route = match.state.round.route
        cards = (*route, *(card for card in range(6) if card not in route))
        match = play(match, LockIn, tuple(cards[n] for n in order)) if order else play(match, TimeOut)
    return play(match, Continue)


SOLVED = (0, 1, 2, 3)


def test_the_reveal_has_each_opinion_with_the_card_meant_and_the_card_first_laid_and_the_misses_last():
    (round_,) = revealed(play(begin(), Opine, (0, 1, None, 3)), None, (2, 1, 0, 3), SOLVED).state.past
    hand, route = round_.hand, round_.route
    assert [(each.opinion, each.meant, each.laid) for each in readings(round_)] == [
        (hand[1], route[1], route[1]),
        (hand[3], route[3], route[3]),
        (None, route[2], route[0]),
        (hand[0], route[0], route[2]),
    ]
    (unread,) = revealed(begin(), None, None, None).state.past
    assert ([each.laid for each in readings(unread)], best_misses((unread,))) == ([None] * 4, [])


def test_the_best_read_has_the_largest_share_of_opinions_matched_in_pulse_1():
    match = revealed(begin(), None, SOLVED)
    assert best_read(match.state.past) is None
    match = revealed(match, (0, 1, 2, 4), SOLVED)
    match = revealed(play(play(match, Continue), Opine, (0, 1, 2, None)), (0, 1, 2, 4), SOLVED)
    past = match.state.past
    assert (best_read(past[:2]), best_read(past)) == (
        ((past[1].operator,), 75),
        ((past[2].operator,), 100),
    )


def test_the_best_misses_are_those_that_the_table_held_to_longest():
    match = revealed(revealed(begin(), (1, 4, 2, 3), SOLVED), (0, 1, 3, 2), (0, 1, 4, 2), SOLVED)
    first, second = match.state.past
    found = [(round_, miss.place) for round_, miss in best_misses(match.state.past)]
    assert found == [(second, 3), (first, 1), (first, 0), (second, 2)]


def test_records_and_ranks_with_opinions_are_kept_apart_from_those_with_facts_only():
    ends = [play_out(begin(facts_only=choice), Random(1)).state for choice in (True, False)]
    assert [GAME.outcome(state).record[0] for state in ends] == ["standard", "standard+opinions"]
    assert all(lowest_means(level, True) != lowest_means(level, False) for level in LEVELS)


@pytest.mark.parametrize("tempo", TEMPOS)
def test_opinions_have_their_own_estimate_and_twelve_people_still_fit_35_minutes(tempo):
    facts, opinions = Options(tempo=tempo), Options(tempo=tempo, opinions=True)
    assert GAME.seconds(opinions, people(4)) > GAME.seconds(facts, people(4))
    assert GAME.seconds(replace(opinions, form="teams"), people(12)) <= 35 * 60
    assert rounds_of(opinions, people(12)) >= 8


@pytest.mark.parametrize("percent", CLARITY)
def test_the_simulated_table_reads_an_opinion_rightly_as_often_as_it_is_said_to(percent):
    meant, other = NormalDist(CLARITY[percent]), NormalDist()
    beats_five_others = sum(meant.pdf(x / 50) * other.cdf(x / 50) ** 5 / 50 for x in range(-300, 500))
    assert round(100 * beats_five_others) == percent


@cache
def calibration(level):
    return benchmark.played(level, CLARITY[60])


def test_at_standard_about_20_40_30_and_10_percent_are_solved_on_pulse_1_2_3_and_never():
    counts = benchmark.awards(calibration("standard"))
    shares = [100 * counts[award] / counts.total() for award in (*AWARDS, 0)]
    assert shares == pytest.approx([20, 40, 30, 10], abs=5)


def test_each_level_is_at_least_25_points_from_the_next():
    means = [mean(benchmark.awards(calibration(level))) for level in LEVELS]
    assert all(easier - harder >= 25 for easier, harder in pairwise(means)), means


@pytest.mark.parametrize("level", LEVELS)
def test_opinions_laid_at_random_cost_the_table_at_least_60_points_a_round(level):
    at_random = benchmark.played(level, benchmark.AT_RANDOM, rounds=400)
    assert mean(benchmark.awards(calibration(level))) - mean(benchmark.awards(at_random)) >= 60


@pytest.mark.parametrize("level", LEVELS)
def test_with_two_teams_solving_is_worth_at_least_three_times_the_calls(level):
    assert mean(benchmark.awards(calibration(level))) >= 3 * benchmark.call_points(calibration(level)) > 0
