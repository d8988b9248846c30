"""A member list in columns, as a spreadsheet, Quarry, PetScan or the WP 1.0 tool saves it."""

import csv
import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from bot.analysis.data import read_table
from bot.common.errors import UsageError
from bot.common.titles import spaced

log = logging.getLogger(__name__)

DELIMITERS = ",;\t"
_HEADER_WITHIN_LINES = 20
_HEADINGS = {
    meaning: headings
    for meaning, *headings in read_table(Path(__file__).with_name("data") / "member-columns.tsv")
}
# Projects tag talk pages, so those stand for their articles.
_ARTICLE_NAMESPACES = ("", "0", "1", "talk", "main", "(main)", "article", "(article)")


@dataclass(frozen=True, slots=True)
class Header:
    line: int  # counted from 0
    delimiter: str
    headings: list[str]

    @property
    def places(self) -> dict[str, int]:
        """Which column holds the title, the class and so on."""
        return {
            meaning: self.headings.index(found)
            for meaning, usual in _HEADINGS.items()
            if (found := next((name for name in usual if name in self.headings), None))
        }


def find_header(lines: Sequence[str]) -> Header | None:
    """The line that names the columns. A caption may stand above it.

    >>> find_header(["Our articles", "Article;Rating"]).places
    {'title': 0, 'class': 1}
    >>> find_header(["Phoenix", "Page, Arizona"]) is None
    True
    """
    for number, line in enumerate(lines[:_HEADER_WITHIN_LINES]):
        for delimiter in DELIMITERS:
            cells = next(csv.reader([line], delimiter=delimiter), [])
            header = Header(number, delimiter, _as_headings(cells))
            reads_as_a_title = (
                f"{delimiter} " in line
                and len(header.places) == 1
                and "title" not in header.headings
            )
            if "title" in header.places and len(cells) > 1 and not reads_as_a_title:
                return header
        # "Title" is an article too, so one such word is a header only at the top or after a gap.
        header = Header(number, "\t", _as_headings([line]))
        among_titles = number and lines[number - 1].strip() and "_" not in line
        if "title" in header.places and not among_titles:
            return header
    return None


def read_rows(path: Path, lines: Sequence[str], header: Header) -> Iterator[dict[str, str]]:
    """Each article's cells, by what they hold. Says which columns and rows it leaves out."""
    places, width, elsewhere = header.places, len(header.headings), 0
    if ignored := [h for n, h in enumerate(header.headings) if h and n not in places.values()]:
        log.warning(
            "%s: ignoring the columns %s. Those read are title, class and importance.",
            *(path, ", ".join(map(repr, ignored[:20]))),
        )
    body = lines[header.line + 1 :]
    rows = csv.reader(body, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    try:
        for row in rows:
            if any(cell.strip() for cell in row[width:]):
                raise csv.Error(
                    f"more cells than the header; put a title with {header.delimiter!r} in quotes"
                )
            cells = {meaning: row[place] for meaning, place in places.items() if place < len(row)}
            if "title" not in cells or _as_headings(row) == header.headings:
                continue
            if cells.get("namespace", "").strip().lower() in _ARTICLE_NAMESPACES:
                yield cells
            else:
                elsewhere += 1
    except csv.Error as error:
        raise UsageError(f"{path}, line {header.line + 1 + rows.line_num}: {error}.") from error
    if elsewhere:
        log.warning(
            "%s: rows left out, as their namespace is not the articles': %d.", path, elsewhere
        )


def _as_headings(cells: Sequence[str]) -> list[str]:
    return [spaced(cell.strip().strip('"')).lower() for cell in cells]
