"""What a bot says is true and needs the language, and every deal can be won. Judged from `simulate`."""

import json
from contextlib import redirect_stdout
from dataclasses import replace
from functools import cache
from io import StringIO
from itertools import chain, combinations, product
from random import Random
from statistics import mean

import pytest

from missions.playing import MESSAGE_FIRST, dealt, refusal, until, votes
from signaltable import deck
from signaltable.deck.traits import PASSES, passes
from signaltable.games.first_contact.actions import Answer
from signaltable.games.first_contact.missions.fits import barred, fits_of
from signaltable.games.first_contact.missions.game import GAME
from signaltable.games.first_contact.missions.speech import Speaker
from signaltable.games.first_contact.missions.terms import MISSIONS, NUMBERS
from signaltable.simulate import main


@cache
def reports(mission, policy="bot"):
    with redirect_stdout(StringIO()) as printed:
        main(f"first_contact --players 1 --mission {mission} --policy {policy} --games 2 --seed 1".split())
    return [json.loads(line) for line in printed.getvalue().splitlines()]


def messages(mission):
    """Each with its field's cards, and those delivered before it."""
    for report in reports(mission):
        for field in report.get("fields", [report]):
            gone = set()
            for turn in (turn for turn in field["turns"] if turn["kind"] == "message"):
                yield turn, field["field"], set(gone)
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
        is_over_par = report.get("questions_spent", 0) > max(terms.goal * terms.price, terms.allowance / 2)
        assert report["round"] <= terms.rounds
        assert report["won"] == (right == terms.goal)
        assert report["stars"] == report["won"] * max(1, 3 - (len(sent) - right) - is_over_par)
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
    for turn, field, gone in messages(mission):
        grades = {cell: fit(card, turn["traits"]) for cell, card in enumerate(field) if cell not in gone}
        assert grades[turn["meant"]] == deck.CLEARLY
        assert deck.SOMEWHAT not in grades.values()


@pytest.mark.parametrize("mission", NUMBERS)
def test_a_bot_never_describes_a_card_by_a_trait_that_a_labelling_pass_disputed(mission):
    for turn, field, *_ in messages(mission):
        agreed = passes(field[turn["meant"]])
        assert all(agreed[word] == PASSES for word in turn["traits"] if word[0] != "!")


@pytest.mark.parametrize("mission", MESSAGE_FIRST)
def test_the_report_has_the_questions_allowed_and_every_symbol_of_an_answer(mission):
    terms = MISSIONS[mission - 1]
    for report in (*reports(mission), *reports(mission, "random")):
        fields = report.get("fields", [report])
        asked = [
            (turn, each["field"]) for each in fields for turn in each["turns"] if turn["kind"] == "question"
        ]
        assert fields[0]["turns"][0]["kind"] == "message"
        assert sum(not turn["shrug"] for turn, _ in asked) <= report["questions_spent"]
        assert report["questions_spent"] <= report["questions_allowed"]
        assert report["questions_allowed"] == terms.allowance
        right = [trait for trait, entry in report.get("phrase_book", {}).items() if trait == entry]
        assert len(right) == terms.goal * terms.phrase_book
        for turn, field in asked:
            assert turn["answer"] == next(iter(turn["answers"]), None)
            assert all(fit(field[cell], [trait]) == 2 for cell in turn["cells"] for trait in turn["answers"])


def speaker(field, traits, question=()):
    """The guest of the first mission, who needs the first card and has been understood so far."""
    view = GAME.view(until(dealt(1), "message").state, 1)
    contact = replace(
        view.contact,
        field=field,
        traits=traits,
        markers=(None,) * len(field),
        needs=((0,),),
        question=question,
    )
    speaking = Speaker(replace(view, contact=contact))
    speaking.understood = set(traits)
    return speaking


def test_of_two_shared_traits_the_undisputed_one_is_the_answer():
    assert (
        speaker(("swords", "bell", "key", "anchor"), ("metal", "shiny"), (0, 1, 2)).answer().trait == "metal"
    )


def test_a_message_is_not_padded_with_a_word_that_another_implies():
    said = speaker(("butterfly", "rose", "bear", "mirror"), ("alive", "animal", "fragile")).message()
    assert {word.trait for word in said.words} == {"animal", "fragile"}


def can_get_three_stars(match):
    """Whether some choice of lessons, each followed by the bot's best message, brings no wrong card."""
    state, actor = match.state, match.turn and match.turn.actor
    if match.over or state.wrong_votes:
        return state.stars == 3
    moves = [match.bot_move(actor, Random(1))]
    if state.contact.phase == "answer":
        moves += [
            Answer(match.turn.key, trait)
            for trait in state.contact.deal.language
            if not refusal(match, Answer, trait)
        ]
    return any(can_get_three_stars(match.must_play(move)) for move in moves)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("mission", [5, 11])
def test_as_the_alien_every_deal_can_be_won_with_three_stars(mission, seed):
    assert can_get_three_stars(dealt(mission, seed))


def test_the_alien_cannot_teach_a_symbol_that_fits_no_card_of_the_question():
    match = until(dealt(5), "answer")
    contact = match.state.contact
    shown = [contact.deal.field[cell] for cell in contact.question]
    for trait in contact.deal.language:
        fits_some = any(fit(card, [trait]) == deck.CLEARLY for card in shown)
        assert refusal(match, Answer, trait) == (None if fits_some else "bad_answer")
    assert GAME.view(match.state, 0).unteachable


@pytest.mark.parametrize("seed", range(4))
def test_the_first_missions_first_messages_need_only_the_given_symbols(seed):
    match = dealt(1, seed)
    for _ in range(2):
        match = until(match, "vote")
        contact = match.state.contact
        signs = [contact.signs[mark.sign] for mark in contact.messages[-1].marks]
        assert all(sign.trait in contact.deal.given or sign.answered for sign in signs)
        match = votes(match, "y")


@pytest.mark.parametrize("card", ["cherry", "carrot", "corn", "mushroom"])
def test_no_message_calls_a_fruit_or_a_vegetable_alive(card):
    assert not fits_of([card], ["alive"])["alive"].sure


@pytest.mark.parametrize("seed", range(6))
def test_in_the_telegram_the_given_symbols_make_a_pair_for_each_item_and_most_choices_of_pairs_clash(seed):
    deal = dealt(11, seed).state.contact.deal
    fitting = {
        pair: [cell for cell, card in enumerate(deal.field) if fit(card, pair)]
        for pair in combinations(deal.given, 2)
    }
    pairs = [(pair, some[0]) for pair, some in fitting.items() if len(some) == 1 and some[0] in deal.needs[0]]
    assert any(
        len({each for pair, cell in plan for each in (*pair, cell)}) == 3 * len(plan)
        for plan in combinations(pairs, MISSIONS[10].items)
    )
    options = [
        [pair for pair in fitting if [n for n in fitting[pair] if fit(deal.field[n], pair) == 2] == [cell]]
        for cell in deal.needs[0]
    ]
    assert mean(len(set(chain(*choice))) == 10 for choice in product(*options)) <= 1 / 8


def test_no_message_calls_a_star_not_heavy():
    field = ["star", "feather"]
    assert barred(field, fits_of(field, ["heavy"]))["heavy"].sure & 0b11 == 0b10
