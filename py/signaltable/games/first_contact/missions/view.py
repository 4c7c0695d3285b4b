"""What a seat may know of a mission. The table is the people's own screen."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from signaltable import deck
from signaltable.core.players import Seat
from signaltable.games.first_contact import build_view
from signaltable.games.first_contact.actions import Send
from signaltable.games.first_contact.history import Mark, Message, Question, just_opened
from signaltable.games.first_contact.missions import message_first, rounds, rules
from signaltable.games.first_contact.missions.state import PEOPLE, Reply, State
from signaltable.games.first_contact.missions.terms import Terms
from signaltable.games.first_contact.state import ALIENS
from signaltable.games.first_contact.view import View as ContactView

_LETTER_LINES = 5


@dataclass(frozen=True)
class Reaction:
    """In rounds: what the other side makes of one symbol of a message, once a card has been brought."""

    cell: int
    sign: int
    grade: int = 0  # from a bot alien: how well the symbol fits that card
    taken_for: str | None = None  # from a bot earthling: its note


@dataclass(frozen=True)
class Evidence:
    """What the people have been shown of one sign."""

    picture: str = ""  # a card from outside the field that it fits
    fits: tuple[int, ...] = ()
    not_all: tuple[tuple[int, ...], ...] = ()  # each of these sets has a card that it does not fit
    some: tuple[tuple[int, ...], ...] = ()  # each of these sets has a card that it fits
    entry: str = ""  # its meaning in the phrase book, which may be wrong


@dataclass(frozen=True)
class View:
    mission: int  # 0 for a day's signal
    day: str
    terms: Terms
    contact: ContactView
    evidence: tuple[Evidence, ...]  # by sign
    replies: tuple[Reply, ...]
    latest: Reply | Question | Message | None  # the result of the last move
    refused: tuple[int, ...]  # the cells that were brought in vain, and so are struck out
    riddle: str  # for the aliens, and for all at the end
    mystery: int | None  # the riddle's sign, once it has been seen
    delivered: int
    wrong_votes: int
    stars: int  # 0 unless it is won
    was_played: bool

    # In rounds.
    asked: tuple[tuple[int, ...], ...]  # each answered question in full, without the examples
    reactions: tuple[Reaction, ...]
    held_up: tuple[int, ...]
    unfinished: Send | None  # for the alien: the message that may take one more symbol
    meant: int | None  # for the alien: the card that it asked for, if another need has just come instead
    used_up: tuple[str, ...]  # for the alien: the traits that cannot be sent again
    unteachable: tuple[str, ...]  # for the alien: the traits that cannot be the answer

    # When the message comes first.
    on_show: tuple[tuple[Mark, ...], ...]  # the message in play, and then that of an alien who waits
    new: tuple[int, ...]  # the signs that an answer tells of
    spent: int  # with the questions that wait for a match
    questions_left: int
    may_ask: bool
    held: int | None  # the card that the next question must have
    unseen: tuple[tuple[int, ...], ...]  # the questions that wait for a match
    matches_left: int
    letter: tuple[int, ...]  # its signs, once it has come

    @property
    def is_alien(self) -> bool:
        return self.contact.seat == ALIENS

    @property
    def question_number(self) -> int:
        """Of the next question, within its round."""
        return len(self.asked) % self.terms.questions + 1

    @property
    def questions_before_a_star(self) -> int:
        """How many more can be asked without losing one."""
        stars = [self.terms.stars(self.wrong_votes, self.spent + n) for n in range(self.questions_left + 1)]
        return stars.count(stars[0]) - 1

    @property
    def in_play(self) -> list[int]:
        return [cell for cell in self.contact.cells if self.contact.markers[cell] is None]

    @property
    def taught(self) -> set[str | None]:
        """For the alien: the traits whose symbols the earthling was given, or got as an answer."""
        return {sign.meaning for sign in self.contact.signs if sign.given or sign.answered}

    def can_ask(self, cells: Collection[int]) -> bool:
        return len(cells) >= self.terms.shortest_question and self.held in (None, *cells)

    def reaction(self, message: Message, mark: Mark) -> Reaction | None:
        wanted = [(vote.cell, mark.sign) for vote in message.votes if not message.delivered]
        return next((each for each in self.reactions[::-1] if (each.cell, each.sign) in wanted), None)


def view(state: State, seat: Seat | None) -> View:
    contact = state.contact
    holder = seat if isinstance(seat, int) else PEOPLE
    # As on a phone, the seat's own screen is always up, and its notes can be edited in any turn.
    seen = replace(
        build_view.view(contact, holder),
        key=contact.key,
        stamp=contact.key,
        holder=holder,
        notes_key=contact.notes_key(holder) if contact.may_note(holder) else "",
        may_look=(),
    )
    signs, reactions = {sign.trait: index for index, sign in enumerate(contact.signs)}, _reactions(state)
    return View(
        mission=state.mission,
        day=state.day,
        terms=state.terms,
        contact=seen,
        evidence=tuple(_evidence(state, index, reactions) for index in signs.values()),
        replies=state.replies,
        latest=rules.latest(state),
        refused=message_first.struck_out(contact) if state.terms.message_first else _refused(state),
        riddle=state.riddle if seen.language else "",
        mystery=signs.get(state.riddle),
        delivered=state.delivered,
        wrong_votes=state.wrong_votes,
        stars=state.stars,
        was_played=state.was_played,
        asked=state.asked,
        reactions=reactions,
        held_up=state.held_up,
        unfinished=state.sent[1] if state.sent and state.held_up and seen.seat == ALIENS else None,
        meant=_passed_over(state) if seen.seat == ALIENS else None,
        used_up=rounds.used_up(state) if seen.seat == ALIENS else (),
        unteachable=rounds.unteachable(state) if seen.seat == ALIENS else (),
        on_show=tuple(
            tuple(Mark(signs[word.trait], word.negated) for word in each.words) for each in state.on_show
        ),
        new=tuple(signs[trait] for trait in message_first.asked_about(state)),
        spent=state.spent + len(state.unseen),
        questions_left=state.questions_left,
        may_ask=state.may_ask or not state.terms.message_first,
        held=state.held,
        unseen=tuple(each.cells for each in state.unseen),
        matches_left=state.matches_left,
        letter=_letter(state, signs),
    )


def _evidence(state: State, index: int, reactions: tuple[Reaction, ...]) -> Evidence:
    contact, sign = state.contact, state.contact.signs[index]
    current = state.delivered - (contact.phase == "message")  # a delivered message stays until the next
    shown = state.requests[: current + state.terms.aliens]  # so an overheard symbol has no picture yet
    if index < state.terms.given or (not state.terms.evidence and contact.phase == "vote"):
        return Evidence()
    picture = next((each.new[sign.trait] for each in shown if sign.trait in each.new), "")
    entry = next((each.phrase_book[sign.trait] for each in shown if sign.trait in each.phrase_book), "")
    # In rounds, the card that is delivered may not be the one that was described.
    uses = sign.uses if state.terms.message_first else ()
    told = [each for each in reactions if each.sign == index and not state.terms.as_alien]
    fits = (
        *(cell for cells in sign.answered for cell in cells),
        *(cell for use in uses if not use.negated for cell in use.delivered),
        *(each.cell for each in told if each.grade == deck.CLEARLY),
    )
    watched = [each for each in state.replies if state.terms.tears and sign.trait == state.riddle]
    not_all = (
        *(reply.cells for reply in state.replies if index in reply.not_said),
        *((cell,) for reply in watched if not (reply.tears or reply.is_shrug) for cell in reply.cells),
        *(use.delivered for use in uses if use.negated and use.delivered),
        *((each.cell,) for each in told if not each.grade),
    )
    some = tuple(reply.cells for reply in watched if reply.tears)
    return Evidence(picture, tuple(dict.fromkeys(fits)), tuple(dict.fromkeys(not_all)), some, entry)


def _passed_over(state: State) -> int | None:
    opened, meant = just_opened(state.contact.history), state.contact.meant
    return meant[-1] if opened and opened.delivered and meant[-1] not in opened.delivered else None


def _letter(state: State, signs: dict[str, int]) -> tuple[int, ...]:
    """It is written in the symbols that were learnt last."""
    learnt = [trait for each in state.requests for trait in each.new if state.terms.letter and state.won]
    return tuple(signs[trait] for trait in learnt[-_LETTER_LINES:])


def _refused(state: State) -> tuple[int, ...]:
    """In rounds: brought in vain to the alien who is speaking, or to every alien."""
    contact = state.contact
    aliens = {contact.mover} if contact.mover in contact.aliens else set(contact.aliens)
    tried = {(each.seat, each.votes[0].cell) for each in contact.messages if each.votes}
    free = (cell for cell in contact.cells if cell not in contact.markers)
    return tuple(cell for cell in free if all((alien, cell) in tried for alien in aliens))


def _reactions(state: State) -> tuple[Reaction, ...]:
    contact = state.contact
    if state.terms.message_first:
        return ()
    if not state.terms.as_alien:
        return tuple(
            Reaction(vote.cell, mark.sign, state.grade(vote.cell, contact.signs[mark.sign].trait))
            for message in contact.messages
            for vote in message.votes
            for mark in message.marks
        )
    # The bot's notes change at its next vote, so it explains only its latest.
    pins = dict(enumerate(contact.deal.given)) | {
        n.sign: n.trait for n in contact.notes[contact.earthlings[0]]
    }
    return tuple(
        Reaction(message.votes[0].cell, mark.sign, taken_for=pins.get(mark.sign))
        for message in contact.messages[-1:]
        if message.votes and not message.delivered
        for mark in message.marks
    )
