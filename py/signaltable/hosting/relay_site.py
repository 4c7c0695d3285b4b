"""Giving a site its relay's address. A site is built with stand-ins, so the wheel needs no new build."""

import hashlib
import re
from urllib.parse import urlsplit

from signaltable.hosting import Site

URL, ORIGIN, LAN = "__RELAY_URL__", "__RELAY_ORIGIN__", "__RELAY_LAN__"
SAME_HOST = "the-host-of-this-page.invalid"
"""In the address of a relay that runs beside the host, which each device may know by another name."""

_HOST = r"[A-Za-z0-9][A-Za-z0-9.-]*"
# The address goes into JSON and HTML as it is, so it may hold none of their special characters.
_ADDRESS = re.compile(rf"wss?://([\w.~%:!*+=-]+@)?{_HOST}(:\d{{1,5}})?(/[\w.~%/?&=:+-]*)?", re.ASCII)


def is_address(text: str) -> bool:
    return bool(_ADDRESS.fullmatch(text))


def pointed_at(site: Site, url: str, lan: str = "") -> Site:
    """`lan` is the site's address on the local network, for a board that was opened as localhost."""
    parts, page, worker = urlsplit(url), site["index.html"].decode(), site["sw.js"].decode()
    for stand_in, text in (
        (URL, url),
        (ORIGIN, f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"),
        (LAN, lan),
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
