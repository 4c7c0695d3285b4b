"""Text in the reader's language. The messages in the source are the English catalogue."""

import gettext
import io
import json
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup, escape

from signaltable.ui.context import current
from signaltable.ui.tags import Node, html


class Language(NamedTuple):
    name: str  # in that language
    font_subsets: Sequence[str]  # as Fontsource names them
    letters: str = ""  # how it spells a to z, with spaces between; by default, as English does


LANGUAGES: dict[str, Language] = {
    tag: Language(**fields)
    for tag, fields in json.loads(Path(__file__).with_name("languages.json").read_bytes()).items()
}

_compiled: dict[str, bytes] = {}
_FIRST_RIGHT_TO_LEFT = "\u0590"


def install(catalogues: dict[str, bytes]) -> None:
    """Outside the browser there is no `locale` folder, so the build and the tests supply the catalogues."""
    _compiled.update(catalogues)
    _catalogue.cache_clear()


def choose(wishes: Iterable[str]) -> str:
    """The first wish that we have, if need be in another region's form. The boot guard does the same."""
    for wish in wishes:
        related = [tag for tag in LANGUAGES if without_region(tag) == without_region(wish)]
        if related:
            return next((tag for tag in related if tag.lower() == wish.lower()), related[0])
    return "en"


def without_region(tag: str) -> str:
    return tag.lower().partition("-")[0]


def spelled(name: str) -> str:
    """An invented name in the reader's alphabet."""
    return name.lower().translate(_spelling(current().language)).capitalize()


def _(message: str, **values: object) -> str:
    return _fill(_catalogue(current().language).gettext(message), values)


def ngettext(one: str, many: str, n: int, **values: object) -> str:
    return _fill(_catalogue(current().language).ngettext(one, many, n), {"n": n, **values})


def pgettext(context: str, message: str, **values: object) -> str:
    """For an English message that has two meanings."""
    return _fill(_catalogue(current().language).pgettext(context, message), values)


def rich(message: str, **nodes: Node) -> Markup:
    """A message with pictures or other markup in it."""
    template = str(escape(_catalogue(current().language).gettext(message)))
    return Markup(template.format(**{name: html(node) for name, node in nodes.items()}))


def minutes(count: int) -> str:
    return _("{n} min", n=count)


def written_date(iso: str) -> str:
    return _("{year}-{month}-{day}", year=iso[:4], month=iso[5:7], day=iso[8:10])


def _fill(template: str, values: dict[str, object]) -> str:
    return template.format(**{name: _isolated(str(value)) for name, value in values.items()})


def _isolated(text: str) -> str:
    """Isolate right-to-left text, so that it does not reorder the sentence around it."""
    return f"\u2068{text}\u2069" if max(text, default="") >= _FIRST_RIGHT_TO_LEFT else text


@cache
def _spelling(language: str) -> dict[int, str]:
    return dict(enumerate(LANGUAGES[language].letters.split(), ord("a")))


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    compiled = _compiled.get(language) or (Path(__file__).parent / "locale" / f"{language}.mo").read_bytes()
    return gettext.GNUTranslations(io.BytesIO(compiled))
