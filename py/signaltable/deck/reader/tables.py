"""Rows of cells as a table: which row is its heading, and which columns hold words or pictures."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice, zip_longest

from signaltable.deck import emoji
from signaltable.deck.reader import looks
from signaltable.deck.reader.faults import MAX_CELLS, MAX_COLUMNS, MAX_LENGTH, MIN_WORDS, BadWords
from signaltable.deck.reader.markers import cells_of
from signaltable.deck.reader.sheet import Cell, Part, Role, Sheet, is_ambiguous

_EDGE = 6  # rows at the top that may be titles, and at the bottom that may be remarks
_TOTALS = ("total", "итого", "всего")


def refuse_too_big(rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS or rows * columns > 2 * MAX_CELLS:
        raise BadWords("too_big")


def table_of(rows: list[list[str]], heading: int | None = None) -> Sheet:
    """`heading` is the heading's row, if the format says so. The rows above a heading are left out."""
    refuse_too_big(len(rows), max(map(len, rows), default=0))
    if rule := next((n for n, row in enumerate(rows[:_EDGE]) if row[1:] and looks.is_rule("|".join(row))), 0):
        rows, heading = rows[:rule] + rows[rule + 1 :], rule - 1
    texts = [column for column in zip_longest(*rows, fillvalue="") if any(column)]
    cells = [cells_of(column) for column in texts]
    body = _body(rows) or [0]
    if heading is None:
        heading = _heading_row([[each[row].word or each[row].text for row in body] for each in cells], body)
    first = body[0] if heading is None else heading
    body = [row for row in body if heading is None or (row > heading and rows[row] != rows[heading])]
    columns = [[column[row].word for row in body] for column in cells]
    lists = _word_columns(columns)
    pictures = [n for n, column in enumerate(columns) if n not in lists and _mostly(emoji.is_picture, column)]
    for words_at, pictures_at in zip(lists, pictures * len(lists), strict=False):
        cells[words_at] = cells_of(texts[words_at], beside=texts[pictures_at])

    def part(n: int) -> Part:
        roles: dict[int, Role] = dict.fromkeys(body, "entry")
        roles[first] = "heading"
        for row in body if n in pictures else ():
            if any(cells[each][row].picture == texts[n][row] for each in lists):
                roles[row] = "picture"
        column = (Cell(*cell[:3], roles.get(row, "aside")) for row, cell in enumerate(cells[n]))
        return Part(texts[n][first], tuple(column), holds_words=n in lists)

    asks = is_ambiguous([columns[n] for n in lists])
    return Sheet(tuple(map(part, range(len(cells)))), True, heading is not None, asks)


def _word_columns(columns: list[list[str]]) -> list[int]:
    """Those that are not of numbers or prose, nor a few repeated categories, nor scattered notes."""
    lettered = [n for n, column in enumerate(columns) if _mostly(_is_word, column)]
    short = [n for n in lettered if _mostly(lambda word: len(word) <= MAX_LENGTH, columns[n])]
    sizes = {n: len({*columns[n]} - {""}) for n in short or lettered or range(len(columns))}
    most = max(sizes.values(), default=0)
    return [
        n
        for n, size in sizes.items()
        if 2 * size > most or not (2 * size <= sum(map(bool, columns[n])) or _is_scattered(columns[n]))
    ]


def _body(rows: list[list[str]]) -> list[int]:
    """The rows that are not blank, nor titles, remarks or a total."""
    filled = [[*filter(None, row)] for row in rows]
    others = [row[0] for row in filled if len(row) > 1]
    top = next((n for n, row in enumerate(filled[:_EDGE]) if len(row) > 1), 0)
    gap = next((n for n in range(len(rows))[-_EDGE:] if not filled[n]), len(rows))

    def is_entry(n: int) -> bool:
        first, *rest = filled[n]
        if rest:
            is_total = first.casefold().rstrip(":") in _TOTALS and any(map(looks.is_number, rest))
            return not (is_total and (n == len(rows) - 1 or not filled[n + 1]))
        is_apart = (n < top or n > gap) and looks.stands_out(first, others)
        return not (is_apart or looks.marked_title(first) or (n < top and not filled[n + 1]))

    return [n for n in range(len(rows)) if filled[n] and is_entry(n)]


def _heading_row(columns: list[list[str]], body: list[int]) -> int | None:
    """The first row of several cells, if it is unlike those below it; or a second heading under it."""
    heading = None
    for place in range(min(_EDGE, len(body) - 1)):
        filled = [column[place:] for column in columns if column[place]]
        if len(filled) < 2:
            continue
        if _has_names(filled) or (heading is None and _is_unlike_below(filled)):
            heading = body[place]
        elif heading is not None or body[place + 1] == body[place] + 1:
            break
    return heading


def _has_names(columns: list[list[str]]) -> bool:
    lettered = [column for column in columns if _mostly(_is_word, column[1:])]
    if any(looks.is_number(column[0]) for column in columns) and not looks.names_a_list(columns[0][0]):
        return False
    if len(lettered) > 1 and all(looks.has_other_case(top, below) for top, *below in lettered):
        return True
    # In a grid of nothing but words, "term" is one more, unless it opens a column that is a whole list.
    if len(_word_columns(columns)) == len(columns):
        lettered = columns[:1] if len(columns[0]) > MIN_WORDS else []
    return any(looks.names_a_list(column[0]) for column in lettered)


def _is_unlike_below(columns: list[list[str]]) -> bool:
    """Text over numbers or emoji, another alphabet, none of a column's categories, or uneven lists."""
    if numeric := [top for top, *below in columns if _mostly(looks.is_number, below)]:
        return not all(any(map(str.isdigit, top)) for top in numeric)
    lists = _word_columns([column[1:] for column in columns])
    for n, (top, *below) in enumerate(columns):
        uses = Counter(filter(None, below))
        if len(uses) > 2 and looks.alphabet(top) not in ("", *map(looks.alphabet, [*uses][: looks.SAMPLE])):
            return True
        is_closed = 4 * [*uses.values()].count(1) <= uses.total() or _is_scattered(below)
        if n not in lists and is_closed and top not in uses and len(below) >= MIN_WORDS and _is_word(top):
            return True
    lengths = [sum(map(bool, columns[n])) for n in lists]
    return bool(lists) and max(lengths) - min(lengths) > 1 and all(columns[n][0][0].isupper() for n in lists)


def _mostly(test: Callable[[str], bool], column: Sequence[str]) -> bool:
    return looks.mostly(map(test, islice(filter(None, column), looks.SAMPLE)))


def _is_scattered(column: list[str]) -> bool:
    """Whether at most half of its rows are filled, down to the last that is."""
    filled = [row for row, word in enumerate(column) if word]
    return not filled or 2 * len(filled) <= filled[-1] + 1


def _is_word(cell: str) -> bool:
    """Not a number, a date or an address, and not numbering such as "b." or "iv."."""
    is_numbering = cell.endswith(".") and len(cell) < 6
    return any(map(str.isalpha, cell)) and not (looks.is_number(cell) or is_numbering or "://" in cell)
