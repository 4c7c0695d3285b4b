"""Merging word lists."""

from dataclasses import replace

from signaltable.core.ids import derived_id
from signaltable.core.import_report import Imported
from signaltable.deck.words import BadWords, checked_words
from signaltable.storage.word_lists import WordList, WordLists


def merge_lists(
    ours: WordLists, theirs: WordLists, report: Imported
) -> tuple[WordLists, dict[str, str], Imported]:
    """Also returns, for the id of each list in the file, the id that the list has here."""
    ids: dict[str, str] = {}
    others: list[tuple[WordList, WordList]] = []  # as in the file, and as checked
    for new in theirs.lists:
        try:
            checked = replace(new, words=checked_words(new.words))
        except BadWords:
            report = replace(report, lists_left_out=(*report.lists_left_out, new.name))
            continue
        own = ours.find(new.id)
        # After an edit that was undone, each state is earlier than the other, and ours stays.
        if own and checked.digest in (own.digest, *own.earlier):
            ids[new.id] = own.id
        elif own and own.digest in new.earlier:
            ours, ids[new.id] = ours.with_list(checked), own.id
            report = replace(report, lists_updated=report.lists_updated + 1)
        else:
            others.append((new, checked))
    by_digest = {kept.digest: kept.id for kept in ours.lists}
    for new, checked in others:
        # A list that was changed on both tablets is kept in both states.
        own_id = derived_id(new.id, checked.digest) if ours.find(new.id) else new.id
        ids[new.id] = by_digest.get(checked.digest) or by_digest.get(new.digest) or own_id
        if not ours.find(ids[new.id]):
            ours = ours.with_list(replace(checked, id=own_id))
            report = replace(report, word_lists=report.word_lists + 1)
    return ours, ids, report
