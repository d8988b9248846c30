"""An improvement drive: its articles now, beside how they stood on its first day."""

from bot.analysis.flaws.kinds import KINDS
from bot.analysis.text.plurals import counted
from bot.report import layout
from bot.report.layout import Block, Cell, Column, Inline, Paragraph
from bot.report.model import Baseline, Drive, Report, Row
from bot.report.pages import parts

_COLUMNS = (
    Column("Article"),
    Column("Words added", numeric=True, right=True),
    Column("Estimate then", numeric=True),
    Column("Estimate now", numeric=True),
    Column("Class", numeric=True),
    Column("Flaws", numeric=True, right=True),
    Column("Fix next"),
)


def page(report: Report, drive: Drive) -> list[Block]:
    listed = frozenset(drive.page_ids)
    tracked = [
        (row, drive.baselines.get(row.article.member.page_id))
        for row in report.rows
        if row.article.member.page_id in listed
    ]
    tracked.sort(key=lambda pair: (-(_words_added(*pair) or 0), pair[0].title))
    start = layout.day(drive.start)
    blocks: list[Block] = [
        Paragraph(
            ("The articles listed at ", layout.WikiLink(drive.page), f", compared with {start}.")
        )
    ]
    if drive.problem:
        blocks.append(layout.Notice(drive.problem))
    if report.created < drive.start:
        blocks.append(layout.Notice("The drive has not begun."))
    if tracked:
        blocks.append(_totals(tracked))
        blocks.append(layout.Table(_COLUMNS, [_cells(*pair) for pair in tracked], sortable=True))
    if outside := len(listed) - len(tracked):
        note = f"Listed, but not in this project and so not tracked: {counted(outside, 'article')}."
        blocks.append(Paragraph(layout.quiet(note)))
    return blocks


def _totals(tracked: list[tuple[Row, Baseline | None]]) -> layout.Tiles:
    compared = [(row, then) for row, then in tracked if then and row.article.revision_id]
    edited = sum(row.article.revision_id != then.revision_id for row, then in compared)
    added = sum(_words_added(row, then) or 0 for row, then in compared)
    return layout.Tiles(
        [
            (f"{len(tracked):,}", "Articles"),
            (f"{edited:,}" if compared else parts.UNKNOWN, "Edited since the start"),
            (f"{added:+,}" if compared else parts.UNKNOWN, "Words"),
            (f"{sum(len(row.article.flaws) for row, _ in tracked):,}", "Suggestions left"),
        ]
    )


def _words_added(row: Row, then: Baseline | None) -> int | None:
    return None if then is None or row.article.words is None else row.article.words - then.words


def _cells(row: Row, then: Baseline | None) -> list[Cell | Inline]:
    article = row.article
    added = _words_added(row, then)
    was = parts.rating_cell(then.estimate.predicted_class if then and then.estimate else None)
    return [
        layout.WikiLink(row.title),
        Cell(parts.UNKNOWN, 0) if added is None else Cell(f"{added:+,}" if added else "0", added),
        Cell("new", 0) if then and then.revision_id is None else was,
        parts.rating_cell(row.estimated_class),
        parts.rating_cell(article.member.assessed_class),
        f"{len(article.flaws)}",
        _next_step(row),
    ]


def _next_step(row: Row) -> Inline:
    if not row.article.flaws:
        return ""
    flaw = row.article.flaws[0]
    link = layout.WikiLink(row.title, layout.unbroken(KINDS[flaw.kind].title), flaw.anchor)
    return link, parts.tag_note(flaw)
