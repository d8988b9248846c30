"""One table of an evaluation."""

from dataclasses import dataclass

Cell = str | int | float | None  # None and NaN are unknown


@dataclass(frozen=True, slots=True)
class EvaluationTable:
    name: str  # the stem of its CSV file
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    note: str = ""
