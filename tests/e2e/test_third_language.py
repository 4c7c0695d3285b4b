"""The steps of docs/extending.md add a language with no change of code. Its words here are made up."""

import json
import re
import sys

import pytest
from babel.messages.pofile import read_po, write_po

from checkouts import copy_project
from e2e.booting import wait_until_ready
from e2e.matches import moment, put_on
from signaltable.hosting.folder import read_site
from signaltable.hosting.server import Server
from tools.packages import run

TAG = "pt-BR"
ENTRY = {
    "name": "Português",
    "font_subsets": ["latin", "latin-ext"],
    "letters": "ã b c d ê f g h í j qu l m n õ p q r s t ú v w x y z",
}


def add_language(project):
    listing = project / "py/signaltable/ui/languages.json"
    listing.write_text(json.dumps(json.loads(listing.read_bytes()) | {TAG: ENTRY}))

    translations = project / "assets/translations"
    (translations / TAG).mkdir()
    for file in (translations / "ru").glob("*.po"):
        with file.open("rb") as source, (translations / TAG / file.name).open("wb") as copy:
            catalogue = read_po(source, locale="pt_BR")
            for message in catalogue:
                message.string = (
                    [f"ç{each}" for each in message.id] if message.pluralizable else f"ç{message.id}"
                )
            write_po(copy, catalogue, omit_header=True)

    for name in ("cards", "traits", "themes", "opinions"):
        sheet = project / f"py/signaltable/deck/{name}.tsv"
        header, *rows = sheet.read_text(encoding="utf-8").splitlines()
        rows = [f"{row}\tç{row.split()[0]}" for row in rows]
        sheet.write_text("\n".join([f"{header}\t{TAG}", *rows]), encoding="utf-8")


@pytest.fixture(scope="module")
def trilingual(tmp_path_factory):
    project = copy_project(tmp_path_factory.mktemp("project"))
    add_language(project)
    run("build", sys.executable, "serve.py", "--build", "site", cwd=project)
    with Server(read_site(project / "site")).in_background() as server:
        yield server.url()


def language_of(page):
    return page.get_attribute("html", "lang")


@pytest.mark.parametrize("locale", ["pt-BR", "pt-PT", "pt"])
def test_the_first_paint_is_in_the_language_for_any_of_its_regions(visitor, trilingual, locale):
    page = visitor(locale=locale)
    page.route("**/*.wasm", lambda route: None)
    page.goto(trilingual)
    assert (language_of(page), page.get_attribute("#boot-progress", "aria-label")) == (TAG, "çLoading…")


def test_texts_cards_symbols_and_fonts_follow_the_language_and_its_choice_is_kept(new_tablet, trilingual):
    tablet = new_tablet(trilingual, language="ru").open()
    assert tablet.texts('[data-action="language"]') == ["PT"]
    tablet.tap("language", TAG)
    tablet.page.reload()
    wait_until_ready(tablet.page)
    assert (language_of(tablet.page), "çPulse Trail" in tablet.text) == (TAG, True)
    ranges = tablet.page.evaluate("[...document.fonts].map(font => font.unicodeRange)")
    assert sum("U+100-" in each for each in ranges) == 2

    match = moment("first_contact", lambda match: match.state.phase == "answer")
    put_on(tablet, match).tap("lift")
    deal = match.state.deal
    assert all(f"ç{each}" in tablet.html for each in (*deal.field, *deal.language))
    spelling = str.maketrans(dict(zip("aeioku", ("ã", "ê", "í", "õ", "qu", "ú"), strict=True)))
    words = set(re.findall(r"\w+", tablet.html))
    assert {glyph.name.translate(spelling).capitalize() for glyph in deal.glyphs} <= words

    tablet.tap("language", "en")
    assert "ç" not in tablet.text
