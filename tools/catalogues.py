"""Each folder of assets/translations becomes one gettext catalogue."""

import datetime
import io
from pathlib import Path

from babel.core import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from tools.project import ASSETS, BuildError

TRANSLATIONS = ASSETS / "translations"
_NO_DATE = datetime.datetime(2000, 1, 1, tzinfo=datetime.UTC)


def compile_catalogues() -> dict[str, bytes]:
    languages = sorted({file.parent.name for file in TRANSLATIONS.glob("*/*.po")})
    return {language: compile_catalogue(language) for language in languages}


def compile_catalogue(language: str) -> bytes:
    """The language's .po files merged into one .mo, with the language's plural rule."""
    try:
        locale = Locale.parse(language.replace("-", "_"))
    except (UnknownLocaleError, ValueError) as error:
        raise BuildError(f"assets/translations/{language} is not named by a language code.") from error
    merged = Catalog(locale, fuzzy=False)
    # The usual header has the date in it, which would make every build a new version.
    merged.creation_date = merged.revision_date = _NO_DATE
    first_seen: dict[tuple[str | None, str], Path] = {}
    for file in sorted((TRANSLATIONS / language).glob("*.po")):
        for message in _read(file, locale):
            english = message.id if isinstance(message.id, str) else message.id[0]
            if not english:
                continue
            origin = first_seen.setdefault((message.context, english), file)
            earlier = merged.get(english, message.context)
            if earlier is not None and earlier.string != message.string:
                places = f"{language}/{origin.name} and {language}/{file.name}"
                raise BuildError(f'"{english}" is translated in two ways, in {places}.')
            merged[message.id] = message
    compiled = io.BytesIO()
    write_mo(compiled, merged)
    return compiled.getvalue()


def _read(file: Path, locale: Locale) -> Catalog:
    try:
        return read_po(io.StringIO(file.read_text(encoding="utf-8-sig")), locale, abort_invalid=True)
    except (PoFileError, UnicodeDecodeError) as error:
        raise BuildError(f"Could not read {file.parent.name}/{file.name}: {error}") from error
