"""The cleanup tags that editors have placed, in CleanupWorklistBot's groups, oldest first."""

import calendar
from collections import Counter, defaultdict
from collections.abc import Sequence

from bot.analysis.flaws.model import Flaw
from bot.analysis.text.plurals import counted
from bot.report import layout
from bot.report.layout import Block, Cell, Column, Inline, Paragraph, quiet
from bot.report.model import Report, Row
from bot.report.pages import names, parts

_COLUMNS = (
    Column("Article"),
    Column("Oldest", numeric=True),
    Column("Tags", numeric=True),
    Column("Class", numeric=True),
    Column("Importance", numeric=True),
)
_UNDATED = "9999-99"


def page(report: Report, most: int) -> list[Block]:
    """The page, with up to `most` articles in each group."""
    groups: dict[str, dict[int, list[Flaw]]] = defaultdict(lambda: defaultdict(list))
    for place, row in enumerate(report.rows):
        for flaw in row.article.flaws:
            if flaw.group:
                groups[flaw.group][place].append(flaw)
    if not groups:
        return [Paragraph("No article carries a cleanup tag.")]
    purpose = (
        "The cleanup banners and inline tags that editors have placed, oldest first. Click a "
        "heading to sort, and an article's tags to see where each one stands."
    )
    contents: list[list[Inline]] = []
    sections: list[Block] = []
    for name, places in sorted(groups.items()):
        tagged = [(report.rows[place], flaws) for place, flaws in places.items()]
        tagged.sort(key=lambda pair: (_oldest(pair[1]), pair[0].title))
        count = sum(map(len, places.values()))
        link = layout.PageLink(names.CLEANUP, name, name)
        contents.append([link, f"{count:,}", f"{len(tagged):,}", _month(_oldest(tagged[0][1]))])
        blocks: list[Block] = [
            layout.Table(_COLUMNS, [_cells(*pair) for pair in tagged[:most]], sortable=True)
        ]
        if len(tagged) > most:
            note = f"These are the {most:,} with the oldest tags, of {len(tagged):,} articles. "
            blocks.append(Paragraph(quiet(note, parts.where_the_rest_are(report))))
        sections.append(layout.PageSection(name, blocks, folded=counted(len(tagged), "article")))
    columns = [Column("Group"), *(Column(t, right=True) for t in ("Tags", "Articles", "Oldest"))]
    return [Paragraph(purpose), layout.Table(columns, contents), *sections]


def _oldest(flaws: Sequence[Flaw]) -> str:
    return min(flaw.tag_date or _UNDATED for flaw in flaws)


def _month(date: str) -> str:
    """A tag's date, for a table cell.

    >>> _month("2019-03")
    'Mar\\xa02019'
    """
    year, _, month = date.partition("-")
    return "undated" if date == _UNDATED else f"{calendar.month_abbr[int(month)]}\u00a0{year}"


def _cells(row: Row, flaws: Sequence[Flaw]) -> list[Cell | Inline]:
    oldest, member = _oldest(flaws), row.article.member
    counts = Counter(flaw.tag or "Other" for flaw in flaws).most_common()
    tags = ", ".join(tag if count == 1 else f"{tag}\u00a0({count})" for tag, count in counts)
    return [
        layout.WikiLink(row.title),
        Cell(_month(oldest), None if oldest == _UNDATED else int(oldest.replace("-", ""))),
        Cell(layout.EntryLink(row.page_id, tags), -len(flaws)),
        parts.rating_cell(member.assessed_class),
        parts.rating_cell(member.importance),
    ]
