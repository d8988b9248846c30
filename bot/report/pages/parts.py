"""Pieces that several pages share."""

from bot.analysis.flaws.kinds import KINDS
from bot.analysis.flaws.model import Flaw
from bot.analysis.quality.model import CLASSES_BEST_FIRST
from bot.analysis.text.excerpts import shorten
from bot.analysis.text.plurals import counted
from bot.analysis.text.words import find_words
from bot.common.records import IMPORTANCES
from bot.report import layout
from bot.report.layout import Cell, Inline, joined, quiet, strong
from bot.report.model import Report, Row, Suggestion
from bot.report.pages.names import SUGGESTIONS

UNKNOWN = "–"
NO_SUGGESTIONS = "Nothing was found to suggest."
HEADING_LIMIT = 60  # characters
RATING_ORDER = {
    name: place
    for scale in (CLASSES_BEST_FIRST[::-1], IMPORTANCES)
    for place, name in enumerate(scale, 1)
}


def rating(name: str | None) -> Inline:
    return layout.Badge(name) if name in RATING_ORDER else UNKNOWN


def rating_cell(name: str | None) -> Cell:
    return Cell(rating(name), RATING_ORDER.get(name or "", 0))


def number_cell(number: int | None) -> Cell:
    return Cell(UNKNOWN, -1) if number is None else Cell(f"{number:,}", number)


def bar(percent: int | None) -> Inline:
    return UNKNOWN if percent is None else layout.Bar(percent)


def updated(report: Report) -> Inline:
    return "Updated ", layout.DateStamp(layout.day(report.created))


def more_waiting(count: int) -> layout.Paragraph:
    return layout.Paragraph(quiet(f"{count:,} more will move up as these are dealt with."))


def about(row: Row) -> Inline:
    """Why the article matters, to stand after its title."""
    article, member = row.article, row.article.member
    return quiet(
        joined(
            [
                rating(member.assessed_class) if member.assessed_class else "",
                f"{member.importance} importance" if member.importance else "",
                counted(article.views, "view") + " a month" if article.views else "",
                "living person" if article.living_person else "",
            ]
        )
    )


def place(found: Suggestion) -> Inline:
    """Links to read and to edit the very section."""
    title, flaw = found.row.title, found.flaw
    edit = quiet(layout.EditLink(title, flaw.section_number))
    if flaw.section_number is None:
        return strong(layout.WikiLink(title)), " ", edit
    section = layout.WikiLink(title, shorten(flaw.section, HEADING_LIMIT) or "lead", flaw.anchor)
    return strong(layout.WikiLink(title)), " › ", section, " ", edit


def passage(found: Suggestion) -> Inline:
    return layout.Styled("passage", found.flaw.passage) if found.flaw.passage else ""


def evidence(found: Suggestion) -> Inline:
    flaw = found.flaw
    quoted, said = (set(find_words(text)) for text in (flaw.quoted_evidence, flaw.passage))
    repeats_passage = quoted <= said and len(quoted) >= len(said) / 2
    if not quoted or repeats_passage:
        return flaw.evidence
    return flaw.evidence, " ", layout.Styled("quote", flaw.quoted_evidence)


def tag_note(flaw: Flaw) -> str:
    return " (already tagged)" if flaw.tagged else ""


def kind_link(kind: str) -> Inline:
    title = KINDS[kind].title
    return layout.PageLink(SUGGESTIONS, title, title)
