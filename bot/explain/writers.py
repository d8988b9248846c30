"""Who wrote an article and where it is little reviewed, as the report's blocks."""

from bisect import bisect_right
from collections import defaultdict
from statistics import median_low

from bot.analysis.text.excerpts import shorten
from bot.analysis.text.model import Document
from bot.analysis.text.plurals import counted
from bot.explain.authorship import GROUPS, WordCredits
from bot.report import layout
from bot.report.layout import Column, Inline, PageSection, Paragraph, quiet
from bot.report.pages.tasks import HEADING_LIMIT
from bot.report.quoting import Clearance

WHO_WROTE_IT = "Who wrote it"
_AUTHORS_LISTED = 10
_SECTIONS_LISTED = 8
_ENOUGH_REVIEWERS = 3


def authors(credits: WordCredits) -> PageSection:
    total, shares = len(credits.credits), credits.shares
    if not total:
        return PageSection(WHO_WROTE_IT, [Paragraph("The article has no prose.")])
    named = [share for share in shares if share[0] not in GROUPS]
    listed, rest = named[:_AUTHORS_LISTED], named[_AUTHORS_LISTED:]
    if rest:
        listed.append((f"{len(rest):,} more", sum(words for _, words in rest)))
    listed += [share for share in shares if share[0] in GROUPS]
    rows = [[name, f"{words / total:.1%}"] for name, words in listed]
    columns = [Column("Author"), Column("Share of the text", right=True)]
    steps = counted(len(credits.attribution.step_editor), "counted revision")
    median = median_low(credits.reviewers)
    kept = f"A typical word was kept by {counted(median, 'other editor')}. "
    reviewed = (
        f"From {steps}. {kept if median else ''}"
        f"Text that nobody else has kept yet: {credits.reviewers.count(0) / total:.1%}."
    )
    return PageSection(WHO_WROTE_IT, [layout.Table(columns, rows), Paragraph(quiet(reviewed))])


def least_reviewed(
    title: str, document: Document, credits: WordCredits, cleared: Clearance
) -> PageSection:
    """The sections with the most words that few editors have kept, or else the fewest editors."""
    starts = [section.start for section in document.sections]
    by_section: dict[int, list[int]] = defaultdict(list)
    for start, reviewers in zip(document.word_starts, credits.reviewers, strict=True):
        by_section[bisect_right(starts, start) - 1].append(reviewers)
    ranked = sorted(
        (-sum(count < _ENOUGH_REVIEWERS for count in counts), median_low(counts), number)
        for number, counts in by_section.items()
    )
    rows: list[list[Inline]] = [
        [
            _section_link(title, document, number, cleared),
            f"{median:,}",
            f"{-unseen / len(by_section[number]):.0%}",
        ]
        for unseen, median, number in ranked[:_SECTIONS_LISTED]
    ]
    columns = [
        Column("Section"),
        Column("Reviewers", right=True),
        Column("Little seen", right=True),
    ]
    legend = (
        "A reviewer is another editor who edited the article and left the text in. The figures "
        "are how many a typical word of the section has had, and how much of the section has had "
        f"fewer than {_ENOUGH_REVIEWERS}."
    )
    return PageSection("Least reviewed", [layout.Table(columns, rows), Paragraph(quiet(legend))])


def _section_link(title: str, document: Document, number: int, cleared: Clearance) -> Inline:
    section = document.sections[number]
    if number and cleared.allows_heading(section.title, section.anchor):
        link = layout.WikiLink(title, shorten(section.title, HEADING_LIMIT), section.anchor)
    else:
        link = layout.WikiLink(title, f"Section {number}" if number else "Lead")
    return link, " ", quiet(layout.EditLink(title, number))
