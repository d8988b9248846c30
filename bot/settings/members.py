"""A list of a project's articles: titles, one to a line, or a table with a title column."""

import csv
import logging
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote, unquote_plus

from bot.common.errors import UsageError
from bot.common.records import Member, known_class, known_importance
from bot.common.textfiles import read_lines

log = logging.getLogger(__name__)

MAX_LINE_CHARACTERS = 10_000
_HEADER_WITHIN_LINES = 20
_DELIMITERS = ",;\t"
_LINK = re.compile(r"\[\[([^\[\]|]*)(?:\|[^\[\]]*)?\]\]")
_BULLET = re.compile(r"^[*•-]+\s+")
_ADDRESS = re.compile(r"https?://[^/]+/(?:wiki/(.+?)(?:\?\w+=.*)?|[^?]*\?(?:.*&)?title=([^&]+).*)")
_PREFIX = re.compile(r"^\s*:?\s*(?:talk\s*:)?", re.IGNORECASE)


def read_members(path: Path) -> list[Member]:
    """Their page ids are 0 until the wiki or an export gives them."""
    lines = list(read_lines(path, MAX_LINE_CHARACTERS))
    members: dict[str, Member] = {}
    unknown: set[str] = set()
    for cells in _records(path, lines):
        rating = cells.get("class", cells.get("quality", ""))
        importance = cells.get("importance", "")
        member = Member(
            0, normal_title(cells["title"]), known_class(rating), known_importance(importance)
        )
        if member.title:
            first = members.get(member.title, member)
            members[member.title] = replace(
                first,
                assessed_class=first.assessed_class or member.assessed_class,
                importance=first.importance or member.importance,
            )
        elif cells["title"].strip("# "):
            log.warning("%s: %r names no title, and is left out.", path, cells["title"][:80])
        if rating.strip() and not member.assessed_class:
            unknown.add(rating.strip())
    if not members:
        raise UsageError(f"{path} lists no articles.")
    if unknown:
        log.warning("%s: taken as unassessed: %s.", path, ", ".join(sorted(unknown)[:10]))
    return list(members.values())


def _records(path: Path, lines: list[str]) -> Iterator[dict[str, str]]:
    header = _find_header(lines)
    if header is None:
        # "#" begins a comment, unless it begins every line, as in a wiki's numbered list.
        numbered = all(line.startswith("#") for line in lines if line.strip())
        for number, line in enumerate(lines, 1):
            yield {"title": _plain_line(path, number, line.lstrip("#") if numbered else line)}
        return
    start, delimiter, columns = header
    rows = csv.reader(lines[start + 1 :], delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for row in rows:
            if any(cell.strip() for cell in row[len(columns) :]):
                raise csv.Error(
                    f"more cells than the header; put a title with {delimiter!r} in quotes"
                )
            cells = dict(zip(columns, row, strict=False))
            if "title" in cells and list(map(_column, row)) != columns:
                yield cells
    except csv.Error as error:
        raise UsageError(f"{path}, line {start + 1 + rows.line_num}: {error}.") from error


def _find_header(lines: list[str]) -> tuple[int, str, list[str]] | None:
    """Its line, the delimiter and the column names. Above it may stand a title."""
    for start, line in enumerate(lines[:_HEADER_WITHIN_LINES]):
        for delimiter in _DELIMITERS:
            columns = list(map(_column, next(csv.reader([line], delimiter=delimiter), [])))
            if "title" in columns and len(columns) > 1:
                return start, delimiter, columns
        # "Title" is an article too, so alone it is a header only at the top or after a gap.
        if _column(line) == "title" and not (start and lines[start - 1].strip()):
            return start, "\t", ["title"]
    return None


def _plain_line(path: Path, number: int, line: str) -> str:
    line = _BULLET.sub("", line.strip())
    if len(links := _LINK.findall(line)) > 1:
        log.warning("%s, line %d: only the first link, %s, counts.", path, number, links[0])
    *before, last = re.split(f"[{_DELIMITERS}]", line)
    # No title holds a tab, and only a few, such as "Vitamin A, B, C", end in ", " and a class.
    if "\t" in line or (
        before and not last.startswith(" ") and (known_class(last) or known_importance(last))
    ):
        raise UsageError(
            f"{path}, line {number}: {line[:80]!r} has several columns, but there is no header. "
            "Add a first line such as title,class,importance."
        )
    quoted = len(line) > 1 and line[0] == line[-1] == '"' and "," in line
    return line[1:-1].replace('""', '"') if quoted else line


def _column(name: str) -> str:
    return name.strip().strip('"').strip().lower()


def normal_title(written: str) -> str:
    written = written.strip()
    if link := _LINK.search(written):
        written = link[1]
    elif address := _ADDRESS.fullmatch(written):
        written = unquote(address[1]) if address[1] else unquote_plus(address[2])
    title = _PREFIX.sub("", written.partition("#")[0].replace("_", " "))
    visible = re.sub("[\u200e\u200f\u202a-\u202e\ufeff]", "", title)  # as MediaWiki does
    return unicodedata.normalize("NFC", " ".join(visible.split()))
