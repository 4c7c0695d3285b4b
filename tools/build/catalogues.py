"""Each folder of assets/translations becomes one gettext catalogue."""

import datetime
import io
from typing import Any

from babel.core import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, PoFileParser

from tools.project import ASSETS, BuildError

TRANSLATIONS = ASSETS / "translations"
# The usual header has today's date in it, which would make every build a new version.
_NO_DATE = datetime.datetime(2000, 1, 1, tzinfo=datetime.UTC)


class _Merged(Catalog):
    """A catalogue that raises on two different translations, where Babel silently keeps the first."""

    def __init__(self, locale: Locale) -> None:
        super().__init__(locale, fuzzy=False, creation_date=_NO_DATE, revision_date=_NO_DATE)
        self.reading = ""
        self._first: dict[tuple[str | None, str], tuple[str, object]] = {}

    def __setitem__(self, key: Any, message: Message) -> None:
        english = key if isinstance(key, str) else key[0]
        if not english:  # A header: ours comes from the locale.
            return
        origin, translation = self._first.setdefault(
            (message.context, english), (self.reading, message.string)
        )
        if translation != message.string:
            raise BuildError(f'"{english}" is translated in two ways, in {origin} and {self.reading}.')
        super().__setitem__(key, message)


def compile_catalogues() -> dict[str, bytes]:
    languages = sorted({file.parent.name for file in TRANSLATIONS.glob("*/*.po")})
    return {language: compile_catalogue(language) for language in languages}


def compile_catalogue(language: str) -> bytes:
    """The language's .po files merged into one .mo, with the language's plural rule."""
    try:
        merged = _Merged(Locale.parse(language.replace("-", "_")))
    except (UnknownLocaleError, ValueError) as error:
        raise BuildError(f"assets/translations/{language} is not named by a language code.") from error
    for file in sorted((TRANSLATIONS / language).glob("*.po")):
        merged.reading = f"{language}/{file.name}"
        try:
            PoFileParser(merged, abort_invalid=True).parse(file.read_text(encoding="utf-8-sig").split("\n"))
        except (PoFileError, UnicodeDecodeError) as error:
            raise BuildError(f"Could not read {merged.reading}: {error}") from error
    compiled = io.BytesIO()
    write_mo(compiled, merged)
    return compiled.getvalue()
