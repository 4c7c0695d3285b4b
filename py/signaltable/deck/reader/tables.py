"""Rows of cells as a table: which row is its heading, and which columns hold words."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import zip_longest

from signaltable.deck.reader import looks, splitting
from signaltable.deck.reader.faults import MAX_CELLS, MAX_LENGTH, MIN_WORDS, BadWords
from signaltable.deck.reader.markers import cells_of
from signaltable.deck.reader.sheet import Cell, Part, Sheet
from signaltable.deck.reader.splitting import TOP_ROWS, Rows

_SAMPLE = 300  # cells that are enough to show what a column holds
_TOTALS = ("total", "итого", "всего")


def table_of(rows: Rows, *, heading: int | None = None, nested: Collection[int] = ()) -> Sheet:
    """`heading` is the heading's row, if the format says so. The `nested` columns are never proposed."""
    if len(rows) * max(map(len, rows), default=0) > 2 * MAX_CELLS:
        raise BadWords("too_big")
    rows, after_gap, underlined = _without_blanks(rows)
    texts = {n: each for n, each in enumerate(zip_longest(*rows, fillvalue="")) if any(each)}
    cells = [cells_of(column) for column in texts.values()]
    words = [[cell.word for cell in column] for column in cells]
    if not words:
        return Sheet()
    heading = next((row for row in (heading, underlined) if row is not None), None)
    if heading is None:
        heading = _heading_row(words, after_gap)
    first = _first_below_titles(words, after_gap) if heading is None else heading
    top = first + (heading is not None)
    asides = {*range(first), *_asides(rows, words, top, after_gap)}
    bodies = [
        [word for row, word in enumerate(column) if row >= top and row not in asides] for column in words
    ]
    lists = _lists([[] if n in nested else body for n, body in zip(texts, bodies, strict=True)])

    def with_roles(column: list[Cell]) -> tuple[Cell, ...]:
        for row in (*asides, first):
            column[row] = column[row]._replace(role="heading" if row == first else "aside")
        return tuple(column)

    parts = (
        Part(column[first].text, with_roles(column), holds_words=index in lists)
        for index, column in enumerate(cells)
    )
    return Sheet(tuple(parts), True, first, heading is not None, is_ambiguous([bodies[n] for n in lists]))


def is_ambiguous(lists: Sequence[Sequence[str]]) -> bool:
    """Where none is long enough to be the list alone, they can only be meant together."""
    return len(lists) > 1 and any(_different(each) >= MIN_WORDS for each in lists)


def _without_blanks(rows: Rows) -> tuple[Rows, set[int], int | None]:
    """The rows that hold something, those of them that follow a blank, and the one above a Markdown rule."""
    kept: Rows = []
    after_gap, underlined = set(), None
    for row in rows:
        if not any(row):
            after_gap.add(len(kept))
        elif 0 < len(kept) <= TOP_ROWS and len(row) > 1 and splitting.is_rule("|".join(row)):
            underlined = len(kept) - 1
        else:
            kept.append(row)
    return kept, after_gap, underlined


def _lists(columns: list[list[str]]) -> list[int]:
    """The columns of words: not of numbers or prose, not a few repeated categories, not scattered notes."""
    lettered = [n for n, column in enumerate(columns) if _is_lettered(column)]
    short = [n for n in lettered if _mostly([len(word) <= MAX_LENGTH for word in columns[n] if word])]
    candidates = short or lettered or [n for n, column in enumerate(columns) if any(column)]
    most = max((_different(columns[n]) for n in candidates), default=0)

    def is_minor(column: list[str]) -> bool:
        return 2 * _different(column) <= most and (_repeats(column) or _is_scattered(column))

    return [n for n in candidates if not is_minor(columns[n])]


def _heading_row(columns: list[list[str]], after_gap: set[int]) -> int | None:
    """The first row of several cells, if it is unlike those below it; or a second heading under it."""
    first, heading = _first_below_titles(columns, after_gap), None
    for row in range(first, min(first + TOP_ROWS, len(columns[0]) - 1)):
        filled = [column[row:] for column in columns if column[row]]
        if len(filled) < 2:
            continue
        if _has_names(filled) or (
            heading is None and (_is_unlike_below(filled) or (row == first and _tops_uneven_columns(filled)))
        ):
            heading = row
        elif heading is not None or row + 1 not in after_gap:
            break
    return heading


def _has_names(columns: list[list[str]]) -> bool:
    """Whether the top cells are written as names of columns."""
    lettered = [column for column in columns if _is_lettered(column[1:])]
    if any(looks.names_a_list(column[0]) for column in lettered):
        return True
    return (
        len(lettered) > 1
        and not any(_is_number(column[0]) for column in columns)
        and all(looks.has_other_case(top, _filled(below)) for top, *below in lettered)
    )


def _is_unlike_below(columns: list[list[str]]) -> bool:
    """Text over numbers, another alphabet, or a cell that is none of its column's categories."""
    numeric = [top for top, *below in columns if _mostly([*map(_is_number, _filled(below[:_SAMPLE]))])]
    if numeric:
        return not all(any(map(str.isdigit, top)) for top in numeric)
    has_list = any(_different(column[1:]) >= MIN_WORDS for column in columns)
    for top, *below in columns:
        uses = Counter(_filled(below))
        if len(uses) > 2 and looks.has_other_alphabet(top, list(uses)):
            return True
        are_categories = bool(uses) and _repeats(below) and 4 * [*uses.values()].count(1) <= uses.total()
        if has_list and are_categories and top not in uses and not _is_scattered(below):
            return True
    return False


def _tops_uneven_columns(columns: list[list[str]]) -> bool:
    """A full row over scattered notes, or over lists of different lengths, is nearly always their names."""
    bodies = [column[1:] for column in columns]
    lists = _lists(bodies)
    if not lists or any(_is_number(column[0]) for column in columns):
        return False
    notes = [n for n in range(lists[0] + 1, len(columns)) if n not in lists and _is_scattered(bodies[n])]
    if _different(bodies[lists[0]]) >= MIN_WORDS and any(columns[n][0] not in bodies[n] for n in notes):
        return True
    lengths = [len(_filled(bodies[n])) for n in lists]
    return max(lengths) - min(lengths) > 1 and all(columns[n][0][0].isupper() for n in lists)


def _first_below_titles(columns: list[list[str]], after_gap: set[int]) -> int:
    """A title has its row to itself, and is followed by a gap or unlike the cells below it."""
    for row in range(min(TOP_ROWS, len(columns[0]) - 1)):
        filled = [column[row:] for column in columns if column[row]]
        if len(filled) > 1:
            return row
        for top, *below in filled:
            is_marked = looks.marked_title(top) or splitting.is_setting(top)
            if not (is_marked or row + 1 in after_gap or looks.stands_out(top, _filled(below))):
                return row
    return 0


def _asides(rows: Rows, columns: list[list[str]], top: int, after_gap: set[int]) -> list[int]:
    """Section titles and repeated headings within the table, and a total or remarks below it."""
    asides = []
    for row in range(top, len(rows)):
        first, *others = _filled(rows[row])
        is_title = not others and (looks.marked_title(first) or splitting.is_setting(first))
        if is_title or (top and rows[row] == rows[top - 1]):
            asides.append(row)
    last = len(rows) - 1
    for row in range(last, max(top, last - TOP_ROWS), -1):
        filled = [column for column in columns if column[row]]
        is_total = any(column[row].casefold().rstrip(":") in _TOTALS for column in filled)
        is_remark = len(filled) == 1 and looks.stands_out(filled[0][row], _filled(filled[0][top:row]))
        is_apart = any(row >= gap > last - TOP_ROWS for gap in after_gap)
        if not (is_total or (is_remark and is_apart) or row in asides):
            break
        asides.append(row)
    return asides


def _filled(column: Sequence[str]) -> list[str]:
    return list(filter(None, column))


def _different(column: Sequence[str]) -> int:
    return len(set(column) - {""})


def _mostly(answers: Sequence[bool]) -> bool:
    return 2 * sum(answers) > len(answers)


def _repeats(column: list[str]) -> bool:
    return 2 * _different(column) <= len(_filled(column))


def _is_scattered(column: list[str]) -> bool:
    """Whether at most half of its rows are filled, down to the last that is."""
    filled = [row for row, word in enumerate(column) if word]
    return not filled or 2 * len(filled) <= filled[-1] + 1


def _is_lettered(column: list[str]) -> bool:
    return _mostly([*map(_is_word, _filled(column)[:_SAMPLE])])


def _is_word(cell: str) -> bool:
    """Not a number, a date or an address, and not numbering such as "b." or "iv."."""
    is_numbering = cell.endswith(".") and len(cell) < 6
    return cell.isalpha() or (
        any(map(str.isalpha, cell)) and not (_is_number(cell) or is_numbering or "://" in cell)
    )


def _is_number(cell: str) -> bool:
    """A date, a price or a code is one too."""
    digits = sum(map(str.isdigit, cell))
    return (
        digits > 0 and (cell[0].isdigit() or not cell[0].isalpha()) and digits >= sum(map(str.isalpha, cell))
    )
