"""Merging word lists."""

from dataclasses import replace

from signaltable import deck
from signaltable.core.ids import derived_id
from signaltable.core.import_report import Imported
from signaltable.core.players import distinct_names
from signaltable.core.steps import Steps
from signaltable.deck.words import BadWords, checked_words
from signaltable.storage.word_lists import WordList, WordLists


def merge_lists(
    ours: WordLists, theirs: WordLists, report: Imported
) -> Steps[tuple[WordLists, dict[str, str], Imported]]:
    """Also returns, for the id of each list in the file and of each themed deck, the id that it has here."""
    lists, ids = {kept.id: kept for kept in ours.lists}, {theme: theme for theme in deck.theme_ids()}
    others: list[tuple[WordList, WordList]] = []  # as in the file, and as checked

    for new in theirs.lists:
        yield 0
        try:
            checked = replace(new, words=checked_words(new.words))
        except BadWords:
            report = replace(report, lists_left_out=(*report.lists_left_out, new.name))
            continue
        own = lists.get(new.id)
        # After an edit that was undone, each state is earlier than the other, and ours stays.
        if own and checked.digest in (own.digest, *own.earlier):
            lists[own.id], ids[new.id] = _named(own, own, new), own.id
        elif own and own.digest in new.earlier:
            lists[own.id], ids[new.id] = _named(checked, own, new), own.id
            report = replace(report, lists_updated=report.lists_updated + 1)
        else:
            others.append((new, checked))
    by_digest = {kept.digest: kept.id for kept in lists.values()}
    for new, checked in others:
        yield 0
        # A list that was changed on both tablets is kept in both states.
        own_id = derived_id(new.id, checked.digest) if new.id in lists else new.id
        ids[new.id] = by_digest.get(checked.digest) or by_digest.get(new.digest) or own_id
        lists.setdefault(ids[new.id], replace(checked, id=own_id))
    # Of two lists with one name, the one that had it here keeps it.
    had_names = {(kept.id, kept.name) for kept in ours.lists}
    in_order = sorted(lists.values(), key=lambda kept: (kept.id, kept.name) not in had_names)
    for kept, name in zip(in_order, distinct_names(kept.name for kept in in_order), strict=True):
        lists[kept.id] = replace(kept, name=name)
    merged = WordLists(tuple(lists.values()))
    report = replace(report, word_lists=len(lists) - len(ours.lists))
    return merged, ids, _with_names(report, ours, merged, theirs, ids)


def _named(merged: WordList, own: WordList, new: WordList) -> WordList:
    """With the name of the copy that was renamed more often; ours if neither was."""
    later = new if new.renames > own.renames else own
    return replace(merged, name=later.name, renames=later.renames)


def _with_names(
    report: Imported, before: WordLists, after: WordLists, theirs: WordLists, ids: dict[str, str]
) -> Imported:
    """Adds the lists that took the file's name, and those that are called something else here."""
    renamed, differing = [], []
    for new in theirs.lists:
        if kept := after.find(ids.get(new.id, "")):
            old = before.find(kept.id)
            if old and old.name != kept.name:
                renamed.append((old.name, kept.name))
            elif kept.name != new.name:
                differing.append((new.name, kept.name))
    return replace(
        report, lists_renamed=tuple(dict.fromkeys(renamed)), lists_named_otherwise=tuple(differing)
    )
