"""Bots that a person can read."""

import re
from dataclasses import replace
from random import Random

import pytest

from first_contact.playing import NOBODYS, Play
from signaltable import deck, simulate
from signaltable.core.players import Strength, with_player
from signaltable.games.first_contact.actions import Answer, Ask, Send, Word
from signaltable.games.first_contact.bots.fits import TraitFits
from signaltable.games.first_contact.bots.readings import misreadings
from signaltable.games.first_contact.game import GAME
from signaltable.games.first_contact.history import Question
from signaltable.ui.context import rendering
from signaltable.ui.first_contact import debrief
from tools.benchmark import contact_bots

ANIMALS = ("dog", "cat", "horse")


@pytest.fixture(scope="module")
def ends():
    return contact_bots.play(20)


@pytest.fixture(scope="module")
def novices():
    return contact_bots.play(10, strength=Strength.NOVICE)


def test_bots_mostly_vote_right_and_end_soon_but_do_not_all_vote_alike(ends):
    assert contact_bots.right_votes(ends) >= 0.75
    assert contact_bots.ended_within(ends, 5) >= 0.9
    assert any(len({vote.cell for vote in message.votes}) > 1 for end in ends for message in end.messages)


def test_bots_keep_notes_that_are_mostly_right(ends):
    notes = [pair for end in ends for own in GAME.report(end)["notes"].values() for pair in own.items()]
    assert sum(pinned == meant for pinned, meant in notes) > 0.7 * len(notes) > 0


@pytest.mark.parametrize(
    ("labels", "least"), [(contact_bots.different_passes, 0.65), (contact_bots.disturbed, 0.5)]
)
def test_bots_understand_each_other_even_when_their_labels_differ(labels, least):
    assert contact_bots.right_votes(contact_bots.play(12, labels)) >= least


def test_a_question_is_short_new_and_about_a_trait_not_yet_answered(ends, novices):
    assert contact_bots.question_size(ends) <= 3.5
    assert contact_bots.question_size(novices) <= 3.5
    for end in (*ends, *novices):
        questions = [event for event in end.history if isinstance(event, Question)]
        assert len({frozenset(each.cells) for each in questions}) == len(questions)
        assert len({each.sign for each in questions[:9]}) == len(questions[:9])


@pytest.mark.parametrize("strength", Strength)
def test_an_alien_never_repeats_a_message_that_failed(strength):
    game, rng, sent = Play(), Random(1), []
    for _ in range(8):
        game.questions()
        view = game.view(0)
        move = GAME.bots.move(replace(view, players=with_player(view.players, 0, bot=strength)), 0, rng)
        sent.append(frozenset(move.words))
        game.do(Send, move.words).votes(NOBODYS)
    assert len(set(sent)) == len(sent)


def test_novices_misread_more_than_experts_but_never_the_answer_to_their_own_question(ends, novices):
    assert 0.6 < contact_bots.right_notes(novices) < contact_bots.right_notes(ends) - 0.05
    for end in novices:
        own = {(event.seat, event.sign) for event in end.history if isinstance(event, Question)}
        notes = [note for seat in end.earthlings for note in end.notes[seat] if (seat, note.sign) in own]
        assert [note.trait for note in notes] == [end.signs[note.sign].trait for note in notes] != []


def test_a_misreading_is_held_until_a_question_contradicts_it():
    birds = ("eagle", "owl", "duck", "parrot")
    others = [card for card in deck.card_ids() if "alive" not in deck.labels(card)][:20]

    def reading(game):
        view = game.view(2)
        held = misreadings(view, TraitFits(view, deck.labels), 2, Strength.NOVICE)
        return [view.traits[trait] for trait in held.values()]

    game = Play(1, 2, field=(*birds, "helicopter", *others)).do(Ask, (0, 1, 2)).do(Answer, "flying")
    (wrong,) = reading(game)
    assert wrong in ("alive", "animal")
    game.do(Ask, (23, 24)).do(Answer, "big").do(Send, (Word("flying"),)).votes(NOBODYS, NOBODYS)
    assert reading(game) == [wrong]
    assert reading(game.do(Ask, (4,)).do(Answer, "flying")) == []


def test_a_bot_owns_up_to_a_misreading_at_the_end(novices):
    with rendering(language="en"):
        for end in novices:
            said = re.findall("I thought (.*?) meant “(.*?)”", str(debrief.misreadings(GAME.view(end, None))))
            view = GAME.view(end, None)
            wrong = {
                (sign.glyph.name.lower(), deck.trait_name(note, "en"))
                for sign in view.signs
                for note in sign.taken_for
                if note and note != sign.meaning and sign.answered
            }
            assert {(name.lower(), trait) for name, trait in said} <= wrong
            assert bool(said) == bool(wrong)


def test_a_bot_alien_answers_with_the_trait_that_sets_the_cards_apart():
    plants = [card for card in deck.card_ids() if {"alive", "plant"} <= set(deck.labels(card))][:5]
    things = [card for card in deck.card_ids() if not {"alive", "animal"} & set(deck.labels(card))][:17]
    game = Play(bots=[0], field=(*ANIMALS, *plants, *things)).do(Ask, (0, 1, 2))
    assert GAME.bots.move(game.view(0), 0, Random(1)).trait == "animal"


@pytest.mark.parametrize("strength", [Strength.NOVICE, Strength.EXPERT])
def test_a_bot_alien_says_only_what_is_true_of_a_card_that_it_needs(strength):
    match = simulate.new_match(GAME, 4, strength, level="hard", negation=True)
    report = GAME.report(simulate.play_out(match, Random(1)).state)
    for turn in (turn for turn in report["turns"] if turn["kind"] == "message"):
        cards = [deck.labels(report["field"][cell]) for cell in report["needs"][str(turn["seat"])]]
        assert any(all((w.lstrip("!") in card) != (w[0] == "!") for w in turn["traits"]) for card in cards)


def test_bots_still_finish_a_game_on_cards_that_the_deck_no_longer_has():
    match = Play(1, 2, bots=[0, 1, 2], field=tuple(f"gone-{number}" for number in range(25))).match
    assert simulate.play_out(match, Random(1)).turn is None
