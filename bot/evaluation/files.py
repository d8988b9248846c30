"""An evaluation as text, and as a folder of CSV files and plots."""

import csv
import math
import textwrap
from collections.abc import Sequence
from pathlib import Path

from bot.common.errors import Failure
from bot.evaluation.table import Cell, EvaluationTable

_NOTE_WIDTH = 100


def as_text(heading: Sequence[str], tables: Sequence[EvaluationTable]) -> str:
    return "\n\n".join(["\n".join(heading), *map(_table_text, tables)]) + "\n"


def write_evaluation(tables: Sequence[EvaluationTable], text: str, folder: Path) -> None:
    from bot.evaluation.plots import figures  # matplotlib takes half a second to import

    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "evaluation.txt").write_text(text, encoding="utf-8")
        for table in tables:
            with (folder / f"{table.name}.csv").open("w", encoding="utf-8", newline="") as file:
                rows = ([cell if _is_known(cell) else None for cell in row] for row in table.rows)
                csv.writer(file).writerows([table.columns, *rows])
        for name, figure in figures(tables):
            figure.savefig(folder / f"{name}.png", dpi=130)
    except OSError as error:
        raise Failure(f"Cannot write the evaluation to {folder}: {error.strerror}.") from error


def _table_text(table: EvaluationTable) -> str:
    columns = [
        _column_text(heading, [row[place] for row in table.rows])
        for place, heading in enumerate(table.columns)
    ]
    heading, *rows = ("  ".join(cells).rstrip() for cells in zip(*columns, strict=True))
    note = textwrap.wrap(table.note, _NOTE_WIDTH)
    return "\n".join([table.title, heading, "-" * len(heading), *rows, *note])


def _column_text(heading: str, cells: list[Cell]) -> list[str]:
    large = any(isinstance(cell, float) and abs(cell) >= 10 for cell in cells)
    texts = [heading, *(_cell_text(cell, decimals=1 if large else 3) for cell in cells)]
    width = max(map(len, texts))
    align = str.ljust if any(isinstance(cell, str) for cell in cells) else str.rjust
    return [align(text, width) for text in texts]


def _cell_text(cell: Cell, decimals: int) -> str:
    if not _is_known(cell):
        return "-"
    if isinstance(cell, float):
        return f"{cell:z,.{decimals}f}"
    return f"{cell:,}" if isinstance(cell, int) else str(cell)


def _is_known(cell: Cell) -> bool:
    return cell is not None and not (isinstance(cell, float) and math.isnan(cell))
