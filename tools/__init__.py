"""The site's build and its benchmarks. Nothing here runs on a tablet."""

import sys

from tools.project import SOURCES

# The build reads the deck and the home screen from the checkout, which need not be installed.
if str(SOURCES) not in sys.path:
    sys.path.insert(0, str(SOURCES))
