"""The tiny static host behind `python serve.py` and `signal-table`. No part of a game runs here."""

from collections.abc import Mapping

Site = Mapping[str, bytes]
"""A built site: the content at each address, such as "index.html"."""

STATIC_PREFIX = "static/"
"""Addresses with this prefix contain a hash of their content, and may be cached for ever."""


class HostingError(Exception):
    """A problem that the person hosting can fix. It is shown without a traceback."""
