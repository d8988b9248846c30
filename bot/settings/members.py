"""A list of a project's articles: titles, one to a line, or a table with a title column."""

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
from bot.settings.member_tables import DELIMITERS, find_header, read_rows

log = logging.getLogger(__name__)

MAX_LINE_CHARACTERS = 10_000
# The other formats that Quarry and PetScan offer: JSON, HTML, and a wiki table with no links.
_OTHER_FORMAT = re.compile(
    r'\s*(?:[\[{]\s*[{"]|\[\s*\[\s*"|<(?:!doctype|html|table|\?xml)|\{\|(?!.*\[\[))', re.I | re.S
)
_WIKI_TABLE_MARKUP = ("{|", "|-", "|}")
_FENCE = re.compile(r"^```\w*")  # around a list that was pasted from Markdown
_LINK = re.compile(r"\[\[([^\[\]|]*)(?:\|[^\[\]]*)?\]\]")
_BULLET = re.compile(r"^[*•-]+\s+")
_ADDRESS = re.compile(r"https?://[^/]+/(?:wiki/(.+?)(?:\?\w+=.*)?|[^?]*\?(?:.*&)?title=([^&]+).*)")
_PREFIX = re.compile(r"^\s*:?\s*(?:talk\s*:)?", re.IGNORECASE)


def read_members(path: Path) -> list[Member]:
    """Their page ids are 0 until the wiki or an export gives them."""
    lines = [_FENCE.sub("", line) for line in read_lines(path, MAX_LINE_CHARACTERS)]
    members: dict[str, Member] = {}
    unknown: set[str] = set()
    for cells in _records(path, lines):
        rating = cells.get("class", "")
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
        if importance.strip() and not member.importance:
            unknown.add(importance.strip())
    if not members:
        raise UsageError(f"{path} lists no articles.")
    if unknown:
        log.warning("%s: taken as unassessed: %s.", path, ", ".join(sorted(unknown)[:10]))
    return list(members.values())


def _records(path: Path, lines: list[str]) -> Iterator[dict[str, str]]:
    if _OTHER_FORMAT.match("".join(lines)):
        raise UsageError(f"{path} is not a list of titles. Export it again as CSV or TSV.")
    if header := find_header(lines):
        yield from read_rows(path, lines, header)
        return
    # "#" begins a comment, unless it begins every line, as in a wiki's numbered list.
    numbered = all(line.startswith("#") for line in lines if line.strip())
    for number, line in enumerate(lines, 1):
        yield {"title": _plain_line(path, number, line.lstrip("#") if numbered else line)}


def _plain_line(path: Path, number: int, line: str) -> str:
    line = _BULLET.sub("", line.strip())
    if line.startswith(_WIKI_TABLE_MARKUP):
        return ""
    if len(links := _LINK.findall(line)) > 1:
        log.warning("%s, line %d: only the first link, %s, counts.", path, number, links[0])
    *before, last = re.split(f"[{DELIMITERS}]", line)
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


def normal_title(written: str) -> str:
    written = written.strip()
    if link := _LINK.search(written):
        written = link[1]
    elif address := _ADDRESS.fullmatch(written):
        written = unquote(address[1]) if address[1] else unquote_plus(address[2])
    title = _PREFIX.sub("", written.partition("#")[0].replace("_", " "))
    visible = re.sub("[\u200e\u200f\u202a-\u202e\ufeff]", "", title)  # as MediaWiki does
    return unicodedata.normalize("NFC", " ".join(visible.split()))
