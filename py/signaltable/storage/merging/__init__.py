"""Merging an exported file into this tablet. Merging it twice, or there and back, equals merging it once."""

from dataclasses import replace

from signaltable.core.import_report import Imported
from signaltable.core.steps import Steps
from signaltable.storage import finishing
from signaltable.storage.contents import Contents
from signaltable.storage.merging.lists import merge_lists
from signaltable.storage.merging.matches import merge_matches
from signaltable.storage.merging.people import SamePeople, merge_party
from signaltable.storage.merging.results import merge_replays, merge_results
from signaltable.storage.stores import Stores


def merge(contents: Contents, same: SamePeople, stores: Stores) -> Steps[Imported]:
    """Settings are left to the caller. An interrupted merge is completed by merging again."""
    finishing.repair(stores)
    ours, theirs = stores.evening, contents.evening
    party, report = merge_party(ours.party, theirs.party, same)
    lists, list_ids, report = yield from merge_lists(stores.word_lists, contents.word_lists, report)
    stores.save_word_lists(lists)
    known = set(stores.seen)
    stores.save_seen((*dict.fromkeys(card for card in contents.seen if card not in known), *stores.seen))
    profiles = tuple(replace(each, word_list=list_ids.get(each.word_list, "")) for each in theirs.games)
    is_unused = not (ours.games or ours.party.people)
    stores.save_evening(replace(replace(theirs, games=profiles) if is_unused else ours, party=party))
    report = yield from merge_results(contents, stores, ours.party, report)
    report = yield from merge_matches(contents, stores, report)
    return (yield from merge_replays(contents, stores, report))
