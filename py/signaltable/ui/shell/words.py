"""Own words: paste or load a list, choose from what was understood, name it and keep it."""

from typing import assert_never

from signaltable import games
from signaltable.deck.reader.faults import MAX_CELLS, MAX_COLUMNS, MAX_SIZE, MAX_WORDS, MIN_WORDS, Cause
from signaltable.shell.models import ListRow, WordListsModel
from signaltable.shell.word_form import Reading, WordForm
from signaltable.ui import tags as h
from signaltable.ui.controls import action_bar, button, fault_line, file_button, icon_button, text_field
from signaltable.ui.language import _, ngettext
from signaltable.ui.people import name_fault_text
from signaltable.ui.screen import Screen, ShellScreen, tile
from signaltable.ui.shell.word_preview import preview, split_choice, word_count
from signaltable.ui.tags import Node


def screen(model: WordListsModel) -> ShellScreen:
    form = model.form
    shown = form.previewed
    body = [
        h.div(".word-form")[
            _source(model),
            h.section(".panel.word-preview")[
                h.h2[_("Preview") if shown is form.typed else _("Preview of the file")],
                split_choice(shown),
                _fault(shown.refusal, shown.estimate) if shown.refusal else preview(shown),
            ],
            bool(model.lists)
            and h.section(".panel.saved-lists")[
                h.h2[_("Your lists")], h.ul(".rows")[[_saved(row, form.is_unsaved) for row in model.lists]]
            ],
        ],
        _bar(model, shown),
    ]
    return Screen("words", _("Custom words"), body)


def _source(model: WordListsModel) -> Node:
    form = model.form
    return h.section(".panel.word-source")[
        h.h2[_("Changing the list “{name}”", name=model.changing) if model.changing else _("A new list")],
        _folded_text() if form.is_folded else _text_field(form.typed),
        h.div(".actions.spread")[file_button("list-file", _("Load a file"), "upload")],
        _file_fault(form),
        h.h3[_("Name of the list")],
        text_field(
            "list-name",
            0,
            _("Name of the list"),
            form.name,
            name_fault_text(model.name_fault),
            model.changing or _("My words"),
        ),
    ]


def _text_field(typed: Reading) -> Node:
    field = h.textarea(
        id="list-text",
        data_action="list-text",
        aria_label=_("Words"),
        rows=6,
        dir="auto",
        wrap="off" if typed.selection.sheet.is_table else None,
        spellcheck="false",
    )
    return [
        h.p(".note")[_("One word or phrase on each line, or split by commas, semicolons or tabs.")],
        field["\n", typed.text],  # the parser drops one leading line break
    ]


def _folded_text() -> Node:
    return h.div(".folded-text")[
        h.p(".note")[_("The text is long, so it is folded away.")],
        h.div(".actions.spread")[
            button("show-text", _("Change the text"), icon="pencil"),
            button("clear-text", _("Remove the text"), icon="eraser"),
        ],
    ]


def _file_fault(form: WordForm) -> Node:
    if form.file_failed:
        return fault_line(
            _(
                "The part of the app that reads files did not load. Reconnect and try again, or paste the words."
            )
        )
    file = form.file
    return (
        _fault(file.refusal, file.estimate) if file and file.refusal and file is not form.previewed else None
    )


def _tally(reading: Reading, *, is_file: bool) -> Node:
    selection, count = reading.selection, len(reading.entries)
    if selection.asks:
        return h.p[h.b[_("Choose where the words are.")]]
    if not selection.cells:
        return h.p(".note")[_fewest()]
    left_out = ngettext("{n} cell left out", "{n} cells left out", selection.left_out)
    if is_file:
        remark: Node = h.p[_("Keep the words that were here before too?")]
    elif not reading.is_a_list:
        remark = _fault("too_few" if count < MIN_WORDS else "too_many", count)
    else:
        remark = (
            any(count < games.load(name).fewest_words for name in games.main_games())
            and h.p(".note")[_fewest()]
        )
    return [h.p[h.b[word_count(count)], bool(selection.left_out) and f"; {left_out}"], remark]


def _fewest() -> str:
    needs = (f"{tile(name).title}\u00a0— {games.load(name).fewest_words}" for name in games.main_games())
    return _("Minimum words: {games}.", games=", ".join(needs))


def _bar(model: WordListsModel, shown: Reading) -> Node:
    is_file = shown is not model.form.typed
    tally = h.div(".bar-text", role="status")[_tally(shown, is_file=is_file)]
    if is_file:
        replace = button("use-file", _("Replace them"), arg="replace", disabled=not shown.entries)
        keep = button("use-file", _("Keep both"), arg="add", look="primary", disabled=not shown.entries)
        return action_bar([tally, button("use-file", _("Cancel"))], [replace, keep])
    is_ready = shown.is_a_list and not model.name_fault
    save = button(
        "keep-list", _("Save the list"), arg=_("My words"), icon="save", look="primary", disabled=not is_ready
    )
    return action_bar([tally, model.changing and button("edit-list", _("Cancel"))], save)


def _fault(cause: Cause, count: int) -> Node:
    match cause:
        case "too_few":
            text = _("Too few different words: {n}. A list needs at least {least}.", n=count, least=MIN_WORDS)
        case "too_many":
            text = _("Too many words: {n}. A list holds at most {most}.", n=count, most=MAX_WORDS)
        case "not_text":
            text = _("This is not a text file. Save the list as .txt or .csv.")
        case "too_big":
            text = _(
                "It is too large for a list of words: the limit is {n} MB, {cells} cells and {columns} columns.",
                n=MAX_SIZE // 2**20,
                cells=MAX_CELLS,
                columns=MAX_COLUMNS,
            )
        case "other_json":
            text = _("This JSON is not a list of words. A Signal Table file goes into Export and import.")
        case "source_code":
            text = _("This looks like a program, a web page or damaged JSON. Copy just the words out of it.")
        case "columns" | "too_long":
            raise AssertionError(f"The preview shows {cause}, and refuses nothing for it.")
        case _:
            assert_never(cause)
    return fault_line(text)


def _saved(row: ListRow, busy: bool) -> Node:
    """`busy` disables editing, because opening this list would discard the words in the form."""
    return h.li[
        h.div(".row-text")[h.b[h.bdi[row.name]], h.small[word_count(row.length)]],
        h.div(".actions")[
            icon_button(
                "edit-list", "pencil", _("Change the list “{name}”", name=row.name), arg=row.id, disabled=busy
            ),
            icon_button("forget", "trash-2", _("Delete the list “{name}”", name=row.name), arg=row.id),
        ],
    ]
