"""The own-words screen."""

from dataclasses import replace

from signaltable.core.faults import NameFault
from signaltable.core.ids import new_id
from signaltable.core.players import new_name_fault
from signaltable.core.turns import Tap
from signaltable.deck.lists import as_text
from signaltable.deck.words import ALL_COLUMNS
from signaltable.shell.context import Context
from signaltable.shell.models import ListRow, WordListsModel
from signaltable.shell.navigation import Back, Navigation, Open, Stay
from signaltable.shell.places import Confirm, WordLists
from signaltable.shell.questions import DeleteList
from signaltable.shell.word_form import Reading, WordForm, read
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
    form, stores = place.form, context.stores
    saved = stores.word_lists.find(tap.arg)
    match tap.action:
        case "list-name" if isinstance(tap.content, str):
            form = replace(form, name=tap.content)
        case "list-text" if isinstance(tap.content, str):
            typed = read(tap.content)
            if typed.columns and form.typed.column is not None:
                typed = read(tap.content, form.typed.column, typed.columns)
            form = replace(form, typed=typed, file=form.file if form.file and form.file.words else None)
        case "list-file":
            form = _with_file(form, read(tap.content or b""))
        case "column":
            asked = form.file or form.typed
            column = tap.index(len(asked.columns))
            answer = read(asked.text, ALL_COLUMNS if column is None else column, asked.columns)
            form = replace(form, file=answer) if form.file else replace(form, typed=answer)
        case "use-file" if form.file:
            form = replace(form, typed=_use_file(form.typed, form.file, tap.arg), file=None)
        case "edit-list":  # with no argument, it cancels the changes
            typed = Reading(as_text(saved.words), saved.words) if saved else Reading()
            form = WordForm(saved.name, typed, replaces=saved.id) if saved else WordForm()
        case "keep-list" if _can_keep(form, stores):
            kept = _save(form, tap.arg, context)
            if place.for_game:
                stores.save_profile(replace(stores.evening.profile(place.for_game), word_list=kept))
                return Back()
            form = WordForm()
        case "forget" if saved:
            return Open(Confirm(DeleteList(saved.id, saved.name)))
    return Stay(replace(place, form=form))


def _with_file(form: WordForm, file: Reading) -> WordForm:
    """A file goes straight into the text field only if that is empty, and the file can be put right there."""
    fixable = file.cause in (None, "too_few", "too_long", "columns") and file.text.strip()
    return (
        replace(form, typed=file, file=None)
        if fixable and not form.typed.text.strip()
        else replace(form, file=file)
    )


def _use_file(typed: Reading, file: Reading, how: str) -> Reading:
    if how == "replace" and file.words:
        return read(as_text(file.words))
    if how == "add" and file.words:
        return read(f"{as_text(typed.words) or typed.text}\n{as_text(file.words)}")
    return typed


def _can_keep(form: WordForm, stores: Stores) -> bool:
    return bool(form.typed.words) and not (form.typed.cause or form.file or _name_fault(form, stores))


def _name_fault(form: WordForm, stores: Stores) -> NameFault | None:
    """An empty name is accepted, since the list then gets a default one."""
    name = form.name.strip()
    return new_name_fault(name, stores.word_lists.without(form.replaces).names) if name else None


def _save(form: WordForm, default_name: str, context: Context) -> str:
    lists, name, words = context.stores.word_lists, form.name.strip(), form.typed.words
    if old := lists.find(form.replaces):
        new = old.edited(name or old.name, words)
    else:
        new = WordList(name or default_name, words, new_id(context.device.chance(), lists.ids))
    context.stores.save_word_lists(lists.with_list(new))
    return new.id
