"""A list as it was understood: every cell, lit or dimmed, and the switches that choose among them."""

from itertools import groupby

from signaltable.deck.cards import word_card
from signaltable.deck.emoji import joined
from signaltable.deck.reader.choosing import Selection, State
from signaltable.deck.reader.faults import MAX_LENGTH
from signaltable.deck.reader.sheet import Cell
from signaltable.deck.reader.splitting import possible
from signaltable.deck.words import ALL_COLUMNS
from signaltable.shell.word_form import Reading
from signaltable.ui import tags as h
from signaltable.ui.cards import own_picture
from signaltable.ui.controls import button, choice, icon_button, switch, tappable
from signaltable.ui.frame import banner
from signaltable.ui.icons import icon
from signaltable.ui.language import _, ngettext
from signaltable.ui.tags import Node

_LONGEST_CELL = 120  # characters shown
_LONGEST_LABEL = 40
_MOST_ANSWERS = 6  # to the question about columns; any others have their switches


def word_count(count: int) -> str:
    return ngettext("{n} word", "{n} words", count)


def split_choice(reading: Reading) -> Node:
    """It stays when the chosen split is refused, so that another can be tried."""
    split = reading.split if reading.refusal else reading.selection.sheet.split
    names = {
        "lines": _("Lines"),
        "semicolons": _("Semicolons"),
        "commas": _("Commas"),
        "spaces": _("Spaces"),
        "columns": _("Columns"),
    }
    offered = (split, *possible(reading.text))
    return split and choice(
        "list-split", _("Split at"), [each for each in names.items() if each[0] in offered], split
    )


def preview(reading: Reading) -> Node:
    selection = reading.selection
    if not selection.cells:
        return _invitation()
    too_long = selection.states.count("too_long")
    return [
        reading.guess
        and banner(
            "encoding",
            "languages",
            _(
                "The file was read as {encoding}. If letters look wrong, paste the words, or save the file as UTF-8.",
                encoding=reading.guess,
            ),
        ),
        _question(selection) if selection.asks else h.p(".note")[_("Tap a cell to take it or leave it out.")],
        bool(too_long)
        and banner(
            "warning",
            "triangle-alert",
            _("Left out for being over {most} characters: {n}.", most=MAX_LENGTH, n=too_long),
        ),
        reading.page_count > 1 and _pager(reading),
        _table(reading) if selection.sheet.is_table else _groups(reading),
    ]


def _invitation() -> Node:
    examples = (("", _("cat")), ("🦦", _("otter")), ("", _("rocket")))
    return h.div(".word-invitation")[
        h.div(".word-cells", aria_hidden="true")[
            [h.span(".word-cell.chosen")[_word(Cell(word, word, picture))] for picture, word in examples]
        ],
        h.p[_("The words will appear here as you type.")],
        h.p(".note")[
            _("An emoji beside a word becomes its picture. A word that is in the deck has one already.")
        ],
    ]


def _question(selection: Selection) -> Node:
    options: list[tuple[object, Node]] = [
        (
            number,
            h.bdi[_shortened(", ".join(selection.first_words(part)), _LONGEST_LABEL).removesuffix("…"), "…"],
        )
        for number, part in enumerate(selection.sheet.lists[:_MOST_ANSWERS])
    ]
    title = _("Which column has the words?") if selection.sheet.is_table else _("Which group has the words?")
    return h.div(".column-choice")[choice("column", title, [(ALL_COLUMNS, _("All of them")), *options], None)]


def _pager(reading: Reading) -> Node:
    page, last, omissions = reading.page, reading.page_count - 1, reading.next_page_with_omissions
    return h.div(".word-pager")[
        h.div[
            icon_button("list-page", "chevron-left", _("Previous"), arg=(page - 1) % (last + 1)),
            h.span[_("Page {n} of {pages}", n=page + 1, pages=last + 1)],
            icon_button("list-page", "chevron-right", _("Next"), arg=(page + 1) % (last + 1)),
        ],
        omissions is not None and button("list-page", _("Find what is left out"), arg=omissions, icon="eye"),
    ]


def _table(reading: Reading) -> Node:
    selection, shown = reading.selection, reading.shown
    parts = selection.sheet.parts
    heading = ", ".join(part.title for part in parts if part.title)
    rows = (shown[first : first + len(parts)] for first in range(0, len(shown), len(parts)))
    return [
        switch(
            "list-heading",
            _("Heading row"),
            selection.has_heading,
            note=h.bdi[_shortened(heading, _LONGEST_LABEL)],
        ),
        h.div(".word-sheet")[
            h.table(style=f"--columns: {len(parts)}")[
                h.thead[h.tr[(h.th(scope="col")[_column(selection, part)] for part in range(len(parts)))]],
                h.tbody[(h.tr[(h.td[_cell(selection, index)] for index in row)] for row in rows)],
            ]
        ],
    ]


def _column(selection: Selection, part: int) -> Node:
    title = selection.has_heading and selection.sheet.parts[part].title
    return _part_switch(selection, part, title or _("Column {n}", n=part + 1))


def _groups(reading: Reading) -> Node:
    selection = reading.selection
    parts = selection.sheet.parts
    return [
        h.div(".word-group")[
            (len(parts) > 1 or not selection.parts_on[part])
            and _part_switch(selection, part, parts[part].title or _("Group {n}", n=part + 1)),
            h.div(".word-cells")[(_cell(selection, index) for index in indexes)],
        ]
        for part, indexes in groupby(reading.shown, lambda index: selection.cells[index][0])
    ]


def _part_switch(selection: Selection, part: int, title: str) -> Node:
    content = [h.span(".tick-box")[icon("check")], h.bdi[_shortened(title, _LONGEST_LABEL)]]
    return tappable("list-part", part, "word-part", content, pressed=selection.parts_on[part])


def _cell(selection: Selection, index: int) -> Node:
    cell, state = selection.cells[index][1], selection.states[index]
    if state == "empty":
        return None
    if state == "chosen":
        return tappable("list-cell", index, "word-cell chosen", _word(cell), pressed=True)
    text = h.bdi[_shortened(cell.text, _LONGEST_CELL)]
    if state == "left_out" and len(cell.word) <= MAX_LENGTH:
        return tappable("list-cell", index, "word-cell", text, pressed=False)
    reason = _reason(state)
    return h.span(class_=["word-cell", {"too-long": state == "too_long"}])[text, reason and h.small[reason]]


def _reason(state: State) -> str:
    """Why no tap can bring the cell in."""
    return {"repeat": _("repeat"), "picture": _("picture"), "no_word": ""}.get(state, _("too long"))


def _word(cell: Cell) -> Node:
    """Its number, if it had one, is shown dimmed: it might have been a part of the word."""
    before = cell.text.partition(cell.word)[0] if cell.word in cell.text else ""
    return [
        any(map(str.isalnum, before)) and h.small[_shortened(before.replace(cell.picture, ""), 12)],
        own_picture(word_card(joined(cell.picture, cell.word))),
        h.bdi[cell.word],
    ]


def _shortened(text: str, most: int) -> str:
    return text[:most] + "…" * (len(text) > most)
