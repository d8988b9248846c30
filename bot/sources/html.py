"""The visible text of an HTML page."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from ftfy import fix_encoding
from lxml import etree
from w3lib.encoding import html_to_unicode

_UNSEEN = frozenset({"nav", "noscript", "script", "select", "style", "svg", "template"})
_FURNITURE = frozenset({"a", "aside", "button", "footer", "header"})
_MAY_HOLD_THE_BODY = frozenset({"noscript", "script", "template"})
_PROSE = frozenset({"article", "main", "p"})  # seen even in a menu, which was closed too late
_TAG = re.compile(r"<(/?)(nav|noscript|select|svg|template|aside|footer|header)\b", re.I)
_DATES = {
    "article:published_time": "Published",
    "datepublished": "Published",
    "article:modified_time": "Updated",
    "datemodified": "Updated",
}
_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_INLINE = frozenset(
    {"a", "abbr", "b", "bdi", "big", "cite", "code", "data", "del", "dfn", "em", "font", "i"}
    | {"ins", "mark", "nobr", "q", "s", "small", "span", "strong", "sub", "time", "tt", "u", "wbr"}
)
_SAME_LINE = frozenset({"img", "sup", "td", "th"})
# Style sheets set neighbouring elements apart: <span>Built</span><span>1887</span>.
_TWO_WORDS = re.compile(r"[a-z][A-Z\d]|\d[A-Z]")


def decode(body: bytes, content_type: str | None) -> str:
    """A page's characters as a browser reads them, mended where the page is mislabelled."""
    return fix_encoding(html_to_unicode(content_type, body)[1])


class PageText(NamedTuple):
    """One line for each block or table row. Tables and bylines are kept: cited facts are there."""

    visible: str
    own: str  # without links, headers, footers and sidebars
    held_back: str  # in scripts, `<noscript>` and templates


def read_html(body: bytes, content_type: str | None = None) -> PageText:
    markup = decode(body, content_type)
    # The parser would put all the rest of the page inside an element that is never closed.
    balance: Counter[str] = Counter()
    for closes, tag in _TAG.findall(markup):
        balance[tag.lower()] += -1 if closes else 1
    collector = _TextCollector(unclosed=frozenset(+balance) - {"svg"})
    parser = etree.HTMLParser(target=collector, huge_tree=True)  # type: ignore[call-overload]
    parser.feed(markup)
    return PageText(*parser.close())


class _TextCollector:
    """A parser target, so that no tree is built."""

    def __init__(self, unclosed: frozenset[str]) -> None:
        self._unseen, self._furniture = _UNSEEN - unclosed, _FURNITURE - unclosed
        self._pieces: list[str] = []
        self._own: list[str] = []
        self._held_back: list[str] = []
        self._hidden = [False]  # for each open element
        self._furniture_depth = self._script_depth = 0
        self._closed = self._neighbour = False  # since the last text: an end tag, then a start tag

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if tag == "meta":
            self._note_date(attributes)
        self._enter(tag, 1)
        self._neighbour = self._closed

    def end(self, tag: str) -> None:
        self._enter(tag, -1)
        self._closed = True

    def data(self, text: str) -> None:
        if not self._hidden[-1]:
            if self._neighbour and _TWO_WORDS.match("".join(self._pieces[-1:])[-1:] + text[:1]):
                self._add(" ")
            self._add(text.replace("\n", " "))
        elif self._script_depth:
            self._held_back.append(text)
        self._closed = self._neighbour = False

    def close(self) -> tuple[str, str, str]:
        return _lines(self._pieces), _lines(self._own), "".join(self._held_back)

    def _enter(self, tag: str, step: int) -> None:
        if step < 0:
            self._hidden.pop()
        elif tag in _PROSE and not self._script_depth:
            self._hidden.append(False)
        else:
            self._hidden.append(self._hidden[-1] or tag in self._unseen)
        self._furniture_depth += step * (tag in self._furniture)
        self._script_depth += step * (tag in _MAY_HOLD_THE_BODY)
        if tag not in _INLINE and not self._hidden[-1]:
            self._add(" " if tag in _SAME_LINE else "\n")

    def _add(self, text: str) -> None:
        self._pieces.append(text)
        if not self._furniture_depth:
            self._own.append(text)

    def _note_date(self, attributes: Mapping[str, str]) -> None:
        """A story may show its date only as "2 hours ago", and give it in full for programs."""
        name = attributes.get("property") or attributes.get("itemprop") or ""
        if name.lower() in _DATES and (day := _ISO_DAY.match(attributes.get("content", ""))):
            self._pieces.append(f"\n{_DATES[name.lower()]} {day[0]}\n")


def _lines(pieces: list[str]) -> str:
    lines = (" ".join(line.split()) for line in "".join(pieces).split("\n"))
    return "\n".join(filter(None, lines))
