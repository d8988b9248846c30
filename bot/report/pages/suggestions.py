"""The most pressing tasks, by kind."""

from statistics import mode

from bot.analysis.flaws.kinds import KINDS
from bot.analysis.text.plurals import counted
from bot.report import layout
from bot.report.layout import Block, Column, Inline, Paragraph, quiet
from bot.report.model import KindSummary, Report, Suggestion
from bot.report.pages import names, parts, tasks


def introduction(report: Report) -> Paragraph:
    if not report.kinds:
        return Paragraph(parts.NO_SUGGESTIONS)
    return Paragraph(
        (
            "The most pressing tasks of each kind. Each article's entry in the ",
            layout.PageLink(names.WORKLIST, "worklist"),
            " has all of its own. A task that is fixed leaves the next report. ",
            tasks.how_to_dismiss(),
        )
    )


def contents(report: Report) -> list[Block]:
    columns = [Column("Kind"), Column("Tasks", right=True), Column("Articles", right=True)]
    rows: list[list[Inline]] = [
        [tasks.kind_link(kind.kind), f"{kind.count:,}", f"{kind.articles:,}"]
        for kind in report.kinds
    ]
    return [layout.Table(columns, rows)] if rows else []


def kind_section(summary: KindSummary) -> layout.PageSection:
    kind = KINDS[summary.kind]
    usual_tag = mode(found.flaw.template for found in summary.shown)
    offer = quiet(tasks.offer_tag(usual_tag))
    blocks: list[Block] = [
        Paragraph((kind.explanation, " ", layout.strong(kind.advice), " ", offer)),
        layout.Items([_item(found, usual_tag) for found in summary.shown], numbered=True),
    ]
    if more := summary.count - len(summary.shown):
        worklist = layout.PageLink(names.WORKLIST, "worklist")
        blocks.append(Paragraph(quiet(f"{more:,} more are in the ", worklist, ".")))
    total = counted(summary.articles, "article")
    if summary.count > summary.articles:
        total = f"{summary.count:,} in {total}"
    return layout.PageSection(kind.title, blocks, folded=total)


def _item(found: Suggestion, usual_tag: str) -> list[Inline]:
    place = tasks.place(found.row.title, found.flaw)
    return [tasks.heading(found), place, *tasks.details(found.flaw, usual_tag)]
