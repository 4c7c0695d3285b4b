"""What the reader proposes for ordinary files, and that the rest of each file is still there."""

import json
import re
from itertools import zip_longest
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from signaltable.deck.reader.choosing import Selection
from signaltable.deck.reader.parsing import parse
from signaltable.deck.reader.sheet import Split
from signaltable.deck.words import ALL_COLUMNS, BadWords, read_words

ANIMALS = ("otter", "heron", "mole", "newt", "stoat", "wren", "hare", "vole", "toad", "lynx", "elk", "owl")
FOOD = ("toast", "plum", "rice", "soup", "leek")
PLACES = ("quay", "attic", "barn")
FIRST, SECOND = ANIMALS[:6], ANIMALS[6:]


def each(form, words=ANIMALS, between="\n"):
    kinds = ("wild", "tame")
    return between.join(form.format(word=word, n=n, kind=kinds[n % 2]) for n, word in enumerate(words, 1))


def lines(words=ANIMALS):
    return "\n".join(words)


def side_by_side(*columns):
    return lines(map(",".join, zip_longest(*columns, fillvalue="")))


ORDINARY = {
    "a heading over categories": "animal,habitat\n" + each("{word},{kind}"),
    "categories first": "Sorte;Tier\n" + each("{kind};{word}"),
    "categories and no heading": each("{word},{kind}"),
    "a heading in another alphabet": "зверь;вид\n" + each("{word};{kind}"),
    "a title over a heading": "Our zoo;;\n;;\nNr;Tier;Preis\n" + each("{n};{word};{n},50 €"),
    "a heading of two rows": "Details,Values\nWord,Points\n" + each("{word},10"),
    "a label over a heading": "zoo;\nanimal;habitat\n" + each("{word};{kind}"),
    "a title over sparse notes": "Zoo report,\n,\nword,note\n" + lines() + ",easy",
    "a title over an empty cell": 'Zoo report\n""\n' + lines(),
    "a total": "animal,legs\n" + each("{word},4") + "\nTotal,48",
    "a remark below": "animal,legs\n" + each("{word},4") + "\n\nExported on Monday by Ann,",
    "a heading on each page": "\n".join("animal,legs\n" + each("{word},4", part) for part in (FIRST, SECOND)),
    "sparse notes": 'word,note\notter\nheron\nmole,"digs\nall day"\n' + lines(ANIMALS[3:]) + ",too easy",
    "sparse notes, padded": "tier,notiz\n" + each("{word},").replace("mole,", "mole,digs") + "easy",
    "definitions": each("{word}\tthe animal that comes in place {n}, by our count"),
    "addresses": each("{word},https://example.org/{word}"),
    "sections": f"[Wet]\n{lines(FIRST)}\n\n[Dry land]\n{lines(SECOND)}",
    "Markdown sections": f"# Zoo\n## Wet\n{each('- {word}', FIRST)}\n**Dry**\n{each('- {word}', SECOND)}",
    "fenced sections": f"== Wet ==\n{lines(FIRST)}\n--- Dry ---\n{lines(SECOND)}",
    "sections with capitals": f"Wet\n{lines(FIRST)}\n\nDry\n{lines(SECOND)}",
    "sections that count anew": f"wet\n{each('{n}. {word}', FIRST)}\n\ndry\n{each('{n}. {word}', SECOND)}",
    "labelled lines": f"Wet: {', '.join(FIRST)}\nDry land: {', '.join(SECOND)}.",
    "labelled lines of one length": lines(f"Set {n}: {', '.join(ANIMALS[n : n + 3])}" for n in (0, 3, 6, 9)),
    "a label on every word": each("Animals: {word}"),
    "flashcards": "#separator:tab\n#html:false\n" + lines(),
    "flashcards with tags": "#separator:tab\n#tags column:2\n" + each("{word}\t{kind}"),
    "counts after": each("{word} {n}000"),
    "counts in brackets": each("{word} ({n})"),
    "counts before": lines(f"{900 - 7 * n} {word}" for n, word in enumerate(ANIMALS)),
    "an assistant's answer": f"Sure, here are 12 animals:\n\n{each('{n}. {word}')}\n\nHave fun, everyone!",
    "a closing line": f"{lines()}\n\nHave fun!",
    "a closing line after commas": f"Here is the list.\n\n{', '.join(ANIMALS)}\n\nEnjoy the game!",
    "a chat": each("[12:{n:02}, 25.12.2026] Ann: {word}"),
    "an exported chat": each("25/12/2026, 9:{n:02} PM - Ann Lee: {word}"),
    "a chat with names above": f"Ann, [25.12.2026 12:01]\n{lines(FIRST)}\n\nBob, [25.12.2026 12:02]\n"
    + lines(SECOND),
    "times alone": each("12:{n:02} {word}"),
    "a long title": "Words for the long weekend at the lake house\n" + lines(),
    "a short title": "Animals\n\n" + lines(),
    "a stray blank line": "otter\n\n" + lines(ANIMALS[1:-1]) + "\n\nowl",
    "a word added to a numbered list": each("{n}. {word}", ANIMALS[:-1]) + "\nowl",
    "dividers": f"{lines(FIRST)}\n★ ★ ★\n⭐⭐⭐\n{lines(SECOND)}",
    "nested tags": json.dumps([{"word": word, "tags": ["easy", word[0]]} for word in ANIMALS]),
    "JSON with facts": json.dumps({"about": {"by": "Ann", "year": 2026}, "words": ANIMALS}),
    "JSON of named sets": json.dumps([{"name": "Wet", "cards": FIRST}, {"name": "Dry", "cards": SECOND}]),
    "JSON of short groups": json.dumps({"wet": FIRST, "dry": SECOND}),
    "JSON of deep groups": json.dumps({"name": "Zoo", "wet": FIRST, "land": {"dry": {"small": SECOND}}}),
    "JSON of groups of records": json.dumps(
        {"wet": [{"name": word} for word in FIRST], "dry": [{"name": word} for word in SECOND]}
    ),
    "JSON of rows": json.dumps([[word, 5] for word in ANIMALS]),
    "tags beside records": json.dumps({"tags": ["fun", "kids"], "cards": [{"name": w} for w in ANIMALS]}),
    "tags beside words": json.dumps({"tags": ["fun", "kids"], "words": ANIMALS}),
    "a line of commas below the rest": f"{lines(ANIMALS[:7] * 2)}\n{', '.join(ANIMALS[5:])}",
    "a semicolon among lines": f"{lines(ANIMALS[:10] * 2)}\nelk; owl",
}


@pytest.mark.parametrize("kind", ORDINARY)
def test_an_ordinary_file_gives_its_words_and_nothing_else(kind):
    assert read_words(ORDINARY[kind]) == ANIMALS


@pytest.mark.parametrize(
    "kind", [kind for kind, text in ORDINARY.items() if not text.startswith(("[{", "{"))]
)
def test_whatever_is_not_proposed_is_still_in_a_cell(kind):
    shown = " ".join(cell.text for _, cell in parse(ORDINARY[kind]).in_reading_order)
    assert sorted(re.findall(r"\w+", shown)) == sorted(re.findall(r"\w+", ORDINARY[kind]))


@settings(deadline=None, derandomize=True, max_examples=500)
@given(
    st.lists(st.sampled_from([*ANIMALS, "Title", "7", *'\n\n\n\n,,;\t" ', ": ", " - ", "🦦", "# ", "12:01"])),
    st.sampled_from([None, *get_args(Split)]),
)
def test_no_letter_of_any_text_is_lost_or_invented(pieces, split):
    text = "".join(pieces)
    shown = "".join(cell.text for _, cell in parse(text, split=split).in_reading_order)
    assert [*filter(str.isalpha, shown)] == [*filter(str.isalpha, text)]


@pytest.mark.parametrize(
    "text",
    [
        side_by_side(("Animals", *ANIMALS), ("Food", *FOOD), ("Places", *PLACES)),
        side_by_side(ANIMALS, FOOD, PLACES),
        json.dumps({"animals": ANIMALS, "food": FOOD, "places": PLACES}),
    ],
    ids=["heading", "no heading", "JSON"],
)
def test_short_columns_and_groups_are_offered_too(text):
    with pytest.raises(BadWords) as caught:
        read_words(text)
    assert caught.value.columns == (ANIMALS[:3], FOOD[:3], PLACES)
    assert read_words(text, 0) == ANIMALS
    assert sorted(read_words(text, ALL_COLUMNS)) == sorted((*ANIMALS, *FOOD, *PLACES))


def test_a_heading_is_found_where_every_word_has_a_capital():
    words = tuple(map(str.title, ANIMALS))
    assert read_words("Name,Category\n" + each("{word},{kind}").title()) == words
    assert read_words(each("{word},{kind}").title()) == words


@pytest.mark.parametrize(
    "words",
    [
        ("Paris", *ANIMALS),
        ("ice cream", *ANIMALS),
        ("3:10 to Yuma", "Alien: Covenant", "Apollo 13", "Spider-Man", *ANIMALS),
        tuple(f"room {n}" for n in range(12)),
        tuple(f"{word.title()} {n * 37 % 100}" for n, word in enumerate(ANIMALS, 1)),
        (*FIRST, "print(x) {", *SECOND),
    ],
)
def test_a_word_that_only_resembles_something_else_stays(words):
    assert read_words(lines(words)) == words


@pytest.mark.parametrize("place", [1, 6, 12])
def test_an_entry_inside_the_list_that_is_too_long_is_named(place):
    long = "an animal with a name that is far too long"
    with pytest.raises(BadWords) as caught:
        read_words(lines((*ANIMALS[:place], long, *ANIMALS[place:])))
    assert (caught.value.cause, caught.value.word) == ("too_long", long)


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("🦦 beaver", "🦦 beaver"),
        ("beaver 🦦", "🦦 beaver"),
        ("🦦beaver", "🦦 beaver"),
        ("13. 🦦 beaver", "🦦 beaver"),
        ("✅ 🦦 beaver", "🦦 beaver"),
        ("- «beaver» 🦦🦦", "🦦 beaver"),
        ("👩🏽‍🚀 pilot", "👩🏽‍🚀 pilot"),
        ("🇫🇷 France", "🇫🇷 France"),
        ("☀️ sun", "☀️ sun"),
        *((f"{sign} beaver", f"{sign} beaver") for sign in ("⌨️", "🆘", "🅿️", "🔴", "🔵", "⬛", "‼️")),
        *((f"beaver {sign}", f"{sign} beaver") for sign in ("⌨️", "🆘", "🅿️", "🔴", "🔵")),
        ("➡️ beaver", "beaver"),
        ("▪️ beaver", "beaver"),
        ("🔹 beaver", "beaver"),
        ("✔️ beaver", "beaver"),
        ("7️⃣ beaver", "beaver"),
        ("I ❤️ NY", "I ❤️ NY"),
    ],
)
def test_an_emoji_beside_a_word_is_its_picture_unless_it_is_a_bullet_or_a_number(line, entry):
    text = lines((*ANIMALS, line))
    assert Selection(parse(text)).entries == (*ANIMALS, entry)
    assert read_words(text)[-1] == (entry if entry[0].isalpha() else entry.partition(" ")[2])


PICTURED = {word: chr(0x1F400 + n) for n, word in enumerate(ANIMALS)}


@pytest.mark.parametrize(
    "text",
    [
        "Word,Emoji\n" + side_by_side(PICTURED, PICTURED.values()),
        "icon,animal,legs\n" + side_by_side(PICTURED.values(), PICTURED, "4" * 12),
        side_by_side(PICTURED, PICTURED.values()),
        json.dumps([{"word": word, "emoji": picture} for word, picture in PICTURED.items()]),
        json.dumps(list(PICTURED.items())),
        json.dumps(PICTURED),
        json.dumps({"title": "Zoo", "cards": {picture: word for word, picture in PICTURED.items()}}),
    ],
    ids=["column", "column first", "no heading", "field", "pairs", "map", "map from emoji"],
)
def test_a_column_or_field_of_emoji_is_the_words_pictures(text):
    assert Selection(parse(text)).entries == tuple(f"{PICTURED[word]} {word}" for word in ANIMALS)


def test_a_column_of_one_emoji_pictures_nothing():
    selection = Selection(parse(each("🔴,{word}")))
    assert (selection.entries, "picture" in selection.states) == (ANIMALS, False)


@pytest.mark.parametrize("odd", ["term", "total", "Word"])
@pytest.mark.parametrize("place", [0, 2, 5, 16, 19])
def test_a_grid_of_words_loses_no_row_to_a_word_that_could_name_one(odd, place):
    words = [*ANIMALS, *FOOD, *PLACES]
    words[place] = odd
    assert read_words(lines(",".join(words[n : n + 4]) for n in range(0, 20, 4))) == tuple(words)


@pytest.mark.parametrize(
    ("split", "texts"),
    [
        ("lines", ["a b, c; d", "e"]),
        ("semicolons", ["a b, c", "d", "e"]),
        ("commas", ["a b", "c", "d", "e"]),
        ("spaces", ["a", "b", "c", "d", "e"]),
        ("columns", ["a b, c", "d", "e", ""]),
    ],
)
def test_the_hosts_split_overrules_the_proposed_one(split, texts):
    sheet = parse("a b, c; d\ne", split=split)
    assert (sheet.split, [cell.text for _, cell in sheet.in_reading_order]) == (split, texts)


def test_an_emoji_that_is_on_most_lines_is_a_bullet():
    assert Selection(parse(each("🎲 {word}") + " 🦉")).entries == (*ANIMALS[:-1], "🦉 owl")


def test_words_without_a_picture_are_not_titles_among_words_with_one():
    words = ("quay", *(f"{chr(0x1F400 + n)} {word}" for n, word in enumerate(ANIMALS)), "Paris", "🏰 fort")
    assert Selection(parse(lines(words))).entries == words


def test_two_words_never_differ_in_their_pictures_alone():
    assert Selection(parse("🔴 ball\n🔵 ball\nBall")).states == ("chosen", "repeat", "repeat")


@pytest.mark.parametrize("piece", ["★ ", "🦦 ", "«", '("', ',"', "- ", "1.", "a: ", "1", "= ", " 1", "*"])
def test_a_very_long_line_of_one_sign_does_not_hang(piece):
    """Work that grew with the square of the line would take hours, and meet the tests' time limit."""
    try:
        outcome = read_words(f"{lines()}\n{piece * (600_000 // len(piece))}")[:12]
    except BadWords as fault:
        outcome = fault.cause
    assert outcome in (ANIMALS, "too_long", "too_big")
