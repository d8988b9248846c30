"""Pieces that several pages share."""

from collections.abc import Sequence

from bot.analysis.quality.model import CLASSES_BEST_FIRST
from bot.analysis.text.plurals import counted
from bot.common.records import IMPORTANCES
from bot.report import layout
from bot.report.layout import Cell, Inline, joined, quiet
from bot.report.model import Report, Row
from bot.report.pages import names

UNKNOWN = "–"
ROUGH = "≈"
NO_SUGGESTIONS = "Nothing was found to suggest."
RATING_ORDER = {
    name: place
    for scale in (CLASSES_BEST_FIRST[::-1], IMPORTANCES)
    for place, name in enumerate(scale, 1)
}


def rating(name: str | None) -> Inline:
    return layout.Badge(name) if name in RATING_ORDER else UNKNOWN


def rating_cell(name: str | None) -> Cell:
    """A class or an importance, which sorts highest first."""
    return Cell(rating(name), -RATING_ORDER[name] if name in RATING_ORDER else None)


def number_cell(number: int | None) -> Cell:
    return Cell(UNKNOWN, None) if number is None else Cell(f"{number:,}", number)


def bar(percent: int | None) -> Inline:
    return UNKNOWN if percent is None else layout.Bar(percent)


def updated(report: Report) -> Inline:
    return "Updated ", layout.DateStamp(layout.day(report.created))


def sentence(clauses: Sequence[str]) -> str:
    """Clauses as one sentence.

    >>> sentence(["no footnotes", "2 cleanup tags"])
    'No footnotes; 2 cleanup tags.'
    """
    text = "; ".join(clauses)
    return text and f"{text[0].upper()}{text[1:]}."


def menu_item(page: str, label: str, current: str) -> Inline:
    return layout.strong(label) if page == current else layout.PageLink(page, label)


def where_the_rest_are(report: Report) -> Inline:
    if url := report.options.public_url:
        link = layout.WebLink(names.public_address(url, "index.html"), "web report")
        return "The ", link, " has every article and every task."
    return "The web report, which the bot's operator can share, has every article and every task."


def ratings(row: Row) -> list[Inline]:
    member = row.article.member
    return [
        rating(member.assessed_class) if member.assessed_class else "",
        f"{member.importance} importance" if member.importance else "",
    ]


def about(row: Row, *more: Inline) -> Inline:
    """Why the article matters, to stand after its title."""
    article = row.article
    views = counted(article.views, "view") + " a month" if article.views else ""
    living = "living person" if article.living_person else ""
    return quiet(joined([*ratings(row), views, living, *more]))
