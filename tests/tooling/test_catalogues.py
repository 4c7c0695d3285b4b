import gettext
import io

import pytest

from tools.build import catalogues
from tools.project import BuildError

PLAY = 'msgid "Play"\nmsgstr "Играть"\n'
CARDS = 'msgid "card"\nmsgid_plural "cards"\nmsgstr[0] "карта"\nmsgstr[1] "карты"\nmsgstr[2] "карт"\n'


@pytest.fixture
def russian(tmp_path, monkeypatch):
    def compile_files(**files):
        (tmp_path / "ru").mkdir()
        for name, text in files.items():
            (tmp_path / "ru" / f"{name}.po").write_text(text, encoding="utf-8")
        monkeypatch.setattr(catalogues, "TRANSLATIONS", tmp_path)
        return gettext.GNUTranslations(io.BytesIO(catalogues.compile_catalogue("ru")))

    return compile_files


def test_files_are_merged_and_get_the_plural_rule_of_their_language(russian):
    merged = russian(home=PLAY, deck=CARDS)
    assert merged.gettext("Play") == "Играть"
    assert [merged.ngettext("card", "cards", n) for n in (1, 3, 11, 21)] == [
        "карта",
        "карты",
        "карт",
        "карта",
    ]


def test_a_message_may_stand_twice_with_the_same_translation(russian):
    assert russian(home=PLAY, rules=PLAY).gettext("Play") == "Играть"


def test_two_translations_of_one_message_name_both_files(russian):
    with pytest.raises(BuildError, match=r'"Play".*ru/home\.po and ru/rules\.po'):
        russian(home=PLAY, rules=PLAY.replace("Играть", "Пьеса"))


def test_two_translations_within_one_file_are_refused_too(russian):
    with pytest.raises(BuildError, match=r'"Play".*ru/home\.po'):
        russian(home=f"{PLAY}\n{PLAY.replace('Играть', 'Пьеса')}")


def test_a_context_tells_two_meanings_apart(russian):
    merged = russian(home=PLAY, theatre='msgctxt "noun"\n' + PLAY.replace("Играть", "Пьеса"))
    assert (merged.gettext("Play"), merged.pgettext("noun", "Play")) == ("Играть", "Пьеса")


def test_a_damaged_file_is_named(russian):
    with pytest.raises(BuildError, match=r"ru/home\.po"):
        russian(home=PLAY + "nonsense\n")
