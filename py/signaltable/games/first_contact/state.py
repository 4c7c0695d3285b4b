"""The state of a match, secrets included."""

from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import accumulate
from typing import Literal, TypeAlias

from signaltable.core.players import Players, Seat
from signaltable.games.first_contact.actions import Deal, Notes
from signaltable.games.first_contact.history import Ballot, Event, Message
from signaltable.games.first_contact.options import Options
from signaltable.games.first_contact.signs import SignRecord

SIDE = 5  # of the field, in cards
CELLS = SIDE * SIDE
TRAITS = 25
NEEDS = 5
GIVEN = 3
CHECKED = 3  # notes in a test between fields
LONGEST_QUESTION = 5
LONGEST_MESSAGE = 8
ALIENS = "aliens"  # the seat of the screen that they share

Phase: TypeAlias = Literal[
    "deal", "question", "answer", "message", "vote", "open", "check", "last_look", "over"
]
NO_DEAL = Deal("", (), (), (), (), ())


@dataclass(frozen=True)
class PastField:
    aliens: tuple[int, ...]  # red, blue, green
    needs: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Check:
    """Three notes that an earthling put to the test."""

    seat: int
    field: int  # the number of the field that it followed
    notes: Notes
    right: bool  # all of them


@dataclass(frozen=True)
class State:
    players: Players
    options: Options
    aliens: tuple[int, ...]
    earthlings: tuple[int, ...]
    notes: tuple[Notes, ...]  # by seat, without the given symbols
    stand_ins: frozenset[int] = frozenset()  # the seats in which a bot plays for a person
    step: int = 0  # counts public events only, since it is part of the public `key`
    look_steps: int = 0  # how many of the latest steps only opened or closed a look
    discarded: tuple[str, ...] = ()  # the cards of earlier fields, after "deal again"
    deal: Deal = NO_DEAL  # with the cards of every field so far, and the needs of the last
    past: tuple[PastField, ...] = ()
    checks: tuple[Check, ...] = ()
    phase: Phase = "deal"
    round: int = 1
    place: int = 0  # the mover's index in `order`
    signs: tuple[SignRecord, ...] = ()  # the given ones first
    history: tuple[Event, ...] = ()
    deliveries: tuple[Message, ...] = ()  # the few messages of `history` that delivered something
    meant: tuple[int | None, ...] = ()  # for each of `messages`; secret until the end
    question: tuple[int, ...] = ()
    question_seen: bool = False
    ballots: tuple[Ballot, ...] = ()  # not yet opened
    looker: int | None = None
    last_looks: tuple[int, ...] = ()  # the seats that have had their last look, or their look between fields
    ended_early: bool = False
    called_off: bool = False  # it ended early with no winner

    @property
    def key(self) -> str:
        return f"{self.round}.{self.phase}.{self.step}"

    @property
    def move_key(self) -> str:
        """The key under which a phone asks, answers or sends. A look on the tablet leaves it as it is."""
        return f"{self.round}.{self.phase}.{self.step - self.look_steps}"

    @property
    def stamp(self) -> str:
        """Identifies the question or message in play. Unlike `key`, no look or vote changes it."""
        place = "check" if self.phase == "check" else self.place
        return f"{self.deal.turn}/{self.round}.{place}" if self.in_play else "end"

    def vote_key(self, seat: int) -> str:
        """The key of an earthling's vote. Another's vote leaves it as it is, so all can vote at once."""
        return f"{self.stamp}.vote.{seat}"

    def notes_key(self, seat: int) -> str:
        """The key under which an earthling on a phone edits notes, in any turn."""
        return f"{self.deal.turn}.notes.{seat}"

    def may_note(self, seat: int) -> bool:
        has_last_look = self.phase == "last_look" and seat in self.tied and seat not in self.last_looks
        return (
            seat in self.present(self.earthlings) and self.phase != "deal" and (self.in_play or has_last_look)
        )

    @property
    def field_number(self) -> int:
        return len(self.past) + 1

    @property
    def cells(self) -> range:
        """Those of the field in play."""
        return range(len(self.past) * CELLS, len(self.deal.field))

    def last_check(self, seat: Seat | None) -> Check | None:
        """The seat's test since this field ended."""
        return next(
            (each for each in self.checks if (each.seat, each.field) == (seat, self.field_number)), None
        )

    @property
    def order(self) -> tuple[int, ...]:
        return self.earthlings + self.aliens

    @property
    def mover(self) -> int:
        """Whose question or message is being played."""
        return self.order[self.place]

    @property
    def in_play(self) -> bool:
        """Whether questions and messages are being played, or will be on another field."""
        return self.phase not in ("last_look", "over")

    def present(self, seats: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(seat for seat in seats if not self.players[seat].away)

    def is_person(self, seat: int) -> bool:
        """Whether a person is playing this seat right now."""
        return not self.players[seat].bot and not self.players[seat].away

    def screen(self, seat: Seat | None) -> Seat | None:
        return ALIENS if seat in self.aliens else seat

    @cached_property
    def messages(self) -> tuple[Message, ...]:
        return tuple(event for event in self.history if isinstance(event, Message))

    @cached_property
    def markers(self) -> dict[int, int]:
        """The alien that each delivered cell went to."""
        return {cell: message.seat for message in self.deliveries for cell in message.delivered}

    @cached_property
    def race(self) -> tuple[tuple[int, ...], ...]:
        """By seat, an alien's items or an earthling's tokens: at the start, and after each opened vote."""
        opened = (message for message in self.messages if message.votes)
        return tuple(accumulate(opened, _scored, initial=(0,) * len(self.players)))

    @cached_property
    def scores(self) -> tuple[int, ...]:
        return reduce(_scored, self.deliveries, (0,) * len(self.players))

    def wanted(self, alien: int) -> tuple[int, ...]:
        """The cells that this alien still needs."""
        return tuple(cell for cell in self.deal.needs[self.aliens.index(alien)] if cell not in self.markers)

    def leaders(self, side: tuple[int, ...]) -> tuple[int, ...]:
        present = self.present(side)
        most = max(self.scores[seat] for seat in present)
        return tuple(seat for seat in present if self.scores[seat] == most)

    @property
    def goal_reached(self) -> bool:
        """Whether an alien has enough items from this field."""
        items = (NEEDS - len(self.wanted(alien)) for alien in self.present(self.aliens))
        return bool(self.deal.needs) and max(items) >= self.options.items_to_win

    @property
    def has_token(self) -> bool:
        """Whether any earthling who could win has one."""
        return any(self.scores[seat] for seat in self.present(self.earthlings))

    @property
    def tied(self) -> tuple[int, ...]:
        """The earthlings who end level on the most tokens, and so must compare notes."""
        leaders = () if self.in_play or self.called_off else self.leaders(self.earthlings)
        return leaders if len(leaders) > 1 else ()

    @property
    def lead(self) -> int:
        """The alien who settles this round's answers: a person, if any alien is one."""
        aliens = tuple(filter(self.is_person, self.aliens)) or self.present(self.aliens)
        return aliens[(self.round - 1) % len(aliens)]

    @property
    def yet_to_vote(self) -> tuple[int, ...]:
        voted = [ballot.seat for ballot in self.ballots]
        return tuple(seat for seat in self.present(self.earthlings) if seat not in voted)

    @property
    def next_voter(self) -> int | None:
        return next(iter(self.yet_to_vote), None)

    def voter_of(self, key: str) -> int | None:
        """The earthling whose open vote has this key."""
        voters = self.yet_to_vote if self.phase == "vote" else ()
        return next((seat for seat in voters if self.vote_key(seat) == key), None)

    @property
    def actor(self) -> int | None:
        """The seat that must act in this phase, even while another seat has a look open."""
        match self.phase:
            case "question" | "message":
                return self.mover
            case "answer":
                return self.lead
            case "vote":
                return self.next_voter
            case "check":
                return next(
                    (seat for seat in self.present(self.earthlings) if seat not in self.last_looks), None
                )
            case "last_look":
                return next((seat for seat in self.tied if seat not in self.last_looks), None)
        return None

    @property
    def tablet_holder(self) -> int | None:
        """The seat that has a look open, or else the actor."""
        return self.actor if self.looker is None else self.looker

    @property
    def open_screen(self) -> Seat | None:
        """The private screen that the present turn is played on."""
        return None if self.phase == "question" and self.looker is None else self.screen(self.tablet_holder)

    @property
    def question_unseen(self) -> bool:
        """Whether lifting the curtain now would show the aliens a question for the first time."""
        return self.phase == "answer" and self.looker is None and not self.question_seen

    @property
    def may_withdraw(self) -> bool:
        return self.question_unseen and self.is_person(self.mover)

    @property
    def may_look(self) -> tuple[int, ...]:
        if self.looker is not None or self.phase not in ("question", "answer", "message"):
            return ()
        return tuple(filter(self.is_person, range(len(self.players))))


def _scored(scores: tuple[int, ...], message: Message) -> tuple[int, ...]:
    after = list(scores)
    after[message.seat] += len(message.delivered)
    for seat in message.rewarded:
        after[seat] += 1
    return tuple(after)
