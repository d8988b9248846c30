"""The tasks that edits have resolved lately."""

from collections import Counter, defaultdict

from bot.analysis.flaws.kinds import KINDS
from bot.analysis.text.plurals import counted
from bot.common.durations import DAY
from bot.report import layout
from bot.report.layout import Block, Cell, Column, Inline, Paragraph, quiet, strong
from bot.report.model import RESOLVED_FOR, Report, Row
from bot.report.pages import names
from bot.report.snapshot import ResolvedTask

SHOWN_ON_OVERVIEW = 15
_LATELY = f"in the last {RESOLVED_FOR // DAY} days"
_COLUMNS = (Column("Article"), Column("Resolved"), Column("Seen", numeric=True), Column("Edits"))


def summary(report: Report) -> list[Block]:
    """The newest, for the overview."""
    by_article: dict[str, list[ResolvedTask]] = defaultdict(list)
    for row, done in _repairs(report):
        by_article[row.title] += done
    items: list[Inline] = [
        (layout.WikiLink(title), quiet(f" ({_kinds(done)})"))
        for title, done in list(by_article.items())[:SHOWN_ON_OVERVIEW]
    ]
    if more := len(by_article) - len(items):
        items.append(f"and {more:,} more")
    if not items:
        return []
    total = layout.PageLink(names.RESOLVED, f"{counted(len(report.resolved), 'task')} resolved")
    return [Paragraph((strong(total, f" {_LATELY}"), ": ", layout.joined(items)))]


def page(report: Report, most: int) -> list[Block]:
    rule = quiet(
        "A task counts once an edit has dealt with it. It does not if it was dismissed, tagged or "
        "only reworded, or if the edit is undone."
    )
    repairs, count = _repairs(report), len(report.resolved)
    if not count:
        return [Paragraph(f"No task has been resolved {_LATELY}."), Paragraph(rule)]
    total = f"{counted(count, 'task')} resolved {_LATELY}, newest first."
    blocks: list[Block] = [
        Paragraph((total, " ", rule)),
        layout.Table(_COLUMNS, [_cells(*repair) for repair in repairs[:most]], sortable=True),
    ]
    if unlisted := count - sum(len(done) for _, done in repairs[:most]):
        note = f"Not listed, as older or no longer in the project: {counted(unlisted, 'task')}."
        blocks.append(Paragraph(quiet(note)))
    return blocks


def _repairs(report: Report) -> list[tuple[Row, list[ResolvedTask]]]:
    """The resolved tasks of today's members, gathered by the edit, newest first."""
    edits: dict[tuple[int, int], list[ResolvedTask]] = defaultdict(list)
    for task in report.resolved:
        edits[task.page_id, task.to_revision].append(task)
    rows = {row.page_id: row for row in report.rows} if edits else {}
    return [(rows[page_id], done) for (page_id, _), done in edits.items() if page_id in rows]


def _kinds(done: list[ResolvedTask]) -> str:
    counts = Counter(KINDS[task.kind].title for task in done).most_common()
    return "; ".join(title if count == 1 else f"{title}: {count}" for title, count in counts)


def _cells(row: Row, done: list[ResolvedTask]) -> list[Cell | Inline]:
    task = done[0]
    return [
        layout.WikiLink(row.title),
        _kinds(done),
        Cell(layout.unbroken(layout.day(task.time)), task.time),
        layout.WikiLink(f"Special:Diff/{task.from_revision}/{task.to_revision}", "diff"),
    ]
