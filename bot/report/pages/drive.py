"""An improvement drive: its articles now, beside how they stood on its first day."""

from collections import Counter
from dataclasses import dataclass

from bot.analysis.flaws.kinds import KINDS
from bot.analysis.quality.classes import classify
from bot.analysis.text.plurals import counted
from bot.report import layout
from bot.report.layout import Block, Cell, Column, Inline, Paragraph
from bot.report.model import Baseline, Drive, Report, Row
from bot.report.pages import parts, tasks
from bot.report.tracking import class_order

_COLUMNS = (
    Column("Article"),
    *(Column(t, numeric=True, right=True) for t in ("Resolved", "Citations added", "Words added")),
    *(Column(title, numeric=True) for title in ("Class", "Estimate then", "Estimate now")),
    Column("Tasks left", numeric=True, right=True),
    Column("Fix next"),
)


@dataclass(frozen=True, slots=True)
class _Progress:
    row: Row
    then: Baseline | None  # None until both it and today's text are read
    resolved: int
    raised_from: str | None

    @property
    def words(self) -> int | None:
        now = self.row.article.prose_words
        return None if self.then is None or now is None else now - self.then.words

    @property
    def citations(self) -> int | None:
        now = self.row.article.footnotes
        return None if self.then is None or now is None else now - self.then.footnotes


def page(report: Report, drive: Drive) -> list[Block]:
    tracked = _progress(report, drive)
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
        blocks += [_totals(tracked), layout.Table(_COLUMNS, [*map(_cells, tracked)], sortable=True)]
    if (first := report.memory.trend[0].time) > drive.start:
        note = f"Tasks and ratings are counted from the first report, of {layout.day(first)}."
        blocks.append(Paragraph(layout.quiet(note)))
    if outside := len(set(drive.page_ids)) - len(tracked):
        note = f"Listed, but not in this project and so not tracked: {counted(outside, 'article')}."
        blocks.append(Paragraph(layout.quiet(note)))
    return blocks


def _progress(report: Report, drive: Drive) -> list[_Progress]:
    """Each listed member's progress, the greatest first."""
    memory, baselines, listed = report.memory, drive.baselines, frozenset(drive.page_ids)
    resolved = Counter(
        task.page_id
        for task in memory.resolved
        # The first report of a drive may see edits made before it began.
        if task.time >= drive.start
        and not ((then := baselines.get(task.page_id)) and then.revision_id == task.to_revision)
    )
    first_class = {
        r.page_id: r.former_class for r in memory.reratings[::-1] if r.time >= drive.start
    }
    tracked = []
    for row in report.rows:
        if row.page_id in listed:
            was = first_class.get(row.page_id)
            raised = 0 <= class_order(was) < class_order(row.article.member.assessed_class)
            then = baselines.get(row.page_id) if row.article.revision_id else None
            tracked.append(_Progress(row, then, resolved[row.page_id], was if raised else None))
    return sorted(tracked, key=lambda each: (-each.resolved, -(each.words or 0), each.row.title))


def _totals(tracked: list[_Progress]) -> layout.Tiles:
    def total(counts: list[int | None], sign: str = "") -> str:
        known = [count for count in counts if count is not None]
        return f"{sum(known):{sign},}" if known else parts.UNKNOWN

    edited: list[int | None] = [
        each.row.article.revision_id != each.then.revision_id for each in tracked if each.then
    ]
    return layout.Tiles(
        [
            (total([each.resolved for each in tracked]), "Tasks resolved"),
            (total([each.citations for each in tracked], "+"), "Citations added"),
            (total([bool(each.raised_from) for each in tracked]), "Ratings raised"),
            (total([each.words for each in tracked], "+"), "Words added"),
            (f"{total(edited)} of {len(tracked):,}", "Articles edited"),
            (total([len(each.row.article.flaws) for each in tracked]), "Tasks left"),
        ]
    )


def _cells(progress: _Progress) -> list[Cell | Inline]:
    row, then, left = progress.row, progress.then, len(progress.row.article.flaws)
    rating = parts.rating_cell(row.article.member.assessed_class)
    if progress.raised_from:
        rating.content = parts.rating(progress.raised_from), "\u00a0→\u00a0", rating.content
    was = parts.rating_cell(_estimate_then(then, row))
    return [
        layout.WikiLink(row.title),
        parts.number_cell(progress.resolved),
        _gain(progress.citations),
        _gain(progress.words),
        rating,
        Cell("new", 0) if then and then.revision_id is None else was,
        parts.rating_cell(row.estimated_class),
        Cell(layout.EntryLink(row.page_id, f"{left:,}"), left),
        _next_step(row),
    ]


def _gain(count: int | None) -> Cell:
    return Cell(f"{count:+,}", count) if count else parts.number_cell(count)


def _estimate_then(then: Baseline | None, row: Row) -> str | None:
    """The class at the start, by the same standards as the article's estimate now."""
    if not (then and then.estimate):
        return None
    cuts = (row.article.estimate or then.estimate).cuts
    return classify(then.estimate.level, then.estimate.limits, cuts).predicted_class


def _next_step(row: Row) -> Inline:
    if not row.article.flaws:
        return ""
    flaw = row.article.flaws[0]
    link = layout.WikiLink(row.title, KINDS[flaw.kind].title, flaw.anchor)
    return link, tasks.tag_note(flaw)
