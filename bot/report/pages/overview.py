"""The overview: what to fix first, then how the project stands."""

from bot.analysis.quality.model import CLASSES_BEST_FIRST
from bot.analysis.text.plurals import counted
from bot.common.records import IMPORTANCES
from bot.report import layout
from bot.report.layout import Block, Column, Inline, PageSection, Paragraph, strong
from bot.report.model import Report, Suggestion
from bot.report.pages import names, parts, tasks

_CLASS_ORDER = (*CLASSES_BEST_FIRST, None)
_IMPORTANCE_ORDER = (*IMPORTANCES[::-1], None)


def headline(report: Report) -> list[Block]:
    coverage = report.coverage
    figures = [
        (coverage.members, layout.PageLink(names.RANKING, "Articles")),
        (report.suggestion_count, layout.PageLink(names.SUGGESTIONS, "Tasks")),
        (len(report.resolved), layout.PageLink(names.RESOLVED, "Resolved lately")),
        (
            len(report.reassessments),
            layout.PageLink(names.REASSESSMENT, "Ratings to give or check"),
        ),
    ]
    blocks: list[Block] = [layout.Tiles([(f"{count:,}", link) for count, link in figures])]
    for signal, read in (("Text", coverage.text), ("History", coverage.history_read)):
        if read < coverage.members:
            share = f"{signal} read for {read:,} of {counted(coverage.members, 'article')}."
            effect = " Scores and tasks may change as more is read."
            return [*blocks, layout.Notice((strong(share), effect))]
    if rough := coverage.history_rough:
        scored = counted(coverage.history, "article")
        exact = f"History scores are exact for {coverage.history - rough:,} of {scored}."
        effect = f" The rest are marked {parts.ROUGH}, and will be refined as more is read."
        blocks.append(layout.Notice((strong(exact), effect)))
    return blocks


def fix_first(report: Report) -> PageSection:
    items = [_task(found) for found in report.fix_first]
    if not items:
        return PageSection("What to fix first", [Paragraph(parts.NO_SUGGESTIONS)])
    more = (
        "There is more: tasks ",
        layout.PageLink(names.SUGGESTIONS, "by kind"),
        " and ",
        layout.PageLink(names.WORKLIST, "by article"),
        ", and ",
        layout.PageLink(names.CLEANUP, "cleanup tags by age"),
        ". ",
        tasks.how_to_dismiss(),
    )
    return PageSection("What to fix first", [layout.Items(items, numbered=True), Paragraph(more)])


def _task(found: Suggestion) -> list[Inline]:
    flaw = found.flaw
    return [
        tasks.heading(found),
        (tasks.kind_link(flaw.kind), " · ", tasks.place(found.row.title, flaw)),
        *tasks.details(flaw, usual_tag=flaw.template, advice=flaw.advice),
    ]


def class_by_importance(report: Report) -> PageSection:
    counts = report.ratings
    classes = [name for name in _CLASS_ORDER if any(name == key[0] for key in counts)]
    importances = [name for name in _IMPORTANCE_ORDER if any(name == key[1] for key in counts)]
    if importances == [None]:
        importances = []

    def line(label: Inline, of_classes: list[str | None]) -> list[Inline]:
        cells = [sum(counts.get((c, i), 0) for c in of_classes) for i in importances]
        total = sum(count for key, count in counts.items() if key[0] in of_classes)
        return [label, *(f"{count:,}" if count else "" for count in cells), strong(f"{total:,}")]

    heads = [parts.rating(name) if name else "Unrated" for name in importances]
    columns = [Column("Class"), *(Column(head, right=True) for head in [*heads, "Total"])]
    rows = [line(parts.rating(name) if name else "Unassessed", [name]) for name in classes]
    rows.append(line(strong("Total"), classes))
    return PageSection("Class by importance", [layout.Table(columns, rows)])
