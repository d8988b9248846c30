"""The ranking, with every column explained."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from bot.report import layout
from bot.report.columns import RANKED, CellKind
from bot.report.layout import Cell, Column, Inline
from bot.report.model import Row
from bot.report.pages import parts

_RIGHT = (CellKind.RANK, CellKind.NUMBER, CellKind.TASKS)
_CELLS: Mapping[CellKind, Callable[[Any], Cell | Inline]] = {
    # The unranked sort after the worst.
    CellKind.RANK: lambda rank: Cell(parts.UNKNOWN, 10**9) if rank is None else f"{rank}",
    CellKind.TITLE: layout.WikiLink,
    CellKind.NUMBER: parts.number_cell,
    CellKind.BAR: parts.bar,
    CellKind.RATING: parts.rating_cell,
    CellKind.TASKS: lambda count: parts.UNKNOWN if count is None else f"{count}",
}


def table(rows: Sequence[Row]) -> layout.Table:
    columns = [
        Column(
            heading.name, numeric=heading.cell is not CellKind.TITLE, right=heading.cell in _RIGHT
        )
        for heading, _ in RANKED
    ]
    cells = [[_CELLS[heading.cell](value(row)) for heading, value in RANKED] for row in rows]
    return layout.Table(columns, cells, sortable=True)


def legend() -> layout.PageSection:
    items: list[list[Inline]] = [
        [(layout.strong(heading.name), ": ", heading.meaning)]
        for heading, _ in RANKED
        if heading.meaning
    ]
    dash = (
        "A dash means not known: not rated, not read yet, or no source covers it. It is not zero."
    )
    blocks: list[layout.Block] = [layout.Items(items), layout.Paragraph(dash)]
    return layout.PageSection("What the columns mean", blocks, folded="and what to do about them")
