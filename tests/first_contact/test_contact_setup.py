import re
from dataclasses import replace
from itertools import combinations
from random import Random
from statistics import mean

import pytest

from first_contact.playing import GLYPHS, Play, party
from signaltable import deck, simulate
from signaltable.core.actions import Refusal
from signaltable.core.card_pool import CardPool
from signaltable.core.turns import Tap
from signaltable.games.first_contact.game import GAME
from signaltable.games.first_contact.options import Options, suggested_goal
from signaltable.games.first_contact.script import Glyph
from tools.headless import HeadlessApp


def chosen(player_count, *taps):
    options = GAME.fit(Options(), party(player_count))
    for tap in taps:
        options = GAME.choose(options, party(player_count), Tap(*tap.split()))
    return options


def deals(count, level="standard", cards=None):
    rng, pool, match = Random(1), CardPool(cards or deck.card_ids()), simulate.new_match(GAME, 7, level=level)
    for _ in range(count):
        (deal,) = match.deal(pool, rng).log
        pool = pool.after(GAME.cards(deal))
        yield deal


def test_chosen_sides_outlast_a_change_of_party_and_unchosen_ones_follow_its_size():
    assert [len(chosen(player_count).aliens) for player_count in GAME.player_counts] == [1, 1, 2, 2, 2, 3]
    three = chosen(5, "side 4")
    assert GAME.fit(three, party(5)[::-1]).aliens == ("A", "B", "E")
    assert GAME.fit(three, party(6)).aliens == ("A", "B", "E")
    assert GAME.fit(three, party(4)).aliens == ("A", "B")
    assert GAME.fit(chosen(5, "side 0"), party(6)).aliens == ("B", "F")
    assert GAME.fit(chosen(4, "level hard"), party(7)).aliens == ("A", "B", "C")


@pytest.mark.parametrize("player_count", GAME.player_counts)
def test_anyone_can_change_sides_and_the_split_stays_legal(player_count):
    people, rng, options = party(player_count), Random(1), chosen(player_count)
    for _ in range(30):
        seat = rng.randrange(player_count)
        before, options = options, GAME.choose(options, people, Tap("side", str(seat)))
        assert (people[seat].name in options.aliens) != (people[seat].name in before.aliens)
        assert 1 <= len(options.aliens) <= 3
        assert 1 <= player_count - len(options.aliens) <= 4


def test_aliens_choose_colours_and_earthlings_who_goes_first():
    options = chosen(7, "green 0", "red 5", "first 5", "first 1")
    assert (options.aliens, options.first) == (("C", "B", "A"), "F")


def test_the_level_goal_and_house_rules_are_chosen_by_taps():
    assert (chosen(2).level, chosen(2).house_rules) == ("standard", ())
    options = chosen(2, "level hard", "goal 4", "goal 6", "level x", "negation", "equal_turns", "drawn")
    assert (options.level, options.goal, len(options.house_rules)) == ("hard", 4, 3)
    assert [suggested_goal(chosen(player_count), party(player_count)) for player_count in (5, 6)] == [None, 4]


@pytest.mark.parametrize("player_count", GAME.player_counts)
def test_swapping_sides_gives_everyone_a_fair_turn_as_an_alien_and_as_red(player_count):
    played = [chosen(player_count)]
    while len(played) < player_count:
        played.append(GAME.rotate(played[-1], party(player_count), played))
    aliens = [name for options in played for name in options.aliens]
    assert {aliens.count(person.name) for person in party(player_count)} == {len(played[0].aliens)}
    assert len({options.aliens[0] for options in played}) >= player_count - 1


def test_the_estimate_grows_with_the_goal_and_shrinks_with_bots():
    plain = GAME.seconds(chosen(5), party(5))
    assert (
        GAME.seconds(chosen(5), party(5, bots=[0, 2])) < plain < GAME.seconds(chosen(5, "goal 5"), party(5))
    )


@pytest.mark.parametrize(
    ("people", "changes"),
    [
        (party(1), {}),
        (party(8), {}),
        (party(6), {}),
        (party(3) + party(1), {}),
        (party(3), {"aliens": ("A", "A")}),
        (party(3), {"first": "A"}),
        (party(3), {"level": "x"}),
        (party(3), {"goal": 6}),
        (party(3, bots=[1]), {"drawn": True}),
    ],
)
def test_a_bad_set_up_is_refused(people, changes):
    assert isinstance(GAME.start(people, replace(chosen(3), **changes)), Refusal)


@pytest.mark.parametrize(
    "damage",
    [
        {"field": ("dog",) * 25},
        {"language": ("alive",)},
        {"glyphs": (Glyph("ka", ("<script>",)), *GLYPHS[1:])},
        {"needs": ((0, 1, 2, 3, 4), (4, 5, 6, 7, 8))},
        {"needs": ((0, 1, 2, 3, 4),)},
        {"given": ("alive",)},
    ],
)
def test_a_damaged_deal_is_refused(damage):
    match = Play(2, 1).match
    assert GAME.apply(GAME.start(match.players, match.options), replace(match.log[0], **damage)) == Refusal(
        "bad_deal"
    )


@pytest.mark.parametrize("level", GAME.levels)
def test_every_trait_fits_a_card_and_four_traits_single_out_each_need(level):
    for deal in deals(12, level):
        traits = [set(deck.labels(card)) & set(deal.language) for card in deal.field]
        assert set().union(*traits) == set(deal.language)
        for cell in (cell for cells in deal.needs for cell in cells):
            descriptions = (set(words) for size in range(1, 5) for words in combinations(traits[cell], size))
            assert any(sum(words <= card for card in traits) == 1 for words in descriptions)


def test_no_card_repeats_until_the_deck_runs_out():
    cards = [card for deal in deals(len(deck.card_ids()) // 25) for card in deal.field]
    assert len(set(cards)) == len(cards)


def test_each_game_has_its_own_language_and_earthlings_see_nothing_in_the_aliens_order():
    one, other = deals(2)
    assert one.language != other.language
    assert one.glyphs != other.glyphs
    view = Play().questions("wood").send("big", "alive").view(1)
    assert [mark.sign for mark in view.message.marks] == [1, 2]
    assert (len(view.signs), list(view.traits)) == (3, sorted(view.traits))


def test_a_hard_field_has_more_alike_cards():
    def likeness(level):
        fields = ([set(deck.labels(card)) for card in deal.field] for deal in deals(12, level))
        return mean(len(a & b) / len(a | b) for field in fields for a, b in combinations(field, 2))

    assert likeness("hard") > 1.3 * likeness("standard")


def test_the_shortest_list_of_own_words_can_be_dealt_again_and_again():
    words = tuple(deck.word_card(str(number)) for number in range(GAME.fewest_words))
    assert [set(deal.field) for deal in deals(2, "hard", words)] == [set(words)] * 2


def test_a_language_has_each_common_trait_that_fits_a_card():
    for deal in deals(40):
        fitting = {trait for card in deal.field for trait in deck.labels(card)}
        assert fitting & {"alive", "food", "danger", "fast", "big", "small"} <= set(deal.language)


def test_set_up_offers_two_ways_to_play_and_names_what_is_chosen_under_more():
    app = HeadlessApp()
    app.set_up("first_contact")
    assert re.findall(r'<div class="more-options"( hidden)?>', app.html) == [" hidden"]
    for tap in ("more", "negation", "expedition", "expedition"):
        app.tap(tap)
    assert re.findall(r'<div class="more-options"( hidden)?>', app.html) == [""]
    assert "Standard · 3 items · Negation" in app.html
    assert app.shell.page_model().content.setup.options.expedition
    app.tap("main-game")
    app.tap("start")
    assert (app.match.state.options.expedition, app.match.state.options.negation) == (False, True)
