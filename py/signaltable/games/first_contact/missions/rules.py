"""A mission's rules: First Contact's, held to the mission's terms."""

from dataclasses import replace

from signaltable import deck
from signaltable.core.actions import Action, EndEarly, Refusal
from signaltable.core.outcome import Outcome
from signaltable.core.players import Player, Players, Strength
from signaltable.core.turns import Turn
from signaltable.games.first_contact import flow, rules
from signaltable.games.first_contact.actions import Answer, Ask, Pin, Send, Unpin, Vote, Word
from signaltable.games.first_contact.causes import Refused
from signaltable.games.first_contact.history import Question, just_opened
from signaltable.games.first_contact.missions.actions import DealMission, DealNextField, Grades, Options
from signaltable.games.first_contact.missions.state import PEOPLE, State
from signaltable.games.first_contact.missions.terms import MISSIONS, MOST_ALIENS, NUMBERS, Terms
from signaltable.games.first_contact.options import Options as ContactOptions
from signaltable.games.first_contact.signs import SignRecord
from signaltable.games.first_contact.state import CELLS, LONGEST_QUESTION, TRAITS
from signaltable.games.first_contact.state import State as ContactState

PLAYER_COUNTS = range(1, 8)
EXAMPLES_ROUND = 0  # the examples are in the history as questions of this round
_BOT_NAMES = ("👽 ▲", "👽 ■")  # names are saved, so these have no language


def seat(options: Options, people: Players) -> Players:
    first, *others = people
    together = replace(first, mates=tuple(p.name for p in others), mate_ids=tuple(p.id for p in others))
    names = _BOT_NAMES[: MISSIONS[options.mission - 1].aliens]
    return together, *(Player(name, bot=Strength.EXPERT, id=f"bot{n}") for n, name in enumerate(names))


def start(players: Players, options: Options) -> State | Refused:
    """Today's terms hold only until the deal. A save may have seats for others, which its deal records."""
    if options.mission not in NUMBERS:
        return Refusal("bad_options")
    if not 1 <= len(players) - 1 <= MOST_ALIENS or len(players[PEOPLE].names) not in PLAYER_COUNTS:
        return Refusal("head_count")
    if any(player.away for player in players) or not all(player.bot for player in players[1:]):
        return Refusal("bad_players")
    terms = MISSIONS[options.mission - 1]
    if terms.aliens != len(players) - 1:  # so that a save with no deal yet can be dealt
        terms = next((each for each in MISSIONS if each.aliens == len(players) - 1), terms)
    return State(options.mission, terms, _before_the_deal(players, terms))


def _before_the_deal(players: Players, terms: Terms) -> ContactState:
    bots = tuple(range(1, len(players)))
    aliens, earthlings = ((PEOPLE,), bots) if terms.as_alien else (bots, (PEOPLE,))
    level = "hard" if terms.alike else "standard"
    options = ContactOptions(level, terms.items, negation=terms.negation, expedition=terms.fields > 1)
    return ContactState(players, options, aliens, earthlings, ((),) * len(players))


def apply(state: State, action: Action) -> State | Refused:
    contact, terms = state.contact, state.terms
    if contact.phase == "over":
        return Refusal("match_over")
    match action:
        case DealMission() | DealNextField() | EndEarly() if action.turn != contact.key:
            return Refusal("stale")
        case DealMission():
            return _deal(state, action)
        case DealNextField():
            graded = replace(state, grades=state.grades + action.grades)
            return _play(graded, action.deal) if _are_grades(action.grades) else Refusal("bad_deal")
        case EndEarly() if contact.phase != "deal":
            return replace(state, contact=replace(contact, phase="over", question=(), ended_early=True))
        case Ask(cells=cells) if len(cells) > terms.longest_question:
            return Refusal("bad_question")
        case Send(words=words, meant=meant) if len(words) > terms.longest_message or meant is None:
            return Refusal("bad_message")
        case Answer():
            return _answer(state, action)
        case Vote():
            voted = _play(state, action)
            return voted if isinstance(voted, Refusal) else _after_vote(voted, contact.round)
        case Ask() | Send() | Pin() | Unpin():
            return _play(state, action)
    return Refusal("not_now")


def _play(state: State, action: Action) -> State | Refused:
    after = rules.apply(state.contact, action)
    return after if isinstance(after, Refusal) else replace(state, contact=after)


def _are_grades(grades: Grades) -> bool:
    return len(grades) == CELLS and all(len(row) == TRAITS and not row.strip("012") for row in grades)


def _deal(state: State, action: DealMission) -> State | Refused:
    terms, deal, examples = action.terms, action.deal, action.examples
    if state.grades:
        return Refusal("not_now")
    contact = rules.apply(_before_the_deal(state.contact.players, terms), replace(deal, given=()))
    if isinstance(contact, Refusal):
        return contact
    traits = [*deal.given, *(example.trait for example in examples), *filter(None, [action.riddle])]
    valid = (
        terms.is_valid()
        and terms.aliens == len(contact.players) - 1
        and (len(deal.given), len(examples), bool(action.riddle))
        == (terms.given, terms.examples, terms.riddle)
        and len(set(traits).intersection(deal.language)) == len(traits)
        and all(1 <= len(each.cells) <= LONGEST_QUESTION for each in examples)
        and all(rules.are_cells(each.cells, contact.cells) for each in examples)
        and _are_grades(action.grades)
    )
    if not valid:
        return Refusal("bad_deal")
    shown = replace(contact, deal=deal, signs=tuple(map(SignRecord, deal.given)))
    for example in examples:
        showing = replace(shown, round=EXAMPLES_ROUND, place=len(contact.earthlings), question=example.cells)
        shown = flow.answer(showing, Word(example.trait))
    contact = replace(contact, deal=deal, signs=shown.signs, history=shown.history)
    return State(state.mission, terms, contact, action.grades, action.riddle)


def _answer(state: State, answer: Answer) -> State | Refused:
    """A bot alien points at the cards that its symbol clearly fits, so that no evidence is false."""
    before, question = state.contact, state.contact.question
    if answer.trait in before.deal.language and not state.terms.as_alien:
        clear = tuple(cell for cell in question if state.grade(cell, answer.trait) == deck.CLEARLY)
        before = replace(before, question=clear or question)
    contact = rules.apply(before, answer)
    if isinstance(contact, Refusal):
        return contact
    asked = (*state.asked, question)
    if len(asked) % state.terms.questions:
        contact = replace(contact, phase="question", place=0)
    return replace(state, contact=contact, asked=asked)


def _after_vote(state: State, round_: int) -> State:
    contact = state.contact
    if state.won or state.delivered + state.votes_left < state.terms.goal:
        contact = replace(contact, phase="over", round=round_)
    elif contact.phase == "check":  # no notes are put to the test between a mission's fields
        contact = replace(contact, phase="deal")
    return replace(state, contact=contact)


def turns(state: State) -> tuple[Turn, ...]:
    """All are played on the table. A bot's answer and an opened vote stay until someone taps."""
    contact = state.contact
    if contact.phase == "over":
        return ()
    last = contact.history[-1] if contact.history else None
    answered = isinstance(last, Question) and bool(state.asked) and not state.terms.as_alien
    opened = just_opened(contact.history) or (contact.past and not isinstance(last, Question))
    staged = contact.phase in ("question", "message") and bool(answered or opened)
    return (Turn(contact.key, actor=contact.actor, staged=staged),)


def outcome(state: State) -> Outcome:
    """It names no winners, since missions add to nobody's wins."""
    record = (str(state.mission), state.stars) if state.contact.phase == "over" else None
    return Outcome(state.contact.scores, (), bool(state.asked), record, is_contest=False)
