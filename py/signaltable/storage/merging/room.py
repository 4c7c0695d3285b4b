"""Whether a file fits beside what the tablet holds. This is asked before anything is written."""

from collections.abc import Iterator

from signaltable.core import codec
from signaltable.core.faults import LARGEST_FILE, MOST_GAMES, MOST_LISTS, MOST_PEOPLE
from signaltable.core.steps import Steps
from signaltable.storage import documents
from signaltable.storage.contents import Contents
from signaltable.storage.documents import Unreadable
from signaltable.storage.merging.people import newcomers
from signaltable.storage.past_games import Filed
from signaltable.storage.stores import MOST_SEEN, Stores
from signaltable.storage.word_lists import WordLists

_BESIDE_EACH = 100  # characters: a key, a result's number and reset, or a person's former name
_TEXTS_IN_A_STEP = 50


def replays_in_the_way(contents: Contents, stores: Stores) -> Steps[list[str]]:
    """The keys of the replays that must go, for all that the file has, replays apart, to be saved.

    Raises `Unreadable` if the tablet would then hold more than one export may.
    """
    size = as_bytes = 0
    for done, text in enumerate(_new_texts(contents, stores), 1):
        if done % _TEXTS_IN_A_STEP == 0:
            yield 1
        size, as_bytes = size + len(text) + _BESIDE_EACH, as_bytes + len(text.encode())
    party, storage = stores.evening.party, stores.storage
    known = {header.id for header in stores.running.headers()}
    games = sum(match.save.header.id not in known for match in contents.running)
    games += sum(storage.find_aside(text) is None for text in contents.aside)
    if (
        len(party.people) + len(newcomers(party, contents.evening.party)) > MOST_PEOPLE
        or len({*stores.word_lists.ids, *contents.word_lists.ids}) > MOST_LISTS
        or len(storage.asides()) + games > MOST_GAMES
        or storage.size_in_bytes() + as_bytes > LARGEST_FILE
    ):
        raise Unreadable("too_much_together")
    return storage.keys_in_the_way(size)


def can_hold(lists: WordLists, stores: Stores) -> bool:
    """Whether the tablet's export could still be imported with these in the place of its word lists."""
    growth = len(documents.dumps(lists).encode()) - len(documents.dumps(stores.word_lists).encode())
    return len(lists.lists) <= MOST_LISTS and stores.storage.size_in_bytes() + growth <= LARGEST_FILE


def _new_texts(contents: Contents, stores: Stores) -> Iterator[str]:
    yield from map(documents.dumps, newcomers(stores.evening.party, contents.evening.party))
    if seen := set(contents.seen[-MOST_SEEN:]).difference(stores.seen):
        yield codec.dumps([*seen])
    for each in contents.word_lists.lists:
        if stores.word_lists.find(each.id) != each:
            yield documents.dumps(each)
    for result in contents.results:
        if not stores.past.find(result.id):
            yield documents.dumps(Filed(0, result))
    for match in contents.running:
        if stores.running.text(match.save.header.game) != match.save.text:
            yield match.text
    waiting = {header.id for header in stores.running.headers()}
    yield from (save.text for save in contents.replays if save.header.id in waiting)
    yield from (text for text in contents.aside if stores.storage.find_aside(text) is None)
