"""The overview: what to fix first, then how the project stands."""

from bot.analysis.quality.model import CLASSES_BEST_FIRST
from bot.analysis.text.plurals import counted
from bot.common.records import IMPORTANCES
from bot.report import layout
from bot.report.layout import Block, Column, Inline, PageSection, Paragraph, quiet, strong
from bot.report.model import Report
from bot.report.pages import names, parts

_CLASS_ORDER = (*CLASSES_BEST_FIRST, None)
_IMPORTANCE_ORDER = (*IMPORTANCES[::-1], None)


def headline(report: Report) -> list[Block]:
    coverage = report.coverage
    with_suggestions = sum(bool(row.article.flaws) for row in report.rows)
    figures = [
        (coverage.members, layout.PageLink(names.RANKING, "Articles")),
        (with_suggestions, layout.PageLink(names.SUGGESTIONS, "Articles to work on")),
        (report.suggestion_count, layout.PageLink(names.SUGGESTIONS, "Suggestions")),
        (
            len(report.reassessments),
            layout.PageLink(names.REASSESSMENT, "Ratings to give or check"),
        ),
    ]
    blocks: list[Block] = [layout.Tiles([(f"{count:,}", link) for count, link in figures])]
    for signal, read in (("Text", coverage.text), ("History", coverage.history)):
        if read < coverage.members:
            share = f"{signal} read for {read:,} of {counted(coverage.members, 'article')}."
            effect = " Scores and suggestions may change as more is read."
            return [*blocks, layout.Notice((strong(share), effect))]
    return blocks


def fix_first(report: Report) -> PageSection:
    items = [
        [
            (parts.place(found), " ", parts.about(found.row)),
            found.flaw.advice,
            parts.passage(found),
            quiet(
                parts.kind_link(found.flaw.kind),
                parts.tag_note(found.flaw),
                ". ",
                parts.evidence(found),
            ),
        ]
        for found in report.fix_first
    ]
    if not items:
        return PageSection("What to fix first", [Paragraph(parts.NO_SUGGESTIONS)])
    everything = layout.PageLink(names.SUGGESTIONS, "More suggestions, by kind")
    return PageSection(
        "What to fix first", [layout.Items(items, numbered=True), Paragraph(everything)]
    )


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
