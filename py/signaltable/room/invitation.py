"""The ways into a room, which any device that has the link can show."""

from functools import lru_cache

from signaltable.room import typed_code
from signaltable.room.link import Link
from signaltable.room.models import Invitation
from signaltable.room.transport import Libraries


@lru_cache(maxsize=1)  # every drawing asks, and a QR code is slow to make
def invitation(link: Link, site: str, libraries: Libraries, can_share: bool) -> Invitation:
    address = site + link.fragment
    code = typed_code.code_of(link, libraries)
    return Invitation(site, address, code, libraries.qr_code(address), can_share)
