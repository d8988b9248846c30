"""From a cited URL to its text, or to the reason why there is none."""

import re
from dataclasses import replace

from bot.analysis.citations.model import SourcePage
from bot.sources.cited.addresses import WebAddress, parse_target
from bot.sources.cited.crawler import Crawler
from bot.sources.cited.extractor import Extractor
from bot.sources.cited.gates import GATED, leads_to_a_gate

_WAYBACK = re.compile(r"^(?:https?:)?//web\.archive\.org/web/(\d{4,14})/")
_HOME = re.compile(r"/(?:[a-z]{2}(?:-[a-z]{2})?/?|home/?|(?:index|default)\.\w+)?", re.IGNORECASE)
_CAPTURE = re.compile(r"^/web/\d{4,14}[a-z_]{0,3}/(?:https?://)?[^/]+")
_LAST_PART = re.compile(r"/(?:(?:index|default)\.\w+|amp/?)?$")
_ERROR = re.compile(r"/(?:404|errors?|(?:page-?)?not-?found)(?:\.\w+|/)?$", re.IGNORECASE)
_PREVIEW = re.compile(
    r"[/.](?:books\.google\.|google\.[a-z.]{2,6}/books|doi\.org/|jstor\.org/|worldcat\.org/"
    r"|arxiv\.org/abs/|pubmed\.ncbi\.|archive\.org/details/|newspapers\.com/|highbeam\.com/"
    r"|openlibrary\.org/|hathitrust\.org/|youtube\.com/|youtu\.be/|vimeo\.com/)"
)


def read_page(url: str, crawler: Crawler, extractor: Extractor) -> SourcePage:
    """The text at a URL. Raises Unreadable, or Postponed."""
    # "id_" asks for the page as it was captured, without the archive's banner and its dates.
    asked = parse_target(_WAYBACK.sub(r"https://web.archive.org/web/\1id_/", url))
    body = crawler.new_file()
    try:
        reached, reply = crawler.fetch(asked, body)
        page = extractor.extract(body, reply.content_type)
    finally:
        body.unlink(missing_ok=True)
    if reply.truncated:
        return replace(page, problem="the page is too large to read whole")
    return replace(page, problem=doubt_from_addresses(asked, reached) or page.problem)


def doubt_from_addresses(asked: WebAddress, reached: WebAddress) -> str | None:
    """Why the page that was reached may hold less than the work that was cited."""
    before, after = _bare_path(asked), _bare_path(reached)
    lost_query = "?" in asked.path and "?" not in reached.path  # as in /index.php?id=12
    if _HOME.fullmatch(after) and (lost_query or not _HOME.fullmatch(before)):
        return "the link now leads to the site's home page"
    if _LAST_PART.sub("", before).startswith(_LAST_PART.sub("", after) + "/"):
        return "the link now leads to a section of the site"
    if _ERROR.search(after) and after != before:
        return "the link now leads to an error page"
    if leads_to_a_gate(asked, reached):
        return GATED
    if _PREVIEW.search(asked.url) or _PREVIEW.search(reached.url):
        return "the page is only a preview of the cited work"
    return None


def _bare_path(target: WebAddress) -> str:
    """The path without its query; for an archived copy, the original's path."""
    return _CAPTURE.sub("", target.path.partition("?")[0]) or "/"
