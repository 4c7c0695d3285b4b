"""What a choice is worth in each mission. `python -m tools.benchmark.missions 40 7` is a quicker look."""

import sys
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace
from functools import cache
from heapq import nlargest
from itertools import combinations, count, pairwise
from random import Random
from statistics import mean
from typing import NamedTuple, TypeAlias

from signaltable import deck, simulate
from signaltable.core.actions import Action
from signaltable.core.card_pool import CardPool
from signaltable.core.match import Match
from signaltable.core.players import Strength
from signaltable.deck.traits import PASSES, passes
from signaltable.games.first_contact import bots as contact_bots
from signaltable.games.first_contact.actions import Ask, Send, Vote, Word
from signaltable.games.first_contact.bots.fits import Labels
from signaltable.games.first_contact.history import Mark
from signaltable.games.first_contact.missions.actions import StrikeMatch
from signaltable.games.first_contact.missions.bots import bot_move
from signaltable.games.first_contact.missions.fits import Fit, cards
from signaltable.games.first_contact.missions.game import GAME
from signaltable.games.first_contact.missions.solver import Opinion, Solver, by_the_deck
from signaltable.games.first_contact.missions.speech import Speaker
from signaltable.games.first_contact.missions.state import PEOPLE, State
from signaltable.games.first_contact.missions.terms import MISSIONS, NUMBERS
from signaltable.games.first_contact.missions.view import Evidence, View
from tools.benchmark.contact_bots import DISTURBANCE, disturbed

PLAYS = 200
_ALIKE = 10  # cards
_FALSE = 0.025  # the chance that a card gets a certain trait falsely

Player: TypeAlias = Callable[[View, Random, Labels], Action]
"""The people's move, by labels that are not quite the guest's."""


def informed(view: View, rng: Random, labels: Labels) -> Action:
    """Asks the most informative question, or says what best sets a card apart."""
    if view.is_alien:
        speaker = Speaker(view, _fits(view, labels))
        return speaker.answer() if view.contact.phase == "answer" else speaker.message()
    if not view.terms.message_first:
        return contact_bots.bot_move(view.contact, PEOPLE, rng, labels)
    return Solver(view, _opinion(labels)).move()


@cache
def _opinion(labels: Labels) -> Opinion:
    """It knows that some of its labels are false, and doubts those that the cards most alike do not share."""
    clear = {
        card: {trait for trait, grade in labels(card).items() if grade == deck.CLEARLY}
        for card in deck.card_ids()
    }

    @cache
    def alike(card: str) -> list[str]:
        others = (other for other in clear if other != card)
        return nlargest(
            _ALIKE, others, key=lambda other: len(clear[card] & clear[other]) - len(clear[other]) / 4
        )

    @cache
    def opinion(card: str, trait: str) -> float:
        usual = (sum(trait in clear[other] for other in alike(card)) + 0.4) / (_ALIKE + 1)
        if_true, if_false = (1 - DISTURBANCE, _FALSE) if trait in clear[card] else (DISTURBANCE, 1 - _FALSE)
        return usual * if_true / (usual * if_true + (1 - usual) * if_false)

    return opinion


def _fits(view: View, labels: Labels) -> dict[str, Fit]:
    def graded(trait: str, least: int) -> int:
        return cards(n for n, card in enumerate(view.contact.field) if labels(card).get(trait, 0) >= least)

    return {
        trait: Fit(graded(trait, deck.CLEARLY), graded(trait, deck.SOMEWHAT), graded(trait, deck.CLEARLY))
        for trait in view.contact.traits
    }


def guessing(rank: int, opinion: Opinion | None = None) -> Player:
    """Asks nothing, and first brings the likeliest card, the second or the third."""

    def move(view: View, rng: Random, labels: Labels) -> Action:
        chances = Solver(view, opinion or _opinion(labels)).chances
        likeliest = sorted(chances, key=chances.__getitem__, reverse=True)
        return Vote(view.contact.key, likeliest[0 if view.refused else rank])

    return move


def careless(rank: int, opinion: Opinion | None = None) -> Player:
    """Spends the allowance on cards picked at random, and makes the most of the answers."""

    def move(view: View, rng: Random, labels: Labels) -> Action:
        terms = view.terms
        if view.may_ask and view.spent < terms.allowance * (view.delivered + 1) // terms.goal:
            drawn = (tuple(rng.sample(view.in_play, view.terms.shortest_question)) for _ in count())
            return Ask(view.contact.key, next(filter(view.can_ask, drawn)))
        return StrikeMatch(view.contact.key) if view.unseen else guessing(rank, opinion)(view, rng, labels)

    return move


def by_resemblance(view: View, rng: Random, labels: Labels) -> Action:
    """Asks nothing. It reads a picture by its most characteristic traits, and favours cards that are like it.

    It goes by the guest's own labels, as a person does who sees the pictures just as the guest does.
    """
    chances, field = Solver(view, _characteristic).chances, view.contact.field
    pictures = [view.evidence[mark.sign].picture for mark in view.on_show[0] if mark.sign in view.new]

    def appeal(cell: int) -> float:
        return chances[cell] * (1 + sum(_likeness(field[cell], picture) for picture in pictures))

    return Vote(view.contact.key, max(chances, key=appeal))


@cache
def _characteristic(card: str, trait: str) -> float:
    return 0.001 + 0.99 * (len(passes(card).get(trait, "")) / len(PASSES)) ** 4


def _likeness(card: str, other: str) -> float:
    own, its = deck.labels(card).keys(), deck.labels(other).keys()
    return len(own & its) / len(own | its)


class _Pairing(Solver):
    def question(self) -> tuple[int, ...]:
        """The likeliest card that has not been shown with its like, and the cards most like it."""
        view = self.view
        traits = {
            cell: {
                trait for trait in view.contact.traits if self.opinion(view.contact.field[cell], trait) > 0.5
            }
            for cell in view.in_play
        }
        for suspect in sorted(
            filter(traits.__contains__, self.chances), key=self.chances.__getitem__, reverse=True
        ):
            own = traits[suspect]
            likeness = {
                cell: len(own & its) / (len(own | its) or 1) + (cell == suspect)
                for cell, its in traits.items()
                if view.held in (None, cell, suspect) or cell == suspect
            }
            cells = tuple(sorted(likeness, key=likeness.__getitem__)[-view.terms.shortest_question :])
            if self.can_try(cells):
                return cells
        return ()


def pairing(view: View, rng: Random, labels: Labels) -> Action:
    return _Pairing(view, _opinion(labels)).move()


def true_at_random(view: View, rng: Random, labels: Labels) -> Action:
    """As the alien: answers well, then sends as many true symbols as it may, of any card that it needs."""
    if view.contact.phase == "answer":
        return informed(view, rng, labels)
    return _all_that_is_true(
        view, rng, labels, view.contact.traits, [rng.choice(view.contact.wanted(PEOPLE))]
    )


def careless_alien(view: View, rng: Random, labels: Labels) -> Action:
    """It has the earthling's own labels. It teaches what the cards share, and sends what was taught."""
    if view.contact.phase == "answer":
        return _teaching_the_obvious(view, rng, deck.labels)
    return _all_that_is_true(view, rng, deck.labels, Speaker(view).understood, view.contact.wanted(PEOPLE))


def _all_that_is_true(
    view: View, rng: Random, labels: Labels, traits: Container[str | None], needs: Sequence[int]
) -> Send:
    """Of the need that the most of these traits fit."""
    contact, first = view.contact, view.unfinished
    left = [trait for trait in contact.traits if trait not in view.used_up]

    def true_of(cell: int) -> list[Word]:
        grades = labels(contact.field[cell])
        return [Word(trait) for trait in left if trait in traits and grades.get(trait) == deck.CLEARLY]

    cell = first.meant if first and first.meant is not None else max(needs, key=lambda n: len(true_of(n)))
    said, true = first.words if first else (), true_of(cell)
    rng.shuffle(true)
    more = [word for word in true if word not in said][: 1 if first else view.terms.longest_message]
    return Send(contact.key, (*said, *more) or (Word(left[0]),), cell)


def _seeing(change: Callable[[View], View]) -> Player:
    """Plays as well as `informed`, but sees the mission without its twist."""
    return lambda view, rng, labels: Solver(change(view), _opinion(labels)).move()


def _forgetting(view: View, signs: Sequence[int | None]) -> View:
    kept = (Evidence() if index in signs else each for index, each in enumerate(view.evidence))
    return replace(view, evidence=tuple(kept))


def _one_at_a_time(view: View, rng: Random, labels: Labels) -> Action:
    if view.unseen:
        return StrikeMatch(view.contact.key)
    return informed(replace(view, terms=replace(view.terms, matches=0)), rng, labels)


class _Unheeding(Solver):
    def question(self) -> tuple[int, ...]:
        """The best plain one. If that cannot be asked, a card is added or swapped at random."""
        view = self.view
        plain = replace(view.terms, triangles=False, shortest_question=2)
        best = Solver(replace(view, terms=plain, held=None), self.opinion).question()
        kept = combinations(best, view.terms.shortest_question - 1)
        changed = [(*some, other) for some in kept for other in view.in_play if other not in some]
        Random(view.contact.key).shuffle(changed)
        return next(filter(self.can_try, [best, *changed]), ())


def _unheeding(view: View, rng: Random, labels: Labels) -> Action:
    return _Unheeding(view, _opinion(labels)).move()


def _without_the_phrase_book(view: View) -> View:
    return replace(view, evidence=tuple(replace(each, entry="") for each in view.evidence))


def _of_one_symbol(view: View) -> View:
    """As in the mission before, where only the last symbol is new."""
    return replace(view, new=view.new[-1:])


def _without_tears(view: View) -> View:
    return replace(view, terms=replace(view.terms, riddle=False))


def _without_bars(view: View) -> View:
    return replace(view, on_show=tuple(tuple(Mark(mark.sign) for mark in marks) for marks in view.on_show))


def _of_this_field(view: View) -> View:
    first = view.contact.cells.start
    earlier = [
        n
        for n, each in enumerate(view.evidence)
        if n not in view.new and min(each.fits, default=first) < first
    ]
    return _forgetting(view, earlier)


def _teaching_the_obvious(view: View, rng: Random, labels: Labels) -> Action:
    """As the alien: answers with what all the cards share, whatever it needs."""
    return informed(replace(view, terms=replace(view.terms, pointing=False)), rng, labels)


def _unthrifty(view: View, rng: Random, labels: Labels) -> Action:
    """As the alien: the best description now, whatever that leaves for the other needs."""
    return informed(replace(view, terms=replace(view.terms, single_use=False)), rng, labels)


IGNORING_THE_TWIST: dict[int, tuple[str, Player]] = {
    2: ("asks with no regard to the message", careless(0)),
    3: ("picks its questions for one of the two symbols", _seeing(_of_one_symbol)),
    4: ("ignores the bar", _seeing(_without_bars)),
    5: ("teaches what all the cards share", _teaching_the_obvious),
    6: ("pays no heed to the tears", _seeing(_without_tears)),
    7: ("thinks of one pair, and adds any third card", _unheeding),
    8: ("does not open the phrase book", _seeing(_without_the_phrase_book)),
    9: ("thinks of its question without the held card, then swaps that in", _unheeding),
    10: ("strikes a match after each question", _one_at_a_time),
    11: ("saves no symbol for a later need", _unthrifty),
    12: ("forgets the earlier fields", _seeing(_of_this_field)),
}


@cache
def _dealt(mission: int, seed: int) -> Match:
    seated = simulate.new_match(GAME, 1, Strength.SKILLED, mission=mission)
    return seated.deal(CardPool(deck.card_ids()), Random(f"{mission} {seed}"))


def play(mission: int, plays: int, player: Player) -> list[State]:
    """The last state of each play. Every kind of player gets the same deals and the same labels."""
    ends = []
    for seed in range(plays):
        match, rng, labels = _dealt(mission, seed), Random(seed), _labels(seed)
        while (turn := match.turn) and turn.actor is not None:
            view = GAME.view(match.state, turn.actor)
            is_choice = turn.actor == PEOPLE and not view.letter
            match = match.must_play(
                player(view, rng, labels) if is_choice else bot_move(view, turn.actor, rng)
            )
        ends.append(match.state)
    return ends


@cache
def _labels(seed: int) -> Labels:
    labels = disturbed(Random(seed))[0]
    return {card: labels(card) for card in ("", *deck.card_ids())}.__getitem__


def wins(ends: Sequence[State]) -> float:
    return mean(end.won for end in ends)


def right_at_once(ends: Sequence[State]) -> float:
    """The share of messages whose first card was the right one."""
    firsts = []
    for end in ends:
        right = [bool(message.delivered) for message in end.contact.messages if message.votes]
        firsts += [now for before, now in pairwise([True, *right]) if before]
    return mean(firsts)


class Row(NamedTuple):
    """Shares of plays. Those that do not apply to a mission are None."""

    informed: float
    three_stars: float
    ignoring: float | None = None
    pairing: float | None = None
    guessing: float | None = None  # the best of the three ranks, like `careless`
    careless: float | None = None
    careless_exact: float | None = None  # with the other side's own labels
    resemblance: float | None = None
    its_first_cards: float | None = None  # of messages
    at_random: float | None = None


def measure(mission: int, plays: int) -> Row:
    def won(player: Player) -> float:
        return wins(play(mission, plays, player))

    terms, ends = MISSIONS[mission - 1], play(mission, plays, informed)
    row = Row(wins(ends), mean(end.stars == 3 for end in ends))
    if mission in IGNORING_THE_TWIST:
        row = row._replace(ignoring=won(IGNORING_THE_TWIST[mission][1]))
    if terms.message_first:
        idle = [max(won(kind(rank)) for rank in range(3)) for kind in (guessing, careless)]
        row = row._replace(pairing=won(pairing), guessing=idle[0], careless=idle[1])
        row = row._replace(careless_exact=won(careless(0, by_the_deck)))
        guessed = play(mission, plays, by_resemblance)
        return row._replace(resemblance=wins(guessed), its_first_cards=right_at_once(guessed))
    return (
        row._replace(careless_exact=won(careless_alien), at_random=won(true_at_random))
        if terms.as_alien
        else row
    )


def lines(plays: int = PLAYS, missions: Sequence[int] = NUMBERS) -> Iterator[str]:
    yield f"Missions, {plays} plays each"
    yield (
        "| mission | items / questions | informed | its three stars | ignoring the twist "
        "| pairing | no questions | careless | careless, exact | resemblance | its first card right "
        "| true at random | how the twist is ignored |"
    )
    for mission in missions:
        terms = MISSIONS[mission - 1]
        figures = " | ".join("" if share is None else f"{share:.1%}" for share in measure(mission, plays))
        allowed = terms.allowance or f"{terms.rounds} rounds"
        how, _ = IGNORING_THE_TWIST.get(mission, ("", None))
        yield f"| {mission} | {terms.goal} / {allowed} | {figures} | {how} |"


if __name__ == "__main__":
    plays, *chosen = map(int, sys.argv[1:] or [str(PLAYS)])
    for line in lines(plays, chosen or NUMBERS):
        print(line, flush=True)
