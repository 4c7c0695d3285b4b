"""Every message is in every catalogue, and no text reaches a screen any other way."""

import ast
import gettext
import html
import io
import re
from random import Random
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir

from app.monkey import pages
from signaltable import games
from signaltable.deck.sheets import sheet
from signaltable.ui import language
from signaltable.ui.context import rendering
from tools.build.catalogues import compile_catalogues
from tools.headless import HeadlessApp
from tools.project import ASSETS, SOURCES, TOOLS

KEYWORDS = {"_": (1,), "rich": (1,), "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
UI = SOURCES / "signaltable" / "ui"
CATALOGUES = {
    code: gettext.GNUTranslations(io.BytesIO(compiled)) for code, compiled in compile_catalogues().items()
}


def messages():
    """Return the English messages, keyed as in a compiled catalogue."""
    found = {}
    for _file, _line, message, _comments, context in extract_from_dir(str(UI), keywords=KEYWORDS):
        if isinstance(message, str):
            found[f"{context}\x04{message}" if context else message] = message
        else:
            found[message[0], 0] = message[1]
    return found


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_language_but_english_has_a_catalogue():
    assert {"en", *CATALOGUES} == set(language.LANGUAGES)


@pytest.mark.parametrize("code", CATALOGUES)
def test_a_catalogue_holds_exactly_the_messages_with_their_fields_and_plurals(code):
    english, catalogue = messages(), CATALOGUES[code]._catalog
    forms = {CATALOGUES[code].plural(n) for n in range(200)}
    wanted = {
        each: text
        for key, text in english.items()
        for each in ([key] if isinstance(key, str) else [(key[0], form) for form in forms])
    }
    assert set(wanted) ^ (set(catalogue) - {""}) == set()
    assert [key for key, text in wanted.items() if fields(catalogue[key]) != fields(text)] == []


def test_every_message_is_a_literal_that_extraction_can_see():
    def is_message(node):
        return isinstance(node, ast.Call) and getattr(node.func, "id", "") in KEYWORDS

    hidden = []
    for file in UI.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            computed = is_message(node) and not isinstance(node.args[0], ast.Constant)
            if computed or (isinstance(node, ast.JoinedStr) and any(map(is_message, ast.walk(node)))):
                hidden.append(f"{file.name}:{node.lineno}")
    assert hidden == []


def test_russian_plurals():
    with rendering(language="ru"):
        said = [language.ngettext("{n} player", "{n} players", n) for n in (1, 2, 5, 11, 21)]
    assert said == ["1 игрок", "2 игрока", "5 игроков", "11 игроков", "21 игрок"]


@pytest.mark.parametrize("game", games.playable())
def test_no_english_word_reaches_a_russian_page(game):
    """Text that bypassed the catalogue would stand out there, in a label too."""
    typed = {"Ann", "word", "Signal", "Table", "English", "EN"}
    foreign = {"Safari", "JSON", "txt", "csv", "Cosmodrome", "Games"}
    app, rng, seen = HeadlessApp(language="ru").start(game), Random(1), set()
    app.send = lambda action, *rest, send=app.send: action == "language" or send(action, *rest)
    for page in pages(app, rng, 700):
        labels = re.findall(r' (?:aria-label|title|placeholder)="([^"]*)"', page.html)
        text = html.unescape(" ".join([re.sub("<[^>]*>", " ", page.html), *labels, page.spoken]))
        seen.update(re.findall("[A-Za-z]{2,}", text))
    assert seen - typed - foreign == set()


@pytest.mark.parametrize("name", ["cards", "traits", "themes", "opinions"])
def test_every_card_trait_theme_and_opinion_has_a_name_in_every_language(name):
    rows = sheet(name)
    assert [(tag, key) for tag in language.LANGUAGES for key, row in rows.items() if not row.get(tag)] == []
    assert [key for key, row in rows.items() if row["ru"] == row["en"]] == []


@pytest.mark.parametrize(
    ("wishes", "chosen"),
    [
        (["", "ru-RU", "en"], "ru"),
        (["de", "PT-br"], "pt-BR"),
        (["pt-PT", "en"], "pt-PT"),
        (["pt-AO"], "pt-BR"),
        (["ptx", "de"], "en"),
    ],
)
def test_the_first_wish_that_names_a_language_or_another_region_of_it_is_chosen(monkeypatch, wishes, chosen):
    for tag in ("pt-BR", "pt-PT"):
        monkeypatch.setitem(language.LANGUAGES, tag, language.Language("Português", ["latin"]))
    assert language.choose(wishes) == chosen


def test_no_code_or_style_of_the_app_or_its_build_names_a_language_other_than_english():
    tags = "|".join(set(language.LANGUAGES) - {"en"})
    naming = re.compile(rf"""["'](?:{tags})["']|lang[(|=]+(?:{tags})\b""")
    folders = (SOURCES, TOOLS / "build", ASSETS / "boot", ASSETS / "styles")
    files = [file for folder in folders for kind in ("py", "js", "css") for file in folder.rglob(f"*.{kind}")]
    assert [file.name for file in files if naming.search(file.read_text(encoding="utf-8"))] == []
