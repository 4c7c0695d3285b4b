"""Merging an exported file into this tablet. Merging it twice, or there and back, equals merging it once."""

from dataclasses import replace

from signaltable.core.import_report import Imported
from signaltable.core.steps import Steps
from signaltable.storage import finishing
from signaltable.storage.export_file import Contents
from signaltable.storage.merging.lists import merge_lists
from signaltable.storage.merging.matches import merge_matches
from signaltable.storage.merging.people import merge_evening
from signaltable.storage.stores import Stores


def merge(contents: Contents, stores: Stores) -> Steps[Imported]:
    """Settings are left to the caller. An interrupted merge is completed by merging again."""
    finishing.repair(stores)
    lists, list_ids, report = merge_lists(stores.word_lists, contents.word_lists, Imported())
    stores.save_word_lists(lists)
    known = set(stores.seen)
    stores.save_seen((*dict.fromkeys(card for card in contents.seen if card not in known), *stores.seen))
    # People come before matches, so that no match is here without the people who can win it.
    theirs = contents.evening
    profiles = (replace(each, word_list=list_ids.get(each.word_list, "")) for each in theirs.games)
    evening, report = merge_evening(stores.evening, replace(theirs, games=tuple(profiles)), report)
    stores.save_evening(evening)
    return (yield from merge_matches(contents, stores, report))
