from collections import Counter
from itertools import combinations
from random import Random
from statistics import mean

import pytest

from signaltable.deck import CLEARLY, SOMEWHAT, card_ids, labels, trait_ids
from signaltable.deck.sheets import sheet
from signaltable.deck.traits import PASSES, passes


def test_the_pool_has_at_least_32_traits_with_the_basic_ones():
    assert len(trait_ids()) >= 32
    assert {"alive", "food", "fast", "danger", "big", "heavy"} <= set(trait_ids())


def test_labels_are_graded():
    assert (labels("sheep")["alive"], labels("sheep")["food"]) == (CLEARLY, SOMEWHAT)
    assert "metal" not in labels("sheep")


def test_every_card_has_several_known_traits_and_one_of_them_clearly():
    assert tuple(sheet("labels")) == card_ids()
    for card, row in sheet("labels").items():
        written = [each.partition(":")[0] for each in row["passes"].split()]
        assert len(written) == len(labels(card)) >= 3, card
        assert set(written) <= set(trait_ids()), card
        assert CLEARLY in labels(card).values(), card


def test_no_trait_is_rare_and_none_fits_most_cards():
    fits = Counter(trait for card in card_ids() for trait in labels(card))
    assert [trait for trait in trait_ids() if not 0.06 <= fits[trait] / len(card_ids()) <= 0.5] == []


def test_a_trait_fits_clearly_when_six_of_the_eight_passes_affirm_it():
    for card in card_ids():
        for trait, agreed in passes(card).items():
            assert len(set(agreed) & set(PASSES)) == len(agreed)
            assert labels(card)[trait] == (CLEARLY if len(agreed) >= 6 else SOMEWHAT)


@pytest.mark.parametrize(
    ("card", "trait", "fits"),
    [
        ("boat", "big", True),
        ("boat", "heavy", True),
        ("laptop", "metal", True),
        ("carrot", "alive", True),
        ("thermometer", "hot", False),
        ("skates", "cold", False),
        ("microphone", "loud", False),
    ],
)
def test_a_trait_is_what_a_thing_is_and_not_what_it_is_near(card, trait, fits):
    assert card in card_ids()
    assert (trait in labels(card)) == fits


def describable_cards(random):
    """How many cards of a random field have up to four traits that no other card has all of."""
    field = random.sample(card_ids(), 25)
    fitting = sorted({trait for card in field for trait in labels(card)})
    language = set(random.sample(fitting, min(25, len(fitting))))
    traits = {card: language & set(labels(card)) for card in field}
    return sum(
        any(
            not any(traits[other].issuperset(message) for other in field if other != card)
            for message in combinations(traits[card], min(4, len(traits[card])))
        )
        for card in field
    )


def test_most_fields_have_enough_describable_cards_for_three_aliens():
    random = Random(1)
    counts = [describable_cards(random) for _ in range(1000)]
    share = mean(count >= 15 for count in counts)
    print(f"{mean(counts):.1f} describable cards a field; at least 15 on {share:.1%} of fields")
    assert share >= 0.9
