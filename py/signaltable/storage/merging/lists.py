"""Merging word lists."""

from dataclasses import replace

from signaltable.core.ids import derived_id
from signaltable.core.import_report import Imported
from signaltable.deck.words import BadWords, checked_words
from signaltable.storage.word_lists import WordLists


def merge_lists(
    ours: WordLists, theirs: WordLists, report: Imported
) -> tuple[WordLists, dict[str, str], Imported]:
    """Also returns, for the id of each list in the file, the id that the list has here."""
    by_digest = {kept.digest: kept.id for kept in ours.lists}
    ids: dict[str, str] = {}
    for new in theirs.lists:
        try:
            checked = replace(new, words=checked_words(new.words))
        except BadWords:
            report = replace(report, lists_left_out=(*report.lists_left_out, new.name))
            continue
        digest, own = checked.digest, ours.find(new.id)
        own_digest = own.digest if own else ""
        # After an edit that was undone, each state is earlier than the other, and ours stays.
        if own and digest in (own_digest, *own.earlier):
            ids[new.id] = own.id
        elif own and own_digest in new.earlier:
            ours, ids[new.id] = ours.with_list(checked), own.id
            report = replace(report, lists_updated=report.lists_updated + 1)
        elif same := by_digest.get(digest) or by_digest.get(new.digest):
            ids[new.id] = same
        else:
            # A list that was changed on both tablets is kept in both states.
            ids[new.id] = derived_id(new.id, digest) if own else new.id
            if not ours.find(ids[new.id]):
                ours = ours.with_list(replace(checked, id=ids[new.id]))
                report = replace(report, word_lists=report.word_lists + 1)
    return ours, ids, report
