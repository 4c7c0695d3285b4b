"""A benchmark's rows, and the Markdown table that shows them."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    figure: str
    unit: str
    value: float
    against: float | None = None
    max_ratio: float | None = None
    max_value: float | None = None

    def cells(self) -> list[str]:
        ratio = self.value / self.against if self.against else None
        targets = [(ratio, self.max_ratio, "x"), (self.value, self.max_value, self.unit)]
        verdicts = [
            f"at most {limit:g} {unit}: {'met' if got <= limit else 'MISSED'}"
            for got, limit, unit in targets
            if got is not None and limit is not None
        ]
        shown_ratio = "" if ratio is None else f"{ratio:.2f}"
        return [self.figure, self._amount(self.value), self._amount(self.against), shown_ratio, *verdicts]

    def _amount(self, value: float | None) -> str:
        return "" if value is None else f"{value:.{0 if value >= 20 else 2}f} {self.unit}"


def table(rows: Iterable[Row]) -> str:
    lines = [["figure", "measured", "against", "ratio", "target"], ["---"] * 5, *map(Row.cells, rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
