"""Turns a stretch of wikitext into what a reader sees, piece by piece, keeping the offsets."""

import html
import re
from collections.abc import Container
from enum import Enum, auto

from bot.analysis.data import read_list
from bot.analysis.text.brackets import EXTERNAL_LINK, LINK, TEMPLATE, Node, Span
from bot.analysis.text.inline import Shown, is_inexact, shown_by
from bot.analysis.text.markup import COMMENT, Markup
from bot.analysis.text.names import TemplateRole, name_pattern, role_of
from bot.analysis.text.unknown import may_show_words

FORMULA = "[formula]"

_HTML_TAGS = (
    "abbr|b|bdi|bdo|big|blockquote|br|caption|center|cite|code|data|dd|del|dfn|div|dl|dt|em|font"
    "|h[1-6]|hr|i|ins|kbd|li|mark|noinclude|ol|onlyinclude|p|poem|q|rb|ref|references|rp|rt|ruby|s"
    "|samp|section|small|span|strike|strong|sub|sup|table|tbody|td|th|time|tr|tt|u|ul|var|wbr"
)
ENTITY = re.compile(r"&#?\w{1,30};")
# Each branch starts with a fixed character, which lets the search skip plain text quickly.
_INLINE = re.compile(
    rf"\n|''+|{COMMENT}{COMMENT}*|{ENTITY.pattern}|__[^\W_a-z][^\Wa-z]{{2,30}}__|\{{\{{|\}}\}}"
    rf"|\[\[|\]\]|<(/?)(?i:({_HTML_TAGS}))(?=[\s/>])[^<>]*>|https?://[^\s<>\[\]]+"
)
_RAISED = re.compile(
    r"(?<=\d)(?:(?:<sup>|\{\{sup\|)(?:[-−]|&minus;)?\d|(?P<fraction>\{\{s?frac))", re.IGNORECASE
)
_ANY_MARKUP = re.compile(rf"[][{{}}<&_'\n{COMMENT}]")
_IN_KEYS = name_pattern(read_list("templates/in-keys.txt"))
_BLOCK_MARKUP = re.compile(r"(?:^|\n)[*#:;=]|\{\||\n\s*\n|<(?:div|table|tr|td|ul|ol|p)\b")
_SHOWN_TAGS = frozenset({"hiero", "score", "syntaxhighlight", "source", "pre", "maplink"})
_LONGEST_SUPPLIED = 200  # characters of a sentence that one template may supply


class Piece(Enum):
    WRITTEN = auto()  # text that is a slice of the wikitext
    MADE = auto()  # text that stands for markup
    SUPPLIED = auto()  # text from the wiki's expansion of a template
    LINE = auto()  # a line starts
    HTML = auto()  # a tag, such as "p" or "/p"
    SILENT = auto()  # a template or tag that shows no prose
    UNKNOWN = auto()  # one that may show words
    UNKEYED = auto()  # keys have this piece's text in place of all that starts within it


WRITTEN, MADE, SUPPLIED, LINE, HTML, SILENT, UNKNOWN, UNKEYED = Piece
Pieces = list[tuple[Piece, int, int, str]]  # with its start, its end, and its text or name


def render(markup: Markup, start: int, end: int, hidden_links: Container[int] = ()) -> Pieces:
    """`hidden_links` has the starts of images, categories and links to other languages."""
    pieces: Pieces = []
    _render(markup, start, end, hidden_links, pieces)
    return pieces


def plain(markup: Markup, start: int, end: int) -> str:
    """The visible text on one line, without what only the wiki can supply.

    >>> from bot.analysis.text.markup import scan
    >>> text = "A {{convert|5|mi|adj=on}} [[toll road|road]]<ref>Orla</ref>"
    >>> plain(scan(text), 0, len(text))
    'A 5-mile road'
    """
    if _ANY_MARKUP.search(markup.text, start, end):
        return _on_one_line(render(markup, start, end))
    return " ".join(markup.text[start:end].split())


def _on_one_line(pieces: Pieces) -> str:
    shown = [
        text if kind is WRITTEN or kind is MADE else " "
        for kind, _, _, text in pieces
        if kind is WRITTEN or kind is MADE or kind is LINE or (kind is HTML and text == "br")
    ]
    return " ".join("".join(shown).split())


def _render(markup: Markup, start: int, end: int, hidden: Container[int], out: Pieces) -> None:
    for node in markup.outermost(start, end):
        if start < node.start:
            _render_text(markup, start, node.start, out)
        start = node.end
        if node.kind is LINK:
            if node.start not in hidden:
                _render_link(markup, node, hidden, out)
        elif node.kind is TEMPLATE:
            _render_template(markup, node, hidden, out)
        elif node.kind is EXTERNAL_LINK and node.split < node.close:
            label = node.split + (markup.text[node.split] == " ")
            _render(markup, label, node.close, hidden, out)
        elif node.name == "nowiki":
            _render_text(markup, node.split, node.close, out, ENTITY)
        elif node.name in ("math", "chem", "ce"):
            out.append((MADE, node.start, node.end, FORMULA))
        else:
            kind = UNKNOWN if node.name in _SHOWN_TAGS else SILENT
            out.append((kind, node.start, node.end, node.name))
    if start < end:
        _render_text(markup, start, end, out)


def _render_link(markup: Markup, link: Node, hidden: Container[int], out: Pieces) -> None:
    start = link.split + 1
    if start > link.close:
        start = link.start + 2 + (markup.text[link.start + 2] == ":")
    if _ANY_MARKUP.search(label := markup.text[start : link.close]):
        _render(markup, start, link.close, hidden, out)
    elif label:
        out.append((WRITTEN, start, link.close, label))


def _render_template(markup: Markup, node: Node, hidden: Container[int], out: Pieces) -> None:
    if shown := shown_by(node, markup):
        if not is_inexact(node, markup):
            _render_known(markup, node, shown, hidden, out)
            return
        if _IN_KEYS.match(node.name):
            parts = (part if isinstance(part, str) else plain(markup, *part) for part in shown)
            out.append((UNKEYED, node.start, node.end, "".join(parts)))
    kind = UNKNOWN if may_show_words(markup, node) else SILENT
    if kind is UNKNOWN and node.expansion:
        words = _supplied_words(markup, node.expansion, hidden)
        if words is not None:
            out.append((SUPPLIED, node.start, node.end, words))
            kind = SILENT
    out.append((kind, node.start, node.end, node.name))


def _supplied_words(markup: Markup, expansion: Span, hidden: Container[int]) -> str | None:
    """The words of an expansion, or None unless they are all known and fit into a sentence."""
    pieces = render(markup, *expansion, hidden)
    words, written = _on_one_line(pieces), markup.text[expansion[0] : expansion[1]]
    if len(words) > _LONGEST_SUPPLIED or any(piece[0] is UNKNOWN for piece in pieces):
        return None
    if words and _BLOCK_MARKUP.search(written):
        return None
    spaces = html.unescape(written)
    return " " * spaces[:1].isspace() + words + " " * spaces[-1:].isspace()


def _render_known(
    markup: Markup, node: Node, shown: Shown, hidden: Container[int], out: Pieces
) -> None:
    role = role_of(node.name)
    if role is TemplateRole.QUOTATION:
        out.append((HTML, node.start, node.start, "blockquote"))
    elif not _IN_KEYS.match(node.name):
        out.append((UNKEYED, node.start, node.end, ""))
    out.append((MADE, node.start, node.start, _separator(markup.text, node.start)))
    reached = node.start
    for part in shown:
        if isinstance(part, str):
            out.append((MADE, node.start, node.end, part))
        elif part[0] < reached:  # written text keeps the order of the wikitext
            out.append((MADE, node.start, node.end, plain(markup, *part)))
        else:
            reached = part[1]
            value = markup.text[part[0] : part[1]]
            start = part[1] - len(value.lstrip(" "))
            _render(markup, start, max(start, part[0] + len(value.rstrip())), hidden, out)
    out.append((MADE, node.end, node.end, ""))
    if role is TemplateRole.UNCITED_SPAN:
        out.append((SILENT, node.start, node.end, "Citation needed"))
    elif role is TemplateRole.QUOTATION:
        out.append((SILENT, node.start, node.end, ""))  # its source serves as a footnote
        out.append((HTML, node.end, node.end, "/blockquote"))


def _separator(text: str, start: int) -> str:
    """What parts a number from its exponent or fraction: 10<sup>6</sup> is not 106."""
    found = _RAISED.match(text, start)
    return "" if found is None else " " if found["fraction"] else "^"


def _render_text(
    markup: Markup, start: int, end: int, out: Pieces, special: re.Pattern[str] = _INLINE
) -> None:
    text = markup.text
    for match in special.finditer(text, start, end):
        begin, finish = match.span()
        if begin > start:
            out.append((WRITTEN, start, begin, text[start:begin]))
        start = finish
        first = text[begin]
        if first == "\n":
            out.append((LINE, finish, finish, ""))
        elif first == "&":
            out.append((MADE, begin, finish, html.unescape(match[0])))
        elif first == "<":
            out.append((HTML, begin, finish, match[1] + match[2].lower()))
            if separator := _separator(text, begin):
                out.append((MADE, begin, finish, separator))
        elif first == "h":
            out.append((MADE, begin, finish, match[0]))
        elif first == "'" and finish - begin == 4:
            out.append((MADE, begin, finish, "'"))
        elif first == COMMENT and begin in markup.unseen:
            out.append((UNKEYED, begin, finish, markup.unseen[begin]))
    if end > start:
        out.append((WRITTEN, start, end, text[start:end]))
