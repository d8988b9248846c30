"""Turns a stretch of wikitext into what a reader sees, piece by piece, keeping the offsets."""

import html
import re
from collections.abc import Container
from enum import Enum, auto

from bot.analysis.text.brackets import Node, NodeKind
from bot.analysis.text.expansions import expand
from bot.analysis.text.markup import COMMENT, Markup
from bot.analysis.text.names import TemplateRole, role_of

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


class Piece(Enum):
    WRITTEN = auto()  # text that is a slice of the wikitext
    MADE = auto()  # text that stands for markup
    LINE = auto()  # a line starts
    HTML = auto()  # a tag, such as "p" or "/p"
    SILENT = auto()  # a template or tag that shows no prose


Pieces = list[tuple[Piece, int, int, str]]  # with its start, its end, and its text or name


def render(markup: Markup, start: int, end: int, hidden_links: Container[int] = ()) -> Pieces:
    """`hidden_links` has the starts of images, categories and links to other languages."""
    pieces: Pieces = []
    _render(markup, start, end, hidden_links, pieces)
    return pieces


def plain(markup: Markup, start: int, end: int) -> str:
    """The visible text on one line.

    >>> from bot.analysis.text.markup import scan
    >>> text = "A {{convert|5|mi|adj=on}} [[toll road|road]]<ref>Orla</ref>"
    >>> plain(scan(text), 0, len(text))
    'A 5-mile road'
    """
    shown = [
        text if kind in (Piece.WRITTEN, Piece.MADE) else " "
        for kind, _, _, text in render(markup, start, end)
        if kind is not Piece.SILENT and (kind is not Piece.HTML or text == "br")
    ]
    return " ".join("".join(shown).split())


def _render(markup: Markup, start: int, end: int, hidden: Container[int], out: Pieces) -> None:
    for node in markup.outermost(start, end):
        _render_text(markup.text, start, node.start, out)
        start = node.end
        if node.kind is NodeKind.LINK:
            if node.start not in hidden:
                _render(markup, *_link_label(markup, node), hidden, out)
        elif node.kind is NodeKind.TEMPLATE:
            _render_template(markup, node, hidden, out)
        elif node.kind is NodeKind.EXTERNAL_LINK:
            if node.cuts:
                label = node.cuts[0] + (markup.text[node.cuts[0]] == " ")
                _render(markup, label, node.end - 1, hidden, out)
            else:
                out.append((Piece.SILENT, node.start, node.end, ""))
        elif node.name == "nowiki":
            _render_text(markup.text, node.cuts[0], node.cuts[1], out, ENTITY)
        elif node.name in ("math", "chem", "ce"):
            out.append((Piece.MADE, node.start, node.end, FORMULA))
        else:
            out.append((Piece.SILENT, node.start, node.end, node.name))
    _render_text(markup.text, start, end, out)


def _link_label(markup: Markup, link: Node) -> tuple[int, int]:
    if link.cuts:
        return link.cuts[0] + 1, link.end - 2
    return link.start + 2 + (markup.text[link.start + 2] == ":"), link.end - 2


def _render_template(markup: Markup, node: Node, hidden: Container[int], out: Pieces) -> None:
    shown = expand(node, markup)
    if not shown:
        out.append((Piece.SILENT, node.start, node.end, node.name))
        return
    quotation = role_of(node.name) is TemplateRole.QUOTATION
    if quotation:
        out.append((Piece.HTML, node.start, node.start, "blockquote"))
    out.append((Piece.MADE, node.start, node.start, _gap(markup.text, node.start)))
    reached = node.start
    for part in shown:
        if isinstance(part, str):
            out.append((Piece.MADE, node.start, node.end, part))
        elif part[0] < reached:  # written text keeps the order of the wikitext
            out.append((Piece.MADE, node.start, node.end, plain(markup, *part)))
        else:
            reached = part[1]
            value = markup.text[part[0] : part[1]]
            start = part[1] - len(value.lstrip(" "))
            _render(markup, start, max(start, part[0] + len(value.rstrip())), hidden, out)
    out.append((Piece.MADE, node.end, node.end, ""))
    if role_of(node.name) is TemplateRole.UNCITED_SPAN:
        out.append((Piece.SILENT, node.start, node.end, "Citation needed"))
    if quotation:
        sources = markup.outermost(reached, node.end)
        out += [(Piece.SILENT, source.start, source.end, source.name) for source in sources]
        out.append((Piece.HTML, node.end, node.end, "/blockquote"))


def _gap(text: str, start: int) -> str:
    """What parts a number from its exponent or fraction: 10<sup>6</sup> is not 106."""
    found = _RAISED.match(text, start)
    return "" if found is None else " " if found["fraction"] else "^"


def _render_text(
    text: str, start: int, end: int, out: Pieces, special: re.Pattern[str] = _INLINE
) -> None:
    for match in special.finditer(text, start, end):
        begin, finish = match.span()
        if begin > start:
            out.append((Piece.WRITTEN, start, begin, text[start:begin]))
        start = finish
        first = text[begin]
        if first == "\n":
            out.append((Piece.LINE, finish, finish, ""))
        elif first == "&":
            out.append((Piece.MADE, begin, finish, html.unescape(match[0])))
        elif first == "<":
            out.append((Piece.HTML, begin, finish, match[1] + match[2].lower()))
            if gap := _gap(text, begin):
                out.append((Piece.MADE, begin, finish, gap))
        elif first == "h":
            out.append((Piece.MADE, begin, finish, match[0]))
        elif first == "'" and finish - begin == 4:
            out.append((Piece.MADE, begin, finish, "'"))
    if end > start:
        out.append((Piece.WRITTEN, start, end, text[start:end]))
