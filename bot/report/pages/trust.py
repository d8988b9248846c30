"""The overview's account of how far to trust the report."""

import math

from bot.analysis.quality.model import Agreement
from bot.analysis.text.plurals import counted
from bot.report import layout
from bot.report.layout import Block, Column, Inline, PageSection, Paragraph
from bot.report.model import Report
from bot.report.pages.names import public_address

# Two correlations closer than this read as the same.
_SAME = 0.02
_DOWNLOADS = (("index.html", "web page"), ("articles.csv", "CSV"), ("report.json", "JSON"))


def about_this_report(report: Report) -> PageSection:
    blocks: list[Block] = [Paragraph(agreement_sentence(report.agreement))]
    blocks += _coverage(report)
    reasons = [
        f"Where {signal} is missing, the commonest reason is: {reason}."
        for signal, reason in sorted(report.reasons.items())
    ]
    if notes := [*reasons, *report.notes]:
        blocks.append(layout.Items([[note] for note in notes]))
    caution = "A bot made this report. It only suggests: it never tags an article or rates one."
    return PageSection("About this report", [*blocks, Paragraph(layout.quiet(caution))])


def agreement_sentence(agreement: Agreement | None) -> str:
    if agreement is None or math.isnan(agreement.quality + agreement.length):
        return "Too few articles have different ratings to test the ranking against them."
    ours, length = agreement.quality, agreement.length
    steps = ((0.7, "closely"), (0.4, "fairly well"), (0.1, "only loosely"))
    closeness = next((words for least, words in steps if ours >= least), None)
    verb = f"agrees {closeness}" if closeness else "does not agree"
    if abs(ours - length) < _SAME:
        beside = "about the same as"
    else:
        beside = "better than" if ours > length else "worse than"
    return (
        f"The ranking {verb} with the project's own ratings of "
        f"{counted(agreement.assessed, 'article')} ({ours:.2f}, where 1 is perfect and 0 is "
        f"chance), which is {beside} ranking by length alone ({length:.2f})."
    )


def downloads(folder_url: str) -> Paragraph:
    """Links to the files, which hold every article."""
    links = [layout.WebLink(public_address(folder_url, file), label) for file, label in _DOWNLOADS]
    return Paragraph(("Every article, to sort, filter or download: ", layout.joined(links)))


def _coverage(report: Report) -> list[Block]:
    coverage = report.coverage
    signals = [
        ("Text read", coverage.text, coverage.members),
        ("History read", coverage.history_read, coverage.members),
        ("History scores exact", coverage.history - coverage.history_rough, coverage.history),
        ("Articles with a fact checked", coverage.support, coverage.support and coverage.members),
        ("Their facts that a source could check", coverage.facts_checked, coverage.facts),
        ("Cited pages tried", coverage.cited_pages_tried, coverage.cited_pages),
    ]
    rows: list[list[Inline]] = [
        [name, f"{done:,} of {total:,}", layout.Bar(100 * done // total)]
        for name, done, total in signals
        if total
    ]
    columns = [Column("So far"), Column("Count", right=True), Column("Per cent")]
    return [layout.Table(columns, rows)] if rows else []
