"""Giving a site its relay's address. A site is built with stand-ins, so the wheel needs no new build."""

import hashlib
import re
from collections.abc import Sequence
from urllib.parse import quote, unquote, urlsplit

from signaltable.hosting import Site

URL, ORIGIN, LAN = "__RELAY_URL__", "__RELAY_ORIGIN__", "__RELAY_LAN__"
SAME_HOST = "the-host-of-this-page.invalid"
"""In the address of a relay that runs beside the host, which each device may know by another name."""

_HOST = r"[A-Za-z0-9][A-Za-z0-9.-]*"
# The address goes into JSON and HTML, so only its name and password, once escaped, may hold any character.
_ADDRESS = re.compile(rf"(wss?://)(?:(.+)@)?({_HOST}(?::\d{{1,5}})?(?:/[\w.~%/?&=:+-]*)?)", re.ASCII)


def address(text: str) -> str | None:
    """A broker's address with its name and password percent-encoded, or None if the text is not one."""
    found = _ADDRESS.fullmatch(text)
    if found is None:
        return None
    scheme, account, rest = found.groups()
    return f"{scheme}{quote(unquote(account), safe=':')}@{rest}" if account else text


def pointed_at(site: Site, url: str, lan: Sequence[str] = ()) -> Site:
    """`lan` holds the site's addresses on the local networks, for a board that was opened as localhost."""
    parts, page, worker = urlsplit(url), site["index.html"].decode(), site["sw.js"].decode()
    for stand_in, text in (
        (URL, url),
        (ORIGIN, f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"),
        (LAN, " ".join(lan)),
    ):
        page = page.replace(stand_in, text)
    # The page has changed, so a stored copy must be replaced. The version that devices compare stays.
    (built,) = re.findall(r'^const BUILD = \{"version": "(\w+)"', worker)
    version = hashlib.sha256(page.encode()).hexdigest()[: len(built)]
    page, worker = (
        text.replace(f'"version": "{built}"', f'"version": "{version}"') for text in (page, worker)
    )
    return {**site, "index.html": page.encode(), "sw.js": worker.encode()}


def for_host(page: bytes, host_header: str) -> bytes:
    host = re.fullmatch(rf"({_HOST})(:\d+)?", host_header)
    return page.replace(SAME_HOST.encode(), host[1].encode()) if host else page
