"""The wrong votes that were furthest from what the alien meant, for the end of a match."""

from typing import NamedTuple

from signaltable import deck
from signaltable.games.first_contact.history import Ballot, Message
from signaltable.games.first_contact.view import View


class Miss(NamedTuple):
    message: Message
    meant: int
    vote: Ballot


def widest_misses(view: View) -> list[Miss]:
    """The widest first, and one for each message whose meaning is known and which someone got wrong."""

    def likeness(miss: Miss) -> float:
        meant, brought = (set(deck.labels(view.field[cell])) for cell in (miss.meant, miss.vote.cell))
        return len(meant & brought) / (len(meant | brought) or 1)

    by_message = (
        [Miss(message, meant, vote) for vote in message.votes if vote.cell not in message.delivered]
        for message, meant in zip(view.messages, view.meant, strict=False)
        if meant is not None
    )
    return sorted((min(misses, key=likeness) for misses in by_message if misses), key=likeness)
