"""The tiny static host behind `python serve.py` and `signal-table`. No part of a game runs here."""

from collections.abc import Mapping

Site = Mapping[str, bytes]
"""A built site: the content at each address, such as "index.html"."""

LASTING = "static/"
"""Addresses that start so have their content's hash in them, and may be cached for ever."""


class HostingError(Exception):
    """A cause that the person hosting can mend; it is shown without a traceback."""
