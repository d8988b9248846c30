"""Who wrote an article and where it is little reviewed, as the report's blocks."""

from bisect import bisect_right
from collections import Counter
from statistics import median_low

from bot.analysis.text.excerpts import shorten
from bot.analysis.text.model import Document
from bot.analysis.text.plurals import counted
from bot.explain.authorship import WordCredits
from bot.report import layout
from bot.report.layout import Column, Inline, PageSection, Paragraph, quiet
from bot.report.pages.tasks import HEADING_LIMIT
from bot.report.quoting import Clearance

WHO_WROTE_IT = "Who wrote it"
_AUTHORS_LISTED = 11
_SECTIONS_LISTED = 8
_ENOUGH_REVIEWERS = 3


def authors(credits: WordCredits) -> PageSection:
    total, shares = len(credits.credits), credits.shares
    if not total:
        return PageSection(WHO_WROTE_IT, [Paragraph("The article has no prose.")])
    listed, rest = shares[:_AUTHORS_LISTED], shares[_AUTHORS_LISTED:]
    if rest:
        listed.append((f"{len(rest):,} more", sum(words for _, words in rest)))
    rows = [[name, f"{words / total:.1%}"] for name, words in listed]
    columns = [Column("Author"), Column("Share of the text", right=True)]
    steps = counted(len(credits.attribution.step_editor), "counted revision")
    median = median_low(credits.reviewers)
    kept = f"Half of the text was kept by at least {counted(median, 'other editor')}. "
    reviewed = (
        f"From {steps}. {kept if median else ''}"
        f"Text that nobody else has kept yet: {credits.reviewers.count(0) / total:.1%}."
    )
    return PageSection(WHO_WROTE_IT, [layout.Table(columns, rows), Paragraph(quiet(reviewed))])


def least_reviewed(
    title: str, document: Document, credits: WordCredits, cleared: Clearance
) -> PageSection:
    """The sections with the most words that few editors have kept."""
    starts = [section.start for section in document.sections]
    numbers = [bisect_right(starts, start) - 1 for start in document.word_starts]
    sizes = Counter(numbers)
    unseen = Counter(
        number
        for number, reviewers in zip(numbers, credits.reviewers, strict=True)
        if reviewers < _ENOUGH_REVIEWERS
    )
    rows: list[list[Inline]] = [
        [_section_link(title, document, number, cleared), f"{words / sizes[number]:.1%}"]
        for number, words in unseen.most_common(_SECTIONS_LISTED)
    ]
    meaning = "An editor has kept a passage by editing the article and leaving it in."
    if not rows:
        said = f"Every passage was kept by at least {_ENOUGH_REVIEWERS} other editors. {meaning}"
        return PageSection("Least reviewed", [Paragraph(said)])
    columns = [Column("Section"), Column(f"Kept by under {_ENOUGH_REVIEWERS} others", right=True)]
    return PageSection("Least reviewed", [layout.Table(columns, rows), Paragraph(quiet(meaning))])


def _section_link(title: str, document: Document, number: int, cleared: Clearance) -> Inline:
    section = document.sections[number]
    if number and cleared.allows_heading(section.title, section.anchor):
        link = layout.WikiLink(title, shorten(section.title, HEADING_LIMIT), section.anchor)
    else:
        link = layout.WikiLink(title, f"Section {number}" if number else "Lead")
    return link, " ", quiet(layout.EditLink(title, number))
