"""The own-words screen."""

from dataclasses import replace
from typing import get_args

from signaltable.core.faults import NameFault
from signaltable.core.ids import new_id
from signaltable.core.players import new_name_fault
from signaltable.core.turns import Tap
from signaltable.deck.reader.sheet import Split
from signaltable.shell.context import Context
from signaltable.shell.models import ListRow, WordListsModel
from signaltable.shell.navigation import Back, Navigation, Open, Stay
from signaltable.shell.notices import NoRoomForList
from signaltable.shell.places import Confirm, Notice, WordLists
from signaltable.shell.questions import DeleteList
from signaltable.shell.word_form import Reading, WordForm, approved, read_file
from signaltable.storage.merging.room import can_hold
from signaltable.storage.stores import Stores
from signaltable.storage.word_lists import WordList


def model(place: WordLists, context: Context) -> WordListsModel:
    lists = context.stores.word_lists
    rows = tuple(ListRow(saved.id, saved.name, len(saved.words)) for saved in lists.lists)
    changing = lists.find(place.form.replaces)
    return WordListsModel(
        place.form, _name_fault(place.form, context.stores), rows, changing.name if changing else ""
    )


def handle(place: WordLists, tap: Tap, context: Context) -> Navigation | None:
    form, stores = replace(place.form, is_typing=tap.action == "show-text"), context.stores
    saved = stores.word_lists.find(tap.arg)
    match tap.action:
        case "list-name" if isinstance(tap.content, str):
            form = replace(form, name=tap.content)
        case "list-text" if isinstance(tap.content, str):
            form = form.with_typed(tap.content)
        case "clear-text":
            form = form.with_typed("")
        case "list-file":
            form = _with_file(form, read_file(tap.content if isinstance(tap.content, bytes) else b""))
        case "no-file-reader":
            form = replace(form, file=None, file_failed=True)
        case "use-file" if form.file:
            form = replace(form, typed=_use_file(form.typed, form.file, tap.arg), file=None)
        case "edit-list" if saved:
            as_opened = saved.name, saved.words
            form = WordForm(saved.name, approved(saved.words), replaces=saved.id, as_opened=as_opened)
        case "edit-list":  # Cancel
            form = WordForm()
        case "keep-list" if _can_keep(form, stores):
            kept = _as_list(form, tap.arg, context)
            lists = stores.word_lists.with_list(kept)
            if not can_hold(lists, stores):
                return Open(Notice(NoRoomForList()))
            stores.save_word_lists(lists)
            if place.for_game:
                stores.save_profile(replace(stores.evening.profile(place.for_game), word_list=kept.id))
                return Back()
            form = WordForm()
        case "forget" if saved:
            return Open(Confirm(DeleteList(saved.id, saved.name)))
        case _:
            form = form.with_previewed(_switched(form.previewed, tap))
    return Stay(replace(place, form=form))


def _switched(reading: Reading, tap: Tap) -> Reading:
    """After a tap in the preview."""
    selection, lists = reading.selection, reading.selection.sheet.lists
    match tap.action:
        case "column":
            answer = tap.index(len(lists))
            selection = selection.with_only(*(lists if answer is None else [lists[answer]]))
        case "list-part" if (part := tap.index(len(selection.sheet.parts))) is not None:
            selection = selection.with_part_switched(part)
        case "list-heading":
            selection = selection.with_heading_switched()
        case "list-cell" if (cell := tap.index(len(selection.cells))) is not None:
            selection = selection.with_cell_switched(cell)
        case "list-split" if split := next((each for each in get_args(Split) if each == tap.arg), None):
            return reading.with_split(split)
        case "list-page":
            return replace(reading, page=tap.index(reading.page_count) or 0)
    return replace(reading, selection=selection)


def _with_file(form: WordForm, file: Reading) -> WordForm:
    """A file goes straight into the text field only if that is empty."""
    if file.refusal or form.typed.text.strip():
        return replace(form, file=file, file_failed=False)
    return replace(form, typed=file, file=None, file_failed=False)


def _use_file(typed: Reading, file: Reading, how: str) -> Reading:
    if how == "replace" and file.entries:
        return file
    if how == "add" and file.entries:
        # The typed text stays as it is if nothing was chosen from it yet, so that none of it is lost.
        both = approved((*typed.entries, *file.entries))
        return both if typed.entries else both.with_text(f"{typed.text}\n{both.text}")
    return typed


def _can_keep(form: WordForm, stores: Stores) -> bool:
    return form.previewed is form.typed and form.typed.is_a_list and not _name_fault(form, stores)


def _name_fault(form: WordForm, stores: Stores) -> NameFault | None:
    """An empty name is accepted, since the list then gets a default one."""
    name = form.name.strip()
    return new_name_fault(name, stores.word_lists.without(form.replaces).names) if name else None


def _as_list(form: WordForm, default_name: str, context: Context) -> WordList:
    lists, name, words = context.stores.word_lists, form.name.strip(), form.typed.entries
    if old := lists.find(form.replaces):
        return old.edited(name or old.name, words)
    return WordList(name or default_name, words, new_id(context.device.chance(), lists.ids))
