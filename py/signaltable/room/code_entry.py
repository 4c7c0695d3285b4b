"""On a device with no link: typing a room's code, and asking the tablet for the link."""

from collections.abc import Callable

from signaltable.core.units import SECOND, Milliseconds
from signaltable.room import typed_code
from signaltable.room.link import Link
from signaltable.room.messages import SILENT_AFTER
from signaltable.room.models import CodeModel, CodeState
from signaltable.room.transport import LARGEST_MESSAGE, Connection, Libraries, RelayFault, Transport


class CodeEntry:
    def __init__(
        self, transport: Transport, now: Callable[[], Milliseconds], found: Callable[[Link], None]
    ) -> None:
        self._transport, self._now, self._found = transport, now, found
        self._typed = ""
        self._state: CodeState = "typing"
        self._connection: Connection | None = None
        self._ask: Callable[[], None] = lambda: None
        self._began_at = self._asked_at = now()

    def model(self) -> CodeModel:
        return CodeModel(self._typed, self._state)

    def type(self, text: str) -> None:
        self._typed = text
        self._stop("typing")

    def submit(self) -> None:
        code = typed_code.parse(self._typed)
        self._stop("looking" if code else "malformed")
        if code:
            self._began_at = self._now()
            self._transport.load(lambda libraries: self._connect(code, libraries))

    def tick(self) -> None:
        if self._connection and self._now() - self._began_at >= SILENT_AFTER:
            self._stop("no_room")
        elif self._connection and self._now() - self._asked_at >= SECOND:
            self._ask()

    def _connect(self, code: str, libraries: Libraries | None) -> None:
        if self._state != "looking" or self._connection or code != typed_code.parse(self._typed):
            return  # Another code was typed while the libraries loaded.
        if libraries is None:
            self._stop("failed")
            return
        channel = typed_code.channel(code, libraries)

        def ask() -> None:
            self._asked_at = self._now()
            connection.publish(channel.questions, libraries.seal(channel.key, typed_code.QUESTION))

        def heard(_topic: str, message: bytes) -> None:
            link = Link.parse((libraries.unseal(channel.key, message) or b"").decode("latin-1"))
            # Anyone who knows the code can seal an answer, but only the room's own link gives the code.
            if link and typed_code.code_of(link, libraries) == code:
                self._stop("typing")
                self._found(link)

        def linked(fault: RelayFault | None) -> None:
            self._stop(fault) if fault else ask()

        self._began_at, self._ask = self._now(), ask
        connection = self._connection = self._transport.connect(
            [channel.answers], heard, linked, LARGEST_MESSAGE
        )

    def _stop(self, state: CodeState) -> None:
        connection, self._connection, self._state = self._connection, None, state
        if connection:
            connection.close()
