"""Own words: paste or load a list, see what was understood, name it and keep it."""

from typing import assert_never

from signaltable import games
from signaltable.deck.words import ALL_COLUMNS, MAX_LENGTH, MAX_SIZE, MAX_WORDS, MIN_WORDS, Cause
from signaltable.shell.models import ListRow, WordListsModel
from signaltable.shell.word_form import Reading
from signaltable.ui import tags as h
from signaltable.ui.controls import button, choice, fault_line, file_button, icon_button, text_field
from signaltable.ui.language import _, ngettext
from signaltable.ui.people import name_fault_text
from signaltable.ui.screen import Screen, ShellScreen, tile
from signaltable.ui.tags import Node

PREVIEWED = 60
QUOTED = 40


def screen(model: WordListsModel) -> ShellScreen:
    form, fault, changing = model.form, model.name_fault, model.changing
    typed = form.typed
    body = h.div(".columns")[
        h.section(".panel")[
            h.h2[_("Changing the list “{name}”", name=changing) if changing else _("A new list")],
            h.p(".note")[_("One word or phrase on each line, or split by commas, semicolons or tabs.")],
            h.p(".note")[_fewest()],
            form.file is not None and _file(form.file),
            h.textarea(id="list-text", data_action="list-text", aria_label=_("Words"), rows=8, dir="auto")[
                "\n", typed.text  # the parser drops one leading line break
            ],
            h.div(".actions.spread")[file_button("list-file", _("Load a file"), "upload")],
            h.h3[_("Name of the list")],
            text_field(
                "list-name",
                0,
                _("Name of the list"),
                form.name,
                name_fault_text(fault),
                changing or _("My words"),
            ),
            h.div(".actions.in-sight")[
                changing and button("edit-list", _("Cancel")),
                button(
                    "keep-list",
                    _("Save the list"),
                    arg=_("My words"),
                    icon="save",
                    look="primary",
                    disabled=not typed.words or bool(typed.cause or fault or form.file),
                ),
            ],
        ],
        h.div(".stack")[
            h.section(".panel")[h.h2[_("Preview")], not form.file and _columns(typed), _preview(typed)],
            bool(model.lists)
            and h.section(".panel")[
                h.h2[_("Your lists")], h.ul(".rows")[[_saved(row, bool(typed.text)) for row in model.lists]]
            ],
        ],
    ]
    return Screen("words", _("Custom words"), body)


def _fewest() -> str:
    needs = (f"{tile(name).title}\u00a0— {games.load(name).fewest_words}" for name in games.NAMES)
    return _("Minimum words: {games}.", games=", ".join(needs))


def _count(count: int) -> str:
    return ngettext("{n} word", "{n} words", count)


def _file(file: Reading) -> Node:
    """What is wrong with a loaded file, or what is to become of the words that are in the field already."""
    usable = bool(file.words) and file.cause != "too_many"
    question = ngettext(
        "The file has {n} word. Keep the words that are here too?",
        "The file has {n} words. Keep the words that are here too?",
        len(file.words),
    )
    return h.div(".file-question", role="status")[
        _columns(file),
        h.p[question] if usable else file.cause and file.cause != "columns" and _fault_line(file, file.cause),
        h.div(".actions")[
            button("use-file", _("Cancel") if usable or file.columns else _("OK")),
            usable and button("use-file", _("Replace them"), arg="replace"),
            usable and button("use-file", _("Keep both"), arg="add", look="primary"),
        ],
    ]


def _columns(reading: Reading) -> Node:
    options: list[tuple[object, Node]] = [
        (number, h.bdi[_shortened(", ".join(first)).removesuffix("…"), "…"])
        for number, first in enumerate(reading.columns)
    ]
    every = (ALL_COLUMNS, _("All of them"))
    return (
        bool(options)
        and h.div(".column-choice")[
            choice("column", _("Which column has the words?"), [*options, every], reading.column)
        ]
    )


def _preview(typed: Reading) -> Node:
    if typed.cause:
        return typed.cause != "columns" and _fault_line(typed, typed.cause)
    if not typed.words:
        return h.p(".note")[_("The words will appear here as you type.")]
    more = len(typed.words) - PREVIEWED
    return [
        h.p(role="status")[h.b[_count(len(typed.words))]],
        h.ul(".word-cloud")[[h.li(dir="auto")[word] for word in typed.words[:PREVIEWED]]],
        more > 0 and h.p(".note")[_("…and {n} more", n=more)],
    ]


def _shortened(text: str) -> str:
    return text[:QUOTED] + "…" * (len(text) > QUOTED)


def _fault_line(reading: Reading, cause: Cause) -> Node:
    match cause:
        case "too_few":
            text = _(
                "Too few different words: {n}. A list needs at least {least}.",
                n=reading.count,
                least=MIN_WORDS,
            )
        case "too_many":
            text = _("Too many words: {n}. A list holds at most {most}.", n=reading.count, most=MAX_WORDS)
        case "too_long":
            text = _(
                "“{word}” is longer than {most} characters.",
                word=_shortened(reading.culprit),
                most=MAX_LENGTH,
            )
        case "not_text":
            text = _("This is not a text file. Save the list as .txt or .csv.")
        case "too_big":
            text = _("It is too large for a list of words: the limit is {n} MB.", n=MAX_SIZE // 2**20)
        case "other_json":
            text = _("This JSON is not a list of words. A Signal Table file goes into Export and import.")
        case "source_code":
            text = _("This looks like a program or a web page. Copy just the words out of it.")
        case "columns":
            text = _("Which column has the words?")
        case _:
            assert_never(cause)
    return fault_line(text)


def _saved(row: ListRow, busy: bool) -> Node:
    """`busy` disables editing, because opening this list would discard the words in the form."""
    return h.li[
        h.div(".row-text")[h.b[h.bdi[row.name]], h.small[_count(row.length)]],
        h.div(".actions")[
            icon_button(
                "edit-list", "pencil", _("Change the list “{name}”", name=row.name), arg=row.id, disabled=busy
            ),
            icon_button("forget", "trash-2", _("Delete the list “{name}”", name=row.name), arg=row.id),
        ],
    ]
