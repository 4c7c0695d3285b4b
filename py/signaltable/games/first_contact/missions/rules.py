"""What all missions share. Their moves are in `message_first` and `rounds`."""

from dataclasses import replace

from signaltable.core.actions import Action, EndEarly, Move, Refusal
from signaltable.core.outcome import Outcome
from signaltable.core.players import Player, Players, Strength
from signaltable.core.turns import Turn
from signaltable.games.first_contact.actions import Pin, Unpin
from signaltable.games.first_contact.causes import Refused
from signaltable.games.first_contact.history import Message, NewField, Question
from signaltable.games.first_contact.missions import message_first, rounds
from signaltable.games.first_contact.missions.actions import DealMission, DealRequests
from signaltable.games.first_contact.missions.state import Reply, State, before_the_deal
from signaltable.games.first_contact.missions.terms import MISSIONS, MOST_ALIENS, Terms

_BOT_NAMES = ("👽 ▲", "👽 ■")  # names are saved, so these have no language


def seat(terms: Terms, people: Players) -> Players:
    first, *others = people
    together = replace(first, mates=tuple(p.name for p in others), mate_ids=tuple(p.id for p in others))
    names = _BOT_NAMES[: terms.aliens]
    return together, *(Player(name, bot=Strength.EXPERT, id=f"bot{n}") for n, name in enumerate(names))


def start(players: Players, terms: Terms, *, mission: int = 0, day: str = "") -> State | Refused:
    """Today's terms hold only until the deal. A save may have seats for others, which its deal records."""
    if not 1 <= len(players) - 1 <= MOST_ALIENS:
        return Refusal("head_count")
    if any(player.away for player in players) or not all(player.bot for player in players[1:]):
        return Refusal("bad_players")
    if terms.aliens != len(players) - 1:  # so that a save with no deal yet can be dealt
        terms = next((each for each in MISSIONS if each.aliens == len(players) - 1), terms)
    return State(mission, terms, before_the_deal(players, terms), day)


def apply(state: State, action: Action) -> State | Refused:
    contact = state.contact
    if contact.phase == "over":
        return Refusal("match_over")
    match action:
        case DealMission() | DealRequests() | EndEarly() if action.turn != contact.key:
            return Refusal("stale")
        case DealMission(terms=terms) | DealRequests(terms=terms) if not state.grades:
            if not terms.is_valid() or terms.aliens != len(contact.players) - 1:
                return Refusal("bad_deal")
            if isinstance(action, DealRequests):
                return message_first.deal(state, action)
            return rounds.deal(state, action)
        case EndEarly() if contact.phase != "deal":
            ended = replace(contact, phase="over", question=(), ended_early=not state.won)
            return replace(state, contact=ended)
        case Pin() | Unpin():
            return rounds.play(state, action)
        case Move() if state.grades:
            play = message_first.apply if state.terms.message_first else rounds.apply
            return play(state, action)
    return Refusal("not_now")


def latest(state: State) -> Reply | Question | Message | None:
    """The bot's answer or the opened vote that the last move brought, if it brought one."""
    contact = state.contact
    if contact.question or state.held_up:
        return None
    replies = state.unseen or state.replies
    if contact.phase == "question" and replies and replies[-1].after == len(contact.history):
        return replies[-1]
    events = [event for event in contact.history if not isinstance(event, NewField)]
    if state.on_show:  # after a wrong card, the message is up again
        events = [each for each in contact.messages[-2:-1] if not each.delivered]
    match events[-1:]:
        case [Question() as question] if state.asked and not state.terms.as_alien:
            return question
        case [Message() as message] if message.votes:
            return message
    return None


def turns(state: State) -> tuple[Turn, ...]:
    """All are played on the table. A bot's answer and an opened vote stay until someone taps."""
    contact = state.contact
    if contact.phase == "over":
        return ()
    return (Turn(contact.key, actor=contact.actor, staged=latest(state) is not None),)


def outcome(state: State) -> Outcome:
    """It names no winners, since missions add to nobody's wins."""
    record = (state.day or str(state.mission), state.stars) if state.contact.phase == "over" else None
    return Outcome(state.contact.scores, (), state.was_played, record, is_contest=False)
