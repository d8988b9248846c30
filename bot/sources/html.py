"""The visible text of an HTML page."""

import re
from collections.abc import Mapping

from ftfy import fix_encoding
from lxml import etree
from w3lib.encoding import html_to_unicode

_UNSEEN = frozenset({"nav", "noscript", "script", "select", "style", "svg", "template"})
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


def html_to_text(
    body: bytes, content_type: str | None = None, without: frozenset[str] = frozenset()
) -> str:
    """One line per block or table row, leaving out the elements named in `without`.

    Tables, captions and bylines are kept, because a cited fact is often in one of them.
    """
    collector = _TextCollector(_UNSEEN | without)
    parser = etree.HTMLParser(target=collector, huge_tree=True)  # type: ignore[call-overload]
    parser.feed(decode(body, content_type))
    return str(parser.close())


class _TextCollector:
    """A parser target, so that no tree is built."""

    def __init__(self, unseen: frozenset[str]) -> None:
        self._unseen = unseen
        self._pieces: list[str] = []
        self._unseen_depth = 0
        self._closed = self._neighbour = False  # since the last text: an end tag, then a start tag

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._unseen_depth += tag in self._unseen
        self._neighbour = self._closed
        self._separate(tag)

    def end(self, tag: str) -> None:
        self._unseen_depth -= tag in self._unseen
        self._closed = True
        self._separate(tag)

    def data(self, text: str) -> None:
        if not self._unseen_depth:
            if self._neighbour and _TWO_WORDS.match("".join(self._pieces[-1:])[-1:] + text[:1]):
                self._pieces.append(" ")
            self._pieces.append(text.replace("\n", " "))
        self._closed = self._neighbour = False

    def close(self) -> str:
        lines = (" ".join(line.split()) for line in "".join(self._pieces).split("\n"))
        return "\n".join(filter(None, lines))

    def _separate(self, tag: str) -> None:
        if tag not in _INLINE and not self._unseen_depth:
            self._pieces.append(" " if tag in _SAME_LINE else "\n")
