"""The link that a room's QR code holds. Its fragment, which no server is sent, is the room's secret."""

import base64
import re
from typing import NamedTuple

from signaltable.room.transport import KEY_SIZE

NAME_SIZE, TOKEN_SIZE = 9, 16
_FRAGMENT = re.compile(r"#room=([\w-]{76})", re.ASCII)


class Link(NamedTuple):
    name: bytes  # of the room's topics; the only part that the relay sees
    tablet: bytes  # the tablet's public key
    token: bytes  # sent inside every sealed message, to show that its sender has the link

    @staticmethod
    def parse(fragment: str) -> "Link | None":
        found = _FRAGMENT.match(fragment)
        if not found:
            return None
        data = base64.urlsafe_b64decode(found[1])
        return Link(data[:NAME_SIZE], data[NAME_SIZE : NAME_SIZE + KEY_SIZE], data[-TOKEN_SIZE:])

    @property
    def fragment(self) -> str:
        return "#room=" + base64.urlsafe_b64encode(b"".join(self)).decode()

    @property
    def to_tablet(self) -> str:
        return f"signaltable/{self.name.hex()}/tablet"

    @property
    def to_all(self) -> str:
        return f"signaltable/{self.name.hex()}/all"

    def to_device(self, public_key: bytes) -> str:
        return f"signaltable/{self.name.hex()}/{public_key.hex()}"
