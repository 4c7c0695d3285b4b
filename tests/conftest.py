"""Outside the browser, the tests bring the compiled catalogues."""

from signaltable.ui import language
from tools.catalogues import compile_catalogues

language.install(compile_catalogues())
