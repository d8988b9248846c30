"""The ranking, with every column explained."""

from collections.abc import Sequence

from bot.report import layout
from bot.report.layout import Cell, Column, Inline
from bot.report.model import Row
from bot.report.pages import parts

_MEANINGS = {
    "Rank": "1 is best, by quality. Lists and disambiguation pages are not ranked.",
    "Quality": (
        "Its structure, history and support together. Like the other bars, it is a percentile: "
        "80 means better than 80% of the project's articles."
    ),
    "Flaws": "How many suggestions there are for it.",
    "Class": "The project's own rating.",
    "Estimate": "The class that its length, structure and references suggest.",
    "Importance": "How much the project says the topic matters.",
    "Views": "How often the article was read in 30 days.",
    "ProbReview": (
        "How much of its text was written, or seen and kept, by editors whose work lasts. "
        "If it is low, the article needs another reader."
    ),
    "Support": "How well external sources confirm its facts. If it is low, check the sourcing.",
}
# The first few are all that a phone shows without scrolling.
_COLUMNS = (
    Column("Rank", numeric=True, right=True),
    Column("Article"),
    Column("Quality", numeric=True),
    Column("Flaws", numeric=True, right=True),
    Column("Class", numeric=True),
    Column("Estimate", numeric=True),
    Column("Importance", numeric=True),
    Column("Views", numeric=True, right=True),
    Column("ProbReview", numeric=True),
    Column("Support", numeric=True),
)


def table(rows: Sequence[Row]) -> layout.Table:
    return layout.Table(_COLUMNS, [_cells(row) for row in rows], sortable=True)


def _cells(row: Row) -> list[Cell | Inline]:
    article = row.article
    return [
        # The unranked sort after the worst.
        Cell(parts.UNKNOWN, 10**9) if article.rank is None else f"{article.rank}",
        layout.WikiLink(row.title),
        parts.bar(row.quality),
        parts.UNKNOWN if article.revision_id is None else f"{len(article.flaws)}",
        parts.rating_cell(article.member.assessed_class),
        parts.rating_cell(row.estimated_class),
        parts.rating_cell(article.member.importance),
        parts.number_cell(article.views),
        parts.bar(row.probreview),
        parts.bar(row.support),
    ]


def legend() -> layout.PageSection:
    items: list[list[Inline]] = [
        [(layout.strong(column), ": ", meaning)] for column, meaning in _MEANINGS.items()
    ]
    dash = (
        "A dash means not known: not rated, not read yet, or no source covers it. It is not zero."
    )
    blocks: list[layout.Block] = [layout.Items(items), layout.Paragraph(dash)]
    return layout.PageSection("What the columns mean", blocks, folded="and what to do about them")
