"""The visible text of an HTML page."""

from collections.abc import Mapping

from lxml import etree
from w3lib.encoding import html_to_unicode

_UNSEEN = frozenset({"nav", "noscript", "script", "select", "style", "svg", "template"})
_INLINE = frozenset(
    {"a", "abbr", "b", "bdi", "big", "cite", "code", "data", "del", "dfn", "em", "font", "i"}
    | {"ins", "mark", "nobr", "q", "s", "small", "span", "strong", "sub", "time", "tt", "u", "wbr"}
)
_SAME_LINE = frozenset({"img", "sup", "td", "th"})


def html_to_text(body: bytes, content_type: str | None = None) -> str:
    """One line per block or table row.

    Tables, captions and bylines are kept, because a cited fact is often in one of them.
    """
    _, markup = html_to_unicode(content_type, body)
    collector = _TextCollector()
    parser = etree.HTMLParser(target=collector, huge_tree=True)  # type: ignore[call-overload]
    parser.feed(markup)
    return str(parser.close())


class _TextCollector:
    """A parser target, so that no tree is built."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._unseen_depth = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._unseen_depth += tag in _UNSEEN
        self._separate(tag)

    def end(self, tag: str) -> None:
        self._unseen_depth -= tag in _UNSEEN
        self._separate(tag)

    def data(self, text: str) -> None:
        if not self._unseen_depth:
            self._pieces.append(text.replace("\n", " "))

    def close(self) -> str:
        lines = (" ".join(line.split()) for line in "".join(self._pieces).split("\n"))
        return "\n".join(filter(None, lines))

    def _separate(self, tag: str) -> None:
        if tag not in _INLINE and not self._unseen_depth:
            self._pieces.append(" " if tag in _SAME_LINE else "\n")
