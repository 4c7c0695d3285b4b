"""Merging an exported file into this tablet. Merging it twice, or there and back, equals merging it once."""

from dataclasses import replace

from signaltable.core.import_report import Imported
from signaltable.core.steps import Steps
from signaltable.storage import finishing
from signaltable.storage.export_file import Contents
from signaltable.storage.merging.lists import merge_lists
from signaltable.storage.merging.matches import merge_matches
from signaltable.storage.merging.people import merge_party
from signaltable.storage.merging.results import merge_results
from signaltable.storage.stores import Stores


def merge(contents: Contents, stores: Stores) -> Steps[Imported]:
    """Settings are left to the caller. An interrupted merge is completed by merging again."""
    finishing.repair(stores)
    lists, list_ids, report = merge_lists(stores.word_lists, contents.word_lists, Imported())
    stores.save_word_lists(lists)
    known = set(stores.seen)
    stores.save_seen((*dict.fromkeys(card for card in contents.seen if card not in known), *stores.seen))
    ours, theirs = stores.evening, contents.evening
    party, report = merge_party(ours.party, theirs.party, report)
    profiles = tuple(replace(each, word_list=list_ids.get(each.word_list, "")) for each in theirs.games)
    stores.save_evening(
        replace(ours, party=party, games=ours.games or (() if ours.party.people else profiles))
    )
    report = yield from merge_results(contents, stores, ours.party, report)
    return (yield from merge_matches(contents, stores, report))
