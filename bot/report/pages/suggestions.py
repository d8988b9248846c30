"""Suggestions, by kind."""

from statistics import mode

from bot.analysis.flaws.kinds import KINDS
from bot.analysis.text.plurals import counted
from bot.report import layout
from bot.report.layout import Block, Column, Inline, Paragraph, Styled, quiet
from bot.report.model import KindSummary, Report, Suggestion
from bot.report.pages import names, parts


def introduction(report: Report) -> Paragraph:
    if not report.kinds:
        return Paragraph(parts.NO_SUGGESTIONS)
    return Paragraph(
        (
            "The most pressing come first. A fixed one leaves the next report. If one is wrong, "
            "copy its “dismiss” line to the ",
            layout.PageLink(names.IGNORE, "ignore page"),
            ", and it stays away for as long as the passage stands. ",
            quiet(
                "Biographies of living people are never quoted. Nor, on the wiki, is a passage "
                "until it is known to be a week old."
            ),
        )
    )


def contents(report: Report) -> list[Block]:
    columns = [Column("Kind"), Column("Found", right=True), Column("Articles", right=True)]
    rows: list[list[Inline]] = [
        [parts.kind_link(kind.kind), f"{kind.count:,}", f"{kind.articles:,}"]
        for kind in report.kinds
    ]
    return [layout.Table(columns, rows)] if rows else []


def kind_section(summary: KindSummary) -> layout.PageSection:
    kind = KINDS[summary.kind]
    usual_tag = mode(found.flaw.template for found in summary.shown)
    blocks: list[Block] = [
        Paragraph((kind.explanation, " ", layout.strong(kind.advice), " ", quiet(_tag(usual_tag)))),
        layout.Items([_item(found, usual_tag) for found in summary.shown], numbered=True),
    ]
    if more := summary.count - len(summary.shown):
        blocks.append(parts.more_waiting(more))
    total = counted(summary.articles, "article")
    if summary.count > summary.articles:
        total = f"{summary.count:,} in {total}"
    return layout.PageSection(kind.title, blocks, folded=total)


def _tag(template: str) -> Inline:
    return ("To tag it instead: ", Styled("code", template)) if template else ""


def _item(found: Suggestion, usual_tag: str) -> list[Inline]:
    flaw = found.flaw
    tag: Inline = "" if flaw.template == usual_tag else _tag(flaw.template)
    dismiss = "Dismiss: ", Styled("code", f"*{flaw.key}")
    return [
        (parts.place(found), " ", parts.about(found.row)),
        parts.passage(found),
        flaw.advice if flaw.advice != KINDS[flaw.kind].advice else "",
        parts.evidence(found),
        quiet(layout.joined(["Already tagged" if flaw.tagged else tag, dismiss])),
    ]
