"""Finds which revisions a report's wiki pages quote, from the pages' own text."""

import re
from collections import defaultdict
from collections.abc import Mapping

from bot.report.model import Report
from bot.report.quoting import quotations

_WORD = re.compile(r"\w+")  # a task that is quoted has its key beside it, in its dismiss line
_LINK_TO_A_HEADING = re.compile(r"\[\[:?([^#|\]]+)#")


def quoted_revisions(report: Report, pages: Mapping[str, str]) -> dict[tuple[int, int], list[str]]:
    """The titles of those of these pages that quote each article, by page id and revision id."""
    titles_with: dict[str, set[str]] = defaultdict(set)
    for title, text in pages.items():
        for mark in {*_WORD.findall(text), *(f"{t}#" for t in _LINK_TO_A_HEADING.findall(text))}:
            titles_with[mark].add(title)
    quoted = {}
    for row in report.rows:
        article = row.article
        marks = [f"{row.title}#", *(flaw.key for flaw in article.flaws if quotations(flaw))]
        titles = {title for mark in marks for title in titles_with.get(mark, ())}
        if titles and article.revision_id:
            quoted[row.page_id, article.revision_id] = sorted(titles)
    return quoted
