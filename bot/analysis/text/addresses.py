"""Web addresses in wikitext, and the archives that keep copies of them."""

import html
import re
from collections.abc import Iterator

from bot.analysis.text.brackets import Span
from bot.analysis.text.markup import COMMENT, Markup
from bot.analysis.text.rendering import ENTITY

URL = re.compile(r"(?=[hHfF/])(?:(?i:https?|ftp):|(?<=\[))//(?:[^\s<>\[\]{}|\"]++|\{\{[=!]\}\})++")
_PLAIN_URL = re.compile(r"\s*+(https?://[!#-&(-:=?-Z^-z~]++)\s*+")  # as nearly all are
_ARCHIVE = re.compile(
    r"https?://(?:(?:web\.|wayback\.|www\.)?archive\.org/(?:web/)?(?=\d{4})"
    r"|archive\.(?:today|is|ph|li|vn|fo|md)/|(?:www\.)?webcitation\.org/|ghostarchive\.org/"
    # National and library archives name a copy as the Wayback Machine does.
    r"|perma\.cc/|(?:[^/?]++/){1,4}?(?=\d{14}[a-z_]{0,3}/https?://))"
    r"(?:[\d.-]{4,20}[a-z_]{0,3}/(https?://.+))?"
)


def is_archived_copy(url: str) -> bool:
    return _ARCHIVE.match(url) is not None


def original_of(url: str) -> str:
    """The address that an archived copy was taken from, if the copy's own address tells.

    >>> original_of("https://web.archive.org/web/2020/http://a.org/b")
    'http://a.org/b'
    """
    archived = _ARCHIVE.match(url)
    return archived[1] or url if archived else url


def url_of_parameter(markup: Markup, value: Span) -> str | None:
    if plain := _PLAIN_URL.fullmatch(markup.text, *value):
        return plain[1]
    return next(urls_in(markup, value, whole=True), None)


def urls_in(markup: Markup, span: Span, *, whole: bool = False) -> Iterator[str]:
    """`whole` says that the span is a parameter for an address, where no full stop ends one."""
    text = markup.text
    slashes = text.find("//", *span)
    if slashes < 0:
        return
    for match in URL.finditer(text, max(slashes - len("https:"), span[0]), span[1]):
        delimited = whole or text[match.start() - 1] == "["
        if delimited and text.startswith("{{", match.end()):
            continue  # a template writes the rest, and the part that is known would seem dead
        url = match[0].partition("''")[0].replace(COMMENT, "")
        url = url.replace("{{=}}", "=").replace("{{!}}", "|")
        if not delimited:
            url = url.rstrip(".,;:!?" if "(" in url else ".,;:!?)")
        if ";" in url:  # only with its semicolon is an entity one: "&copy=1" is part of a query
            url = ENTITY.sub(lambda entity: html.unescape(entity[0]), url)
        yield "https:" + url if url.startswith("//") else url
