"""The practice: a round on each side. Each message needs a new symbol and one known from the start."""

from functools import partial
from random import Random

from signaltable import deck
from signaltable.core.actions import Action
from signaltable.core.lesson import Lesson
from signaltable.core.players import Player, Players
from signaltable.games.first_contact.actions import Answer, Ask, Deal, Send, Vote, Word
from signaltable.games.first_contact.bots.fits import TraitFits
from signaltable.games.first_contact.build_view import view
from signaltable.games.first_contact.history import Question
from signaltable.games.first_contact.options import Options, fit
from signaltable.games.first_contact.script import invent
from signaltable.games.first_contact.state import ALIENS, TRAITS, State

# fmt: off
FIELD = (
    "dog", "hammer", "carrot", "helicopter", "snowman",
    "key", "horse", "guitar", "pizza", "eagle",
    "ice-cream", "castle", "pig", "scissors", "rocket",
    "cactus", "balloon", "crown", "cheese", "anchor",
    "drum", "snowflake", "book", "tree", "umbrella",
)
_LANGUAGE = (
    "alive", "animal", "plant", "food", "sweet", "big", "small", "long", "round", "heavy", "sharp",
    "soft", "fragile", "metal", "wood", "hot", "cold", "flying", "fast", "loud", "shiny", "danger",
    "costly", "old", "machine",
)
# fmt: on
ANIMALS, FOODS = ("dog", "horse", "pig"), ("carrot", "pizza", "cheese")
TO_DECODE, TO_TEACH = "animal", "food"
_GIVEN = ("alive", "flying", "cold")
_OTHER_NEEDS = ("key", "scissors", "crown", "book")  # which no known symbol describes


def lessons(pupil: Player, tutors: Players) -> tuple[Lesson, ...]:
    players = (pupil, tutors[0])

    def lesson(alien: Player, needed: str) -> Lesson:
        options = fit(Options("easy", aliens=(alien.key,)), players)
        return Lesson(players, options, partial(_deal, needed), _tutor_move, _is_delivered, _missed)

    return lesson(tutors[0], "eagle"), lesson(pupil, "ice-cream")


def _deal(needed: str, state: State) -> Deal | None:
    if state.phase != "deal":
        return None
    glyphs = tuple(invent(Random(needed), TRAITS))
    return Deal(state.key, FIELD, _LANGUAGE, glyphs, (_cells(needed, *_OTHER_NEEDS),), _GIVEN)


def _cells(*cards: str) -> tuple[int, ...]:
    return tuple(sorted(map(FIELD.index, cards)))


def _tutor_move(state: State) -> Action:
    match state.phase:
        case "question":
            return Ask(state.key, _cells(*FOODS))
        case "answer" if all(TO_DECODE in deck.labels(FIELD[cell]) for cell in state.question):
            return Answer(state.key, TO_DECODE)
        case "answer":
            aliens = view(state, ALIENS)
            return Answer(state.key, aliens.traits[TraitFits(aliens, deck.labels).shared_by(state.question)])
        case "message":
            return Send(state.key, (Word(TO_DECODE), Word("flying")))
    return Vote(state.key, _literal_vote(state))


def _literal_vote(state: State) -> int:
    """A card that fits most of the symbols that the tutor knows. It never wins a guess."""
    known = {state.signs[mark.sign].trait for mark in state.messages[-1].marks} & {*_GIVEN, TO_TEACH}
    wanted = state.wanted(state.mover)

    def rank(cell: int) -> tuple[int, bool, int]:
        grades = [deck.labels(FIELD[cell]).get(trait, 0) for trait in known]
        return grades.count(deck.CLEARLY), cell not in wanted, sum(grades)

    return max(state.cells, key=rank)


def _is_delivered(state: State) -> bool:
    return bool(state.markers)


def _missed(state: State) -> type[Action] | None:
    is_alien = state.is_person(state.aliens[0])
    question = next((event for event in state.history if isinstance(event, Question)), None)
    if question and state.signs[question.sign].trait != (TO_TEACH if is_alien else TO_DECODE):
        return Answer if is_alien else Ask
    has_voted = any(message.votes for message in state.messages)
    return (Send if is_alien else Vote) if has_voted and not state.markers else None
