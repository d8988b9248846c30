"""Tells prose from what surrounds it: general references and lists of links."""

import re

from bot.analysis.text.blocks import Block
from bot.analysis.text.brackets import NodeKind
from bot.analysis.text.citations import is_full_citation
from bot.analysis.text.footnotes import Footnotes
from bot.analysis.text.markup import Markup, Span
from bot.analysis.text.model import Section, SectionRole
from bot.analysis.text.rendering import Piece
from bot.common.records import WikiInfo

_OPENS_WITH_URL = re.compile(r"[*#:]++[ ']*+\[?(?:https?:)?//|https?://")
_YEAR_OR_URL = re.compile(r"\b\d{4}\b|//")
_CLOSERS = re.compile(r"[\]}']*")
_ITEM_MARKS = re.compile(r"[*#:;]*")


def separate_prose(
    blocks: list[Block], sections: tuple[Section, ...], footnotes: Footnotes, wiki: WikiInfo
) -> list[Block]:
    """Returns the blocks that are prose, and adds the sources in the others to `footnotes`."""
    markup = footnotes.markup
    prose = []
    for block in blocks:
        role = sections[block.section].role
        silent = [markup.at(start) for kind, start, _, _ in block.pieces if kind is Piece.SILENT]
        templates = list(filter(is_full_citation, silent))
        if role is SectionRole.REFERENCES:
            if block.in_list or templates or _looks_cited(block, markup):
                footnotes.add_general(_span(block, markup))
        elif role is not SectionRole.BODY:
            # A notice such as {{EB1911}} credits a source wherever it stands.
            for notice in () if block.in_list or role is SectionRole.FURTHER_READING else templates:
                footnotes.add_general((notice.start, notice.end))
        elif block.in_list and (templates or _names_isbn(block)):
            # Under an English heading that is not about sources, these are the subject's works.
            if not wiki.is_english:
                footnotes.add_general(_span(block, markup))
        elif not _OPENS_WITH_URL.match(markup.text, block.start):
            prose.append(block)
            for node in silent:
                if node.kind is NodeKind.EXTERNAL_LINK or is_full_citation(node):
                    footnotes.add_embedded(node)
    return prose


def _looks_cited(block: Block, markup: Markup) -> bool:
    shown = "".join(text for kind, _, _, text in block.pieces if kind is not Piece.SILENT)
    return bool(_YEAR_OR_URL.search(shown)) or markup.text.startswith("[http", block.start)


def _names_isbn(block: Block) -> bool:
    return any("ISBN" in piece[3] for piece in block.pieces)


def _span(block: Block, markup: Markup) -> Span:
    """From after the bullet to the brackets that close the last piece."""
    marks = _ITEM_MARKS.match(markup.text, block.start)
    last = max(piece[2] for piece in block.pieces)
    closers = _CLOSERS.match(markup.text, last)
    return marks.end() if marks else block.start, closers.end() if closers else last
