"""What a room needs from the browser: a relay, and two libraries. Tests replace it."""

from collections.abc import Callable
from typing import Protocol

KEY_SIZE = 32
LARGEST_MESSAGE = 64 * 1024  # that the tablet accepts


class Libraries(Protocol):
    """NaCl's `box`, which is authenticated public-key encryption, and a QR encoder."""

    def random(self, size: int) -> bytes: ...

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

    def publish(self, topic: str, message: bytes) -> None: ...

    def close(self) -> None:
        """After sending what has been published."""


class Transport(Protocol):
    """The app is ticked soon after each event from the network."""

    @property
    def site(self) -> str:
        """The address at which a phone can open the app."""

    @property
    def app_version(self) -> str: ...

    def load(self, loaded: Callable[[Libraries | None], None]) -> None:
        """Fetch the libraries. `loaded` gets None if that fails."""

    def connect(
        self, topic: str, heard: Callable[[bytes], None], linked: Callable[[bool], None], largest: int
    ) -> Connection:
        """Subscribe to one topic. `linked` is told whenever the relay is reached or lost."""

    def look_for_update(self) -> None: ...
