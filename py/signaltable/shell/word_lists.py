"""The own-words screen."""

from dataclasses import replace

from signaltable.core.faults import NameFault
from signaltable.core.players import name_fault
from signaltable.core.turns import Tap
from signaltable.deck import words
from signaltable.shell.context import Context
from signaltable.shell.models import WordListsModel
from signaltable.shell.navigation import Back, Navigation, Open, Stay
from signaltable.shell.places import Confirm, WordLists
from signaltable.shell.questions import DeleteList
from signaltable.shell.word_form import WordForm
from signaltable.storage.documents import LARGEST_FILE
from signaltable.storage.stores import Stores
from signaltable.storage.word_lists import WordList


def model(place: WordLists, context: Context) -> WordListsModel:
    lists = tuple((saved.name, len(saved.words)) for saved in context.stores.word_lists.lists)
    return WordListsModel(place.form, _name_fault(place.form, context.stores), lists)


def handle(place: WordLists, tap: Tap, context: Context) -> Navigation | None:
    form, stores = place.form, context.stores
    match tap.action:
        case "list-name" if isinstance(tap.content, str):
            form = replace(form, name=tap.content)
        case "list-text" | "list-file":
            form = _read(form, tap.content)
        case "edit-list":  # with no argument, it cancels the changes
            saved = stores.word_lists.words(tap.arg)
            form = WordForm(tap.arg, "\n".join(saved), saved, replaces=tap.arg) if saved else WordForm()
        case "keep-list" if form.words and not _name_fault(form, stores):
            name = _save(form, tap.arg, stores)
            if place.for_game:
                stores.save_profile(replace(stores.evening.profile(place.for_game), word_list=name))
                return Back()
            form = WordForm()
        case "forget":
            return Open(Confirm(DeleteList(tap.arg)))
    return Stay(replace(place, form=form))


def _name_fault(form: WordForm, stores: Stores) -> NameFault | None:
    """An empty name is accepted, since the list then gets a default one."""
    name = form.name.strip()
    return name_fault(name, stores.word_lists.without(form.replaces).names) if name else None


def _read(form: WordForm, source: str | bytes) -> WordForm:
    blank = WordForm(form.name, form.text, replaces=form.replaces)
    if len(source) > LARGEST_FILE:
        return replace(blank, cause="too_big")
    if source == "":
        return replace(blank, text="")
    try:
        blank = replace(blank, text=source if isinstance(source, str) else words.decode(source))
        return replace(blank, words=words.read_words(blank.text))
    except words.BadWords as fault:
        return replace(blank, cause=fault.cause, culprit=fault.word, count=fault.count)


def _save(form: WordForm, default_name: str, stores: Stores) -> str:
    new = WordList(form.name.strip() or form.replaces or default_name, form.words)
    lists = stores.word_lists.without(form.replaces).adding(new)
    stores.save_word_lists(lists)
    name = new.name if new in lists.lists else lists.names[-1]
    if form.replaces:
        stores.save_evening(stores.evening.with_list_renamed(form.replaces, name))
    return name
