"""The ranking, with every column explained, and the lowest articles by each score."""

import heapq
from collections.abc import Sequence
from typing import Any

from bot.analysis.text.plurals import counted
from bot.report import layout
from bot.report.columns import RANKED, CellKind, Heading, RankedColumn
from bot.report.layout import Block, Cell, Column, Inline, PageLink, Paragraph
from bot.report.model import Report, Row
from bot.report.pages import names, parts

LOWEST_SHOWN = 25
_LEGEND = "What the columns mean"
_RIGHT = (CellKind.RANK, CellKind.NUMBER, CellKind.TASKS, CellKind.FIGURE)


def page(report: Report, chunks: Sequence[Sequence[Row]], number: int) -> list[Block]:
    """One page of a ranking that is cut into `chunks`. The first is number 1."""
    name, rows = names.ranking_page(number), chunks[number - 1]
    members, shown = report.coverage.members, sum(map(len, chunks))
    scope = f"all {counted(members, 'article')}"
    if shown < members:
        scope = f"the {shown:,} of {members:,} articles that are most in need of work"
    opening: Inline = f"{scope.capitalize()}, best first. Click a heading to sort. "
    pager: list[Block] = []
    if len(chunks) > 1:
        first = sum(map(len, chunks[: number - 1])) + 1
        opening = (
            f"Rows {first:,} to {first + len(rows) - 1:,} of {scope}, best first. Clicking a "
            "heading sorts this page only, so the whole project's ",
            PageLink(names.LOWEST, "lowest by each score"),
            " have their own lists. ",
        )
        numbers = range(1, len(chunks) + 1)
        links = [parts.menu_item(names.ranking_page(n), f"{n}", name) for n in numbers]
        pager.append(Paragraph(("Page ", layout.joined(links))))
    explained = PageLink(name, "The columns are explained below", _LEGEND)
    rest = parts.where_the_rest_are(report) if shown < members else ""
    if report.coverage.text > report.options.entries:
        entries = f"The {report.options.entries:,} most in need of work have their tasks here. "
        rest = entries, parts.where_the_rest_are(report)
    return [Paragraph((opening, explained, ". ", rest)), *pager, table(rows), legend()]


def table(rows: Sequence[Row], columns: Sequence[RankedColumn] = RANKED) -> layout.Table:
    heads = [
        Column(heading.name, heading.cell is not CellKind.TITLE, heading.cell in _RIGHT)
        for heading, _ in columns
    ]
    cells = [[_cell(heading, value(row), row) for heading, value in columns] for row in rows]
    return layout.Table(heads, cells, sortable=True)


def _cell(heading: Heading, value: Any, row: Row) -> Cell | Inline:
    if value is None:
        return Cell(parts.UNKNOWN, None)
    match heading.cell:
        case CellKind.RANK | CellKind.NUMBER:
            return parts.number_cell(value)
        case CellKind.TITLE:
            return layout.WikiLink(value)
        case CellKind.BAR:
            rough = heading.uses_history and row.article.history_rough
            return Cell((layout.Bar(value), f"\u00a0{parts.ROUGH}" if rough else ""), value)
        case CellKind.RATING:
            return parts.rating_cell(value)
        case CellKind.TASKS:
            return Cell(layout.EntryLink(row.page_id, f"{value:,}"), value)
        case CellKind.FIGURE:
            return Cell(layout.unbroken(value.text), value.order)


def legend() -> layout.PageSection:
    items: list[list[Inline]] = [
        [(layout.strong(heading.name), ": ", heading.meaning)]
        for heading, _ in RANKED
        if heading.meaning
    ]
    marks = (
        "A dash means not known: not rated, not read yet, or no source covers it. It is not zero, "
        f"and the first click on a heading sorts it last. {parts.ROUGH} marks a rough score, from "
        "a history that is only partly read."
    )
    blocks: list[Block] = [layout.Items(items), Paragraph(marks)]
    return layout.PageSection(_LEGEND, blocks, folded="and what to do about them")


def lowest(report: Report, most: int) -> list[Block]:
    """For each score, a short list drawn from the whole project."""
    ranked = [row for row in report.rows if row.article.rank is not None]
    always = (CellKind.TITLE, CellKind.TASKS, CellKind.RATING)
    sections: list[Block] = []
    for heading, _ in RANKED:
        if (score := heading.lowest_by) is None:
            continue
        scores = enumerate(score(row.article) for row in ranked)
        known = [(value, -place) for place, value in scores if value is not None]
        if rows := [ranked[-place] for _, place in heapq.nsmallest(min(most, LOWEST_SHOWN), known)]:
            columns = [pair for pair in RANKED if pair[0] is heading or pair[0].cell in always]
            columns.sort(key=lambda pair: (pair[0].cell is not CellKind.TITLE, pair[0] != heading))
            blocks: list[Block] = [Paragraph(heading.meaning), table(rows, columns)]
            scope = f"{len(rows):,} of {counted(len(known), 'article')}"
            sections.append(layout.PageSection(f"Lowest by {heading.name}", blocks, folded=scope))
    if not sections:
        return [Paragraph("No article has a score yet.")]
    return [
        Paragraph("The whole project's weakest articles by each score, lowest first."),
        *sections,
    ]
