"""A turn's clock. It counts the time that it is told of, never ticks."""

from dataclasses import dataclass

SECOND = 1000


@dataclass
class Clock:
    limit: int | None  # milliseconds; None for a turn without a clock
    spent: int = 0
    lifted: bool = False  # the curtain has been up in this turn
    paused: int = 0
    shown: int = 0  # how long the turn has been on screen, held or not

    @property
    def expired(self) -> bool:
        return self.limit is not None and self.spent >= self.limit

    @property
    def seconds_left(self) -> int | None:
        return None if self.limit is None else max(0, -((self.spent - self.limit) // SECOND))

    @property
    def to_next_second(self) -> int:
        return SECOND - self.spent % SECOND

    def run(self, elapsed: int, *, running: bool) -> None:
        if self.limit is not None and running:
            self.spent += elapsed
        elif self.limit is not None and self.lifted:
            self.paused += elapsed

    def to_store(self, *, running: bool) -> int:
        """A running second is paid for in advance, so that killing the page never wins time back."""
        return self.spent + self.to_next_second if running and self.limit is not None else self.spent
