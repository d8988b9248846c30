"""Groups rendered pieces into headings, paragraphs and list items, and drops tables."""

import re
from dataclasses import dataclass, field

from bot.analysis.text.markup import COMMENT
from bot.analysis.text.rendering import HTML, LINE, MADE, SILENT, WRITTEN, Pieces

_LINE_START = re.compile(
    rf"{COMMENT}*+(?:(?P<heading>=[^\n]+=)[ \t\r{COMMENT}]*+$"
    rf"|[: \t]*+(?P<table>\{{\|)|[ \t]*+(?:(?P<table_end>\|\}})|(?P<row>[|!]))"
    rf"|(?P<item>[*#:;]+)|(?P<rule>-{{4,}}))|(?P<blank>[ \t\r]*+$)",
    re.MULTILINE,
)
_BREAKS = frozenset({"p", "div", "center", "hr", "ul", "ol", "dl", "dd", "dt", "li", "references"})


@dataclass(frozen=True, slots=True)
class HeadingLine:
    level: int
    start: int
    title: tuple[int, int]


@dataclass(slots=True)
class Block:
    section: int
    start: int
    in_list: bool = False
    in_quote: bool = False
    pieces: Pieces = field(default_factory=list)


class _Layout:
    def __init__(self, text: str) -> None:
        self.text = text
        self.headings: list[HeadingLine] = []
        self.blocks = [Block(0, 0)]
        self.tables = 0
        self.quoted = False
        self.skip_to = 0  # the end of line markup, which is not prose
        self.one_line = False  # whether the open block ends with its line

    def open_block(self, start: int, *, in_list: bool = False) -> None:
        self.blocks.append(Block(len(self.headings), start, in_list, self.quoted))
        self.one_line = False

    def start_line(self, start: int) -> None:
        match = _LINE_START.match(self.text, start)
        if match is None:
            if self.one_line:
                self.open_block(start)
            elif self.blocks[-1].pieces and not self.tables:
                self.blocks[-1].pieces.append((MADE, start, start, " "))
            return
        kind = match.lastgroup
        self.skip_to = match.end()
        if kind == "heading":
            self.add_heading(*match.span(kind))
        elif kind == "table":
            self.tables += 1
        elif kind == "table_end":
            self.tables = max(self.tables - 1, 0)
        elif kind == "row" or (kind == "item" and match[kind].endswith(";")):
            # A row of a table that a template opened, or a term that serves as a heading.
            self.skip_line(start, unless=":" if kind == "item" else None)
        self.open_block(start, in_list=kind == "item")
        self.one_line = kind in ("item", "row")

    def skip_line(self, start: int, unless: str | None) -> None:
        end = self.text.find("\n", start)
        end = len(self.text) if end < 0 else end
        if unless is None or unless not in self.text[self.skip_to : end].rstrip(": "):
            self.skip_to = end

    def add_heading(self, start: int, end: int) -> None:
        line = self.text[start:end]
        opening, closing = len(line) - len(line.lstrip("=")), len(line) - len(line.rstrip("="))
        level = min(opening, closing, 6, (len(line) - 1) // 2)
        self.headings.append(HeadingLine(level, start, (start + level, end - level)))
        # What is still open here was most likely never closed, or was closed by a template.
        self.tables, self.quoted = 0, False

    def add_html(self, tag: str, end: int) -> None:
        name, closing = tag.removeprefix("/"), tag.startswith("/")
        if name == "table":
            self.tables = max(self.tables + (-1 if closing else 1), 0)
        elif name == "blockquote":
            self.quoted = not closing
        elif name not in _BREAKS:
            if name == "br" and not self.tables:
                self.blocks[-1].pieces.append((MADE, end, end, " "))
            return
        self.open_block(end, in_list=tag in ("li", "dd"))


def lay_out(text: str, pieces: Pieces) -> tuple[list[HeadingLine], list[Block]]:
    layout = _Layout(text)
    layout.start_line(0)
    for piece in pieces:
        kind, start, end, content = piece
        if kind is LINE:
            layout.start_line(start)
        elif start < layout.skip_to and not (kind is SILENT and end > layout.skip_to):
            if kind is WRITTEN and end > layout.skip_to and not layout.tables:
                layout.blocks[-1].pieces.append(
                    (kind, layout.skip_to, end, text[layout.skip_to : end])
                )
        elif kind is HTML:
            layout.add_html(content, end)
        elif not layout.tables:
            layout.blocks[-1].pieces.append(piece)
    return layout.headings, [block for block in layout.blocks if block.pieces]
