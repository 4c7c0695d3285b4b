"""Taps on the own-words screen."""

from dataclasses import replace

from signaltable.core.players import name_fault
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
    name = draft.name.strip() or tap.arg
    if not draft.words or name_fault(name, memory.word_lists.names if draft.name.strip() else ()):
        return
    memory.keep_word_lists(memory.word_lists.adding(WordList(name, draft.words)))
    table.word_draft = WordDraft()
    came_from = table.places[-2]
    if came_from.name == "setup":
        kept = next(kept for kept in reversed(memory.word_lists.lists) if kept.words == draft.words)
        memory.keep_habits(replace(memory.evening.habits(came_from.about), word_list=kept.name))
        table.back()


def _forget(table: Table, _: Tap) -> None:
    if table.place.name == "forget":
        table.memory.keep_word_lists(table.memory.word_lists.without(table.place.about))
        table.back()


TAPS: dict[str, Handler] = {
    "list-name": _name,
    "list-text": _read,
    "list-file": _read,
    "keep-list": _keep,
    "forget": lambda table, tap: table.open(Place("forget", tap.arg)),
    "agree": _forget,
}
