"""What a room needs from the browser: a relay, and two libraries. Tests replace it."""

from collections.abc import Callable, Hashable, Sequence
from typing import Literal, Protocol, TypeAlias

from signaltable.core.units import Milliseconds

KEY_SIZE = 32
LARGEST_MESSAGE = 64 * 1024  # that the tablet accepts

RelayFault: TypeAlias = Literal["offline", "wrong_password", "insecure"]
"""Why the relay cannot be used. "insecure" is a `ws://` address on an https page."""
Heard: TypeAlias = Callable[[str, bytes], None]  # a topic, and a message
Linked: TypeAlias = Callable[[RelayFault | None], None]


class Libraries(Hashable, Protocol):
    """NaCl's `box`, which is authenticated public-key encryption, and a QR encoder."""

    def random(self, size: int) -> bytes: ...

    def hash(self, data: bytes) -> bytes:
        """SHA-512."""

    def public_key(self, secret: bytes) -> bytes: ...

    def shared_key(self, their_public: bytes, our_secret: bytes) -> bytes | None:
        """The slow step, done once for each pair of devices. None if their key is not a key."""

    def seal(self, shared: bytes, plain: bytes) -> bytes:
        """With a new random nonce in front."""

    def unseal(self, shared: bytes, sealed: bytes) -> bytes | None:
        """None if it was not sealed with this key, or was changed since."""

    def qr_code(self, text: str) -> tuple[str, ...]:
        """Rows of "0" and "1", without a border."""


class Connection(Protocol):
    """It connects again by itself. Messages may be lost, repeated, late or out of order."""

    @property
    def is_busy(self) -> bool:
        """Whether the relay has yet to take an earlier message, as when it limits a client's rate."""

    def publish(self, topic: str, message: bytes) -> None: ...

    def close(self) -> None:
        """After sending what has been published."""


class Transport(Protocol):
    """The app is ticked soon after each event from the network."""

    @property
    def sites(self) -> tuple[str, ...]:
        """The addresses at which a phone may be able to open the app, the likeliest first."""

    @property
    def can_share(self) -> bool:
        """Whether the browser can hand a link to another app."""

    @property
    def app_version(self) -> str: ...

    def date(self) -> Milliseconds:
        """By the calendar, which unlike the app's clock goes on while the device sleeps."""

    def load(self, loaded: Callable[[Libraries | None], None]) -> None:
        """Fetch the libraries. `loaded` gets None if that fails."""

    def connect(self, topics: Sequence[str], heard: Heard, linked: Linked, largest: int) -> Connection:
        """Subscribe. `linked` is told None whenever the relay is reached, and why whenever it is not."""

    def look_for_update(self) -> None: ...
