"""Taps on the own-words screen."""

from dataclasses import replace

from signaltable.core.turns import Tap
from signaltable.table.table import Place, Table
from signaltable.table.taps import Handler
from signaltable.table.word_lists import WordDraft, WordList


def _name(table: Table, tap: Tap) -> None:
    if isinstance(tap.content, str):
        table.word_draft = replace(table.word_draft, name=tap.content)


def _read(table: Table, tap: Tap) -> None:
    table.word_draft = table.word_draft.reading(tap.content)


def _keep(table: Table, tap: Tap) -> None:
    """The argument is the name to use if none was typed."""
    draft, memory = table.word_draft, table.memory
    if not draft.words or draft.name_fault(memory.word_lists):
        return
    new = WordList(draft.name.strip() or draft.replaces or tap.arg, draft.words)
    lists = memory.word_lists.without(draft.replaces).adding(new)
    memory.keep_word_lists(lists)
    name = new.name if new in lists.lists else lists.names[-1]
    if draft.replaces:
        memory.keep_evening(memory.evening.with_list_renamed(draft.replaces, name))
    table.word_draft = WordDraft()
    came_from = table.places[-2]
    if came_from.name == "setup":
        memory.keep_habits(replace(memory.evening.habits(came_from.about), word_list=name))
        table.back()


def _edit(table: Table, tap: Tap) -> None:
    """With no argument, give the changes up."""
    words = table.memory.word_lists.words(tap.arg)
    table.word_draft = WordDraft.of(WordList(tap.arg, words)) if words else WordDraft()


def _forget(table: Table, _: Tap) -> None:
    if table.place.name == "forget":
        table.memory.keep_word_lists(table.memory.word_lists.without(table.place.about))
        table.back()


TAPS: dict[str, Handler] = {
    "list-name": _name,
    "list-text": _read,
    "list-file": _read,
    "keep-list": _keep,
    "edit-list": _edit,
    "forget": lambda table, tap: table.open(Place("forget", tap.arg)),
    "agree": _forget,
}
