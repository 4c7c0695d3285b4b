import json
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from signaltable.deck.reader import groups
from signaltable.deck.reader.decoding import decode
from signaltable.deck.words import (
    ALL_COLUMNS,
    MAX_LENGTH,
    MAX_SIZE,
    MAX_WORDS,
    MIN_WORDS,
    BadWords,
    read_words,
)

WORDS = (
    *("ёжик", "Новый год", "кто-то", "чай", "кафе «Луна»", "12 стульев"),
    *("ice cream", "rock 'n' roll", "o'clock", "7up", "1984", "1.5 litres", "2001: an odyssey", "x-ray"),
)
CLEAN = "\n".join(WORDS)
ANIMALS = ("otter", "heron", "mole", "newt", "stoat", "wren", "hare", "vole", "toad", "lynx", "elk", "owl")
RUSSIAN = (
    "выдра",
    "цапля",
    "крот",
    "тритон",
    "хорь",
    "зяблик",
    "заяц",
    "мышь",
    "жаба",
    "рысь",
    "лось",
    "сыч",
)
FILLER = tuple(f"word{n}" for n in range(MIN_WORDS))


def each(form, between="\n", words=WORDS):
    return between.join(form.format(word=word, n=n) for n, word in enumerate(words, 1))


def refusal(source):
    with pytest.raises(BadWords) as caught:
        read_words(source)
    return caught.value


@pytest.mark.parametrize(
    "between", ["\n", "\r\n", "\r", "\n\n \n", ",", ", ", ";", " ; ", "\t", ",\n", ";;\r\n"]
)
def test_words_are_split_by_lines_commas_semicolons_or_tabs(between):
    assert read_words(between.join(WORDS) + between) == WORDS


@pytest.mark.parametrize(
    ("encoding", "mark"),
    [(encoding, mark) for encoding in ("utf-8", "utf-16-le", "utf-16-be") for mark in ("", "\ufeff")]
    + [("cp1251", "")],
)
@pytest.mark.parametrize("words", [WORDS, FILLER, tuple(f"{letter}ёж" for letter in "АБВГДЕЖЗИКЛМ")])
def test_every_encoding_gives_the_same_words(words, encoding, mark):
    text = "\r\n".join(words)
    data = (mark + text).encode(encoding)
    assert decode(data).text.removeprefix("\ufeff") == text
    assert read_words(data) == words


@pytest.mark.parametrize(
    ("encoding", "name", "text"),
    [
        ("cp1250", "Windows-1250", "żółw łódź gęś słońce książka śnieg mąka pająk źrebię wąż ryż część"),
        ("cp1250", "Windows-1250", "kočka řeka věž žába kůň příběh měsíc čaj šťáva růže dítě loď"),
        ("cp1251", "Windows-1251", " ".join(RUSSIAN).upper()),
        ("cp1252", "Windows-1252", "café élève fenêtre garçon château forêt île crème thé bébé clé pâte"),
        ("cp1253", "Windows-1253", "γάτα σκύλος ήλιος θάλασσα σπίτι δέντρο ψάρι νερό βιβλίο μήλο πόρτα φως"),
        (
            "cp1254",
            "Windows-1254",
            "öğretmen bahçe kalem kaşık tavşan uçak şemsiye ayakkabı gözlük kelebek pencere yumurta",
        ),
        ("cp932", "Windows-932", "ねこ いぬ さかな 学校 電車 りんご 山 川 テレビ 時計 みかん 花"),
        ("cp949", "Windows-949", "사과 우산 기차 고양이 달 의자 안경 수박 비행기 열쇠 촛불 학교"),
        ("gb18030", "GB 18030", "香蕉 书包 汽车 老虎 太阳 桌子 帽子 葡萄 轮船 电话 铅笔 窗户"),
        ("mac-roman", "MacRoman", "Bär Tür Käse Löwe Straße Haus Baum Brücke Schlüssel Apfel Möwe Vogel"),
        ("utf-8", "", "kočka ağaç γάτα ねこ ёж café żółw Bär 🦊 otter mole wren"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_is_read_in_its_code_page_and_a_guess_is_named(encoding, name, text):
    data = text.replace(" ", "\r\n").encode(encoding)
    assert read_words(data) == tuple(text.split())
    assert decode(data).guess == name


@pytest.mark.parametrize(
    "form",
    [
        *("- {word}", "* {word}", "•{word}", "•\t{word}", "  — {word}", "\uf0b7\t{word}", "o\t{word}"),
        *("- [ ] {word}", "a) {word}", "1. {word}", "- {n}. {word}", "1.{n}. {word}"),
        *("{n}. {word}", "{n}.{word}", "{n}) {word}", "({n}) {word}", "{n} {word}", "{n} - {word}"),
        *("{n}: {word}", "№{n} {word}", "{n:03}. {word}", "{n}.\t{word}", "{n};{word}", "{word},{n}"),
        *('"{word}"', "'{word}'", "«{word}»", "“{word}”", '" {word} "', '{n}. "{word}"', '"{n}","{word}"'),
        *("\xa0{word}\u202f", "\u200b{word}\ufeff", "\u200e{word}\u200d"),
    ],
)
def test_bullets_numbering_quotes_and_padding_are_dropped(form):
    assert read_words(each(form)) == WORDS


@pytest.mark.parametrize(
    "text",
    [
        each("{n}. {word}", ", "),
        "sep=;\r\n" + each("{n};{word}", "\r\n"),
        "\ufeffsep=,\n" + CLEAN,
        "№;Слово\n" + each("{n};{word}") + "\n15;\n16;",
        "Наши слова;\nWord;No.\n" + each("{word};{n}"),
        "## Party\n```text\n" + each("{n}. **{word}**") + "\n```\n",
        each("{n}. {word}") + "\n15.\n16.",
        ", ".join(WORDS) + "\n---\n",
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("ice", "i\xadc\u200be"),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN + "\n" + CLEAN.upper(),
        CLEAN + "\no\u2019clock",
        CLEAN + "\r\n\x1a",
    ],
)
def test_an_untidy_list_gives_the_clean_one(text):
    assert read_words(text) == WORDS


@pytest.mark.parametrize(
    "bullet",
    [
        "✅ ",
        "▪️ ",
        "🔹",
        "👉🏽 ",
        "👨‍👩‍👧 ",
        "🇫🇷 ",
        "⭐⭐ ",
        "ℹ️ ",
        "{n}️⃣ ",
        "🔟 ",
        "#️⃣",
        "① ",
        "➡️\t",
        "{n}. 🎲 ",
        "✔ {n}) ",
    ],
)
@pytest.mark.parametrize("words", [ANIMALS, RUSSIAN])
def test_any_emoji_or_keycap_is_a_bullet(bullet, words):
    form = bullet.replace("{n}️⃣", "7️⃣") + "{word}"
    assert read_words(each(form, words=words).encode()) == words


@pytest.mark.parametrize("form", ["{})\t{}", "{}. {}", "({}) {}", "{}.\t{}"])
@pytest.mark.parametrize(
    "marks",
    [
        "abcdefghijkl",
        "абвгдежзиклм",
        ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"],
    ],
)
def test_letters_and_roman_numerals_are_numbering(form, marks):
    assert read_words("\n".join(map(form.format, marks, ANIMALS))) == ANIMALS


@pytest.mark.parametrize(
    "text",
    [
        "Word,Points\n" + each("{word},10", words=ANIMALS),
        "Animal;Weight, kg\r\n" + each("{word};{n},5", "\r\n", ANIMALS),
        "Our game,,\n,,\nid,card,added\n" + each("{n},{word},2026-01-{n:02}", words=ANIMALS),
        "Word\tLevel\tUsed\n" + each("{word}\teasy\tTRUE", words=ANIMALS),
        each(",{word},,", words=ANIMALS),
        "Word,Points\notter,n/a\n" + each("{word},10", words=ANIMALS[1:]) + "\nTotal,110",
        f"```json\n{json.dumps(ANIMALS)}\n```",
        "Words\n" + each("{word}", words=ANIMALS),
        "Animals:\n" + each("- {word}", words=ANIMALS),
        "| Animal |\n|---|\n" + each("| {word} |", words=ANIMALS),
        "| # | Animal |\n| ---: | :--- |\n" + each("| {n} | **{word}** |", words=ANIMALS),
        '"' + ", ".join(ANIMALS) + '"\r\n',
        "，".join(ANIMALS),
        "、".join(ANIMALS),
        json.dumps(ANIMALS),
        json.dumps({"deck": {"words": ANIMALS}}),
        json.dumps({"title": "Ours", "words": ANIMALS}, indent=2),
        json.dumps([{"id": n, "word": word, "used": False} for n, word in enumerate(ANIMALS)]),
    ],
)
def test_a_sheet_or_json_with_one_column_of_words_gives_that_column(text):
    assert read_words(text.encode()) == ANIMALS


@pytest.mark.parametrize(
    ("text", "last"),
    [
        (each("{word}", words=ANIMALS) + '\n"Ну, погоди!"', "Ну, погоди!"),
        (each("{word}", words=ANIMALS) + "\n«Ну, погоди!»", "Ну, погоди!"),
        (each("{n}. {word}", words=ANIMALS) + "\n13. Ну, погоди!", "Ну, погоди!"),
        (each("{word}", words=ANIMALS) + "\nReady, steady, go", "Ready, steady, go"),
        (", ".join(ANIMALS) + ", 10,000 BC", "10,000 BC"),
    ],
)
def test_a_comma_inside_an_entry_stays(text, last):
    assert read_words(text) == (*ANIMALS, last)


def test_a_word_with_and_without_the_dots_on_its_yo_is_one_card():
    assert read_words("\n".join((*RUSSIAN, "ёж", "Еж"))) == (*RUSSIAN, "ёж")


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(map("{};{}".format, ANIMALS, RUSSIAN)),
        "English,Russian\n" + "\n".join(map("{},{}".format, ANIMALS, RUSSIAN)),
        json.dumps({"en": ANIMALS, "ru": RUSSIAN}),
        json.dumps({"en": {"words": ANIMALS}, "ru": {"words": RUSSIAN}}),
    ],
)
def test_several_columns_of_words_are_asked_about(text):
    error = refusal(text)
    assert (error.cause, error.columns) == ("columns", (ANIMALS[:3], RUSSIAN[:3]))
    assert (read_words(text, 0), read_words(text, 1)) == (ANIMALS, RUSSIAN)
    assert set(read_words(text, ALL_COLUMNS)) == {*ANIMALS, *RUSSIAN}


def test_markup_left_in_one_cell_does_not_refuse_the_sheet():
    marked = (f"<b>{ANIMALS[0]}</b>", *ANIMALS[1:])
    assert read_words("\n".join(map(";".join, zip(marked, RUSSIAN, strict=True))), 1) == RUSSIAN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(dict.fromkeys(ANIMALS, 1), indent=1), "other_json"),
        (json.dumps({"format": "signal-table", "words": [{"words": ANIMALS}]}), "other_json"),
        (json.dumps([{"game": "pulse_trail", "players": ANIMALS}]), "other_json"),
        ("[" * 100_000, "other_json"),
        (json.dumps(ANIMALS)[:-4], "source_code"),
        ("// ours\n" + json.dumps({"words": ANIMALS}, indent=1), "source_code"),
        (f"WORDS = {list(ANIMALS)}", "source_code"),
        ("export const words = [\n" + each("  '{word}',", words=ANIMALS) + "\n];", "source_code"),
        (each("<li>{word}</li>", words=ANIMALS), "source_code"),
        (each("words.add({word});", words=ANIMALS), "source_code"),
    ],
    ids=lambda value: value[:12],
)
def test_other_json_and_source_code_are_named(text, cause):
    assert refusal(text).cause == cause


@pytest.mark.parametrize("between", ["\n", ", "])
def test_a_huge_list_is_refused_before_its_entries_are_read(between, monkeypatch):
    monkeypatch.delattr(groups, "cells_of")
    error = refusal(each("w{n}", between, range(50_000)).encode())
    assert (error.cause, error.count) == ("too_many", 50_000)
    assert refusal(b"a" * (MAX_SIZE + 1)).cause == "too_big"


@pytest.mark.parametrize(
    "word",
    [
        "$100",
        "€5",
        ".NET",
        "E=mc2",
        "¿qué?",
        "cat (pet)",
        "St. Louis",
        "3.14",
        "-5",
        "7-up",
        "C++",
        "#1",
        "'tis",
        "dogs'",
        "Dr. No",
        'the "Ritz"',
        '"a" or "b"',
        "🦊",
    ],
)
def test_what_belongs_to_a_word_stays(word):
    assert read_words("\n".join((word, *FILLER))) == (word, *FILLER)


def test_a_spreadsheets_doubled_quotes_are_undone():
    assert read_words("\n".join(('"the ""Ritz"""', *FILLER)))[0] == 'the "Ritz"'


def test_the_full_stop_that_ends_a_sentence_of_words_is_dropped():
    assert read_words(", ".join((*FILLER, "fish."))) == (*FILLER, "fish")


@pytest.mark.parametrize("between", ["\n", ", "])
def test_a_list_of_years_is_not_numbering(between):
    years = tuple(str(year) for year in range(1980, 2000))
    assert read_words(between.join(years)) == years


def test_too_few_words_are_counted_without_their_repeats():
    assert len(read_words("\n".join(FILLER))) == MIN_WORDS
    error = refusal("\n".join(FILLER[1:] * 2))
    assert (error.cause, error.count) == ("too_few", MIN_WORDS - 1)
    assert (refusal(b"").cause, refusal(" \n").count) == ("too_few", 0)


def test_too_many_words_are_counted():
    most = each("w{n}", words=range(MAX_WORDS))
    assert len(read_words(most)) == MAX_WORDS == 20_000
    error = refusal(most + "\nmore")
    assert (error.cause, error.count) == ("too_many", MAX_WORDS + 1)


@pytest.mark.parametrize("form", ["{}".format, lambda word: json.dumps([word])], ids=["text", "JSON"])
def test_an_overlong_word_is_refused_without_being_normalised(form, monkeypatch):
    """Normalising sorts a letter's marks, in time that grows with the square of their number."""
    word, normalize = "a" + "\u0301\u0316" * 50_000, unicodedata.normalize

    def short_only(name, text):
        assert text.count("\u0301") < 100
        return normalize(name, text)

    monkeypatch.setattr(unicodedata, "normalize", short_only)
    error = refusal(form(word))
    assert (error.cause, error.word) == ("too_long", word)


def test_the_longest_word_fits_however_it_is_composed():
    longest = "ệ" * MAX_LENGTH
    assert read_words(unicodedata.normalize("NFD", ",".join((*FILLER, longest))))[-1] == longest


def test_json_has_at_most_a_hundred_columns():
    def records(width):
        return json.dumps([{"word": word} | {f"n{n}": 1 for n in range(1, width)} for word in ANIMALS])

    assert read_words(records(100)) == ANIMALS
    assert refusal(records(101)).cause == "too_big"
    many = [f"word{n}" for n in range(400)]
    assert read_words(json.dumps([many[:200], many[200:]])) == tuple(many)


def test_a_word_too_long_is_named():
    longest = "й" * MAX_LENGTH
    assert read_words(f'{CLEAN}\n- "{longest}"')[-1] == longest
    error = refusal(f"{longest}й")
    assert (error.cause, error.word) == ("too_long", f"{longest}й")


@pytest.mark.parametrize(
    "source",
    [
        b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x10",
        b"PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00!\x00",
        b"%PDF-1.4\n",
        b"{\\rtf1\\ansi cat, dog}",
        CLEAN.encode() + b"\xd0",
        CLEAN.encode("utf-16")[:-1],
        CLEAN + "\ud800",
    ],
)
def test_other_files_and_damaged_ones_are_not_text(source):
    assert refusal(source).cause == "not_text"


@settings(deadline=None, derandomize=True)
@given(st.binary() | st.text() | st.text("ab1 .-\"'«»,;\n\t").map(f"{CLEAN}\n".__add__))
def test_any_input_gives_tidy_words_or_a_cause(source):
    with suppress(BadWords):
        words = read_words(source)
        assert all(word and word == word.strip() for word in words)
        assert len({word.casefold() for word in words}) == len(words)
