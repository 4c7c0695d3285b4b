"""What a bot says is true and needs the language, and every deal can be won. Judged from `simulate`."""

import json
from contextlib import redirect_stdout
from functools import cache
from io import StringIO
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from missions.playing import dealt, play
from signaltable import deck
from signaltable.deck.traits import PASSES, passes
from signaltable.games.first_contact.actions import Ask, Vote
from signaltable.games.first_contact.missions import solving, speech
from signaltable.games.first_contact.missions.game import GAME
from signaltable.games.first_contact.missions.speech import Talk, cards, cells_of, fits_of
from signaltable.games.first_contact.missions.terms import MISSIONS, NUMBERS
from signaltable.simulate import main
from tools.benchmark import missions as calibration


@cache
def reports(mission, policy="bot"):
    with redirect_stdout(StringIO()) as printed:
        main(f"first_contact --players 1 --mission {mission} --policy {policy} --games 3 --seed 1".split())
    return [json.loads(line) for line in printed.getvalue().splitlines()]


def messages(mission):
    """Each with its field's cards, those delivered before it, and the questions so far by their answers."""
    for report in reports(mission):
        questions = [(trait, {(0, cell) for cell in cells}) for trait, cells in report["examples"].items()]
        for nth, field in enumerate(report.get("fields", [report])):
            gone = set()
            for turn in field["turns"]:
                if turn["kind"] == "question":
                    questions.append((turn["answer"], {(nth, cell) for cell in turn["cells"]}))
                else:
                    yield turn, field["field"], set(gone), list(questions)
                    gone.update(turn["delivered"])


def fit(card, words):
    """The grade of the word that fits the card worst."""
    grades = ((word[0] == "!", deck.labels(card).get(word.lstrip("!"), 0)) for word in words)
    return min(deck.CLEARLY - grade if negated else grade for negated, grade in grades)


@pytest.mark.parametrize(
    ("mission", "policy"), [*((n, "bot") for n in NUMBERS), (5, "random"), (12, "random")]
)
def test_the_report_tells_the_terms_and_the_result(mission, policy):
    terms = MISSIONS[mission - 1]
    for report in reports(mission, policy):
        fields = report.get("fields", [report])
        sent = [(turn, field) for field in fields for turn in field["turns"] if turn["kind"] == "message"]
        right = sum(bool(turn["delivered"]) for turn, _ in sent)
        assert (report["game"], report["mission"], report["rounds_allowed"]) == (
            "first_contact",
            mission,
            terms.rounds,
        )
        assert report["round"] <= terms.rounds
        assert report["won"] == (right == terms.goal)
        assert report["stars"] == report["won"] * max(1, 3 - (len(sent) - right))
        assert all(turn["meant"] in field["needs"][str(turn["seat"])] for turn, field in sent)


@pytest.mark.parametrize(
    "flags",
    [
        "first_contact --mission 0",
        "first_contact --mission 13",
        "pulse_trail --mission 1",
        "first_contact --mission 1 --level hard",
    ],
)
def test_simulate_says_what_is_wrong_with_a_mission(flags, capsys):
    with pytest.raises(SystemExit):
        main([*flags.split(), "--players", "1"])
    assert "mission" in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize("mission", NUMBERS)
def test_a_bot_says_only_what_clearly_fits_its_card_and_doubtfully_fits_no_other(mission):
    for turn, field, gone, _ in messages(mission):
        grades = {cell: fit(card, turn["traits"]) for cell, card in enumerate(field) if cell not in gone}
        assert grades[turn["meant"]] == deck.CLEARLY
        assert deck.SOMEWHAT not in grades.values()


@pytest.mark.parametrize("mission", NUMBERS[3:])
def test_past_the_third_a_message_has_two_symbols_and_their_questions_single_out_no_card(mission):
    for turn, _, _, questions in messages(mission):
        said = {word.lstrip("!") for word in turn["traits"]}
        matching = [cells for answer, cells in questions if answer in said]
        assert len(said) >= 2
        assert not matching or len(set.intersection(*matching)) != 1


@pytest.mark.parametrize("mission", NUMBERS)
def test_a_bot_never_describes_a_card_by_a_trait_that_a_labelling_pass_disputed(mission):
    for turn, field, *_ in messages(mission):
        agreed = passes(field[turn["meant"]])
        assert all(agreed[word] == PASSES for word in turn["traits"] if word[0] != "!")


def talk_about(field, traits, given=(), riddle=""):
    return Talk(MISSIONS[0], fits_of(field, traits), cards(range(len(field))), given, riddle)


def test_of_two_shared_traits_the_undisputed_one_is_the_answer():
    talk = talk_about(["swords", "bell", "key", "anchor"], ["metal", "shiny"])
    assert speech.answer(talk, cards(range(3))) == "metal"


def test_a_message_is_not_padded_with_a_word_that_another_implies():
    traits = ("alive", "animal", "fragile")
    talk = talk_about(["butterfly", "rose", "bear", "mirror"], traits, given=traits)
    assert {word.trait for word in speech.message(talk, 1, cards([0])).words} == {"animal", "fragile"}


def test_a_learnt_mystery_symbol_is_what_sets_the_card_apart():
    traits = ("long", "water", "big")  # "long" and "water" together would not need it
    talk = talk_about(["crocodile", "fish", "pencil"], traits, given=traits, riddle="big")
    said = [word.trait for word in speech.message(talk, 1, cards([0])).words]
    assert said in (["long", "big"], ["water", "big"], ["big"])


def test_the_mystery_symbol_varies():
    riddles = [dealt(6, seed).state.riddle for seed in range(12)]
    assert "alive" not in riddles
    assert len(set(riddles)) > 3


def test_not_is_said_in_most_messages_of_its_mission():
    assert mean(any(word[0] == "!" for word in turn["traits"]) for turn, *_ in messages(4)) > 0.5


def test_the_mystery_symbol_is_in_every_message_and_never_an_answer():
    for report in reports(6):
        riddle = report["riddle"]
        assert riddle not in (
            *report["given"],
            *report["examples"],
            *(turn.get("answer") for turn in report["turns"]),
        )
        assert all(riddle in turn["traits"] for turn in report["turns"] if turn["kind"] == "message")


def test_an_example_shares_one_trait_and_no_other():
    for report in (*reports(2), *reports(7)):
        assert report["examples"]
        for trait, cells in report["examples"].items():
            shared = set(report["language"]).intersection(
                *(deck.labels(report["field"][cell]) for cell in cells)
            )
            assert shared == {trait}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("mission", NUMBERS)
def test_the_way_that_the_deal_was_proved_by_wins_three_stars_through_the_rules(mission, seed):
    match, questions = dealt(mission, seed), []
    while match.turn:
        contact = match.state.contact
        if match.state.terms.as_alien or match.turn.actor:
            match = match.must_play(match.bot_move(match.turn.actor, Random(seed)))
        elif contact.phase == "vote":
            match = play(match, Vote, contact.meant[-1])
        else:
            if not questions:
                talk = Talk.of(GAME.view(match.state, contact.aliens[0]))
                solved = solving.solve(
                    talk, {alien: cards(contact.wanted(alien)) for alien in contact.aliens}
                )
                questions = list(solved.asked[len(talk.asked) :])
            match = play(match, Ask, tuple(cells_of(questions.pop(0).cards)))
        if match.state.contact.phase == "vote" and not match.state.terms.as_alien:
            assert cards_left_by_the_message(match.state) <= set(contact.wanted(contact.mover))
    assert match.state.stars == 3


def cards_left_by_the_message(state):
    """For someone who knows only the symbols that were given, answered, or twice delivered with."""
    contact = state.contact
    known = [
        "!" * mark.negated + sign.trait
        for mark in contact.messages[-1].marks
        for sign in [contact.signs[mark.sign]]
        if sign.trait in contact.deal.given
        or sign.answered
        or sum(bool(use.delivered) for use in sign.uses) > 1
    ]
    return {
        cell for cell in contact.cells if cell not in contact.markers and fit(contact.deal.field[cell], known)
    }


@pytest.mark.long
def test_the_curve_keeps_to_its_targets():
    def wins(policy, missions):
        return [
            calibration.wins(calibration.play(mission, calibration.PLAYS, policy)) for mission in missions
        ]

    curve = wins(calibration.skilled, NUMBERS)
    assert curve[0] >= 0.9
    assert curve[-1] <= 0.35
    assert max(later - earlier for earlier, later in pairwise(curve)) <= 0.1
    assert max(wins(calibration.without_notes, NUMBERS[3:])) < 0.25
