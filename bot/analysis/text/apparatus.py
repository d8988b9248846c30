"""Tells prose from what surrounds it: general references and lists of links."""

import re
from dataclasses import dataclass, field

from bot.analysis.text.blocks import Block
from bot.analysis.text.brackets import EXTERNAL_LINK, Node, Span
from bot.analysis.text.citations import is_full_citation
from bot.analysis.text.markup import Markup
from bot.analysis.text.model import Section, SectionRole
from bot.analysis.text.rendering import MADE, SILENT, SUPPLIED, UNKNOWN, WRITTEN
from bot.common.records import WikiInfo

_OPENS_WITH_URL = re.compile(r"[*#:]++[ ']*+\[?(?:https?:)?//|https?://")
_YEAR_OR_URL = re.compile(r"\b\d{4}\b|//")
_CLOSERS = re.compile(r"[\]}']*")
_ITEM_MARKS = re.compile(r"[*#:;]*")


@dataclass(slots=True)
class Apparatus:
    prose: list[Block] = field(default_factory=list)
    general: list[Span] = field(default_factory=list)  # references that are listed, not footnotes
    embedded: list[Node] = field(default_factory=list)  # cited in the prose, as in early articles


def separate_prose(
    markup: Markup, blocks: list[Block], sections: tuple[Section, ...], wiki: WikiInfo
) -> Apparatus:
    found = Apparatus()
    for block in blocks:
        role = sections[block.section].role
        silent = [
            markup.at(start)
            for kind, start, _, name in block.pieces
            if (kind is SILENT or kind is UNKNOWN) and name != "ref"
        ]
        templates = list(filter(is_full_citation, silent))
        if role is SectionRole.REFERENCES:
            if block.in_list or templates or _looks_cited(block, markup):
                found.general.append(_span(block, markup))
        elif role is not SectionRole.BODY:
            # A notice such as {{EB1911}} credits a source wherever it stands.
            if not block.in_list and role is not SectionRole.FURTHER_READING:
                found.general += [(notice.start, notice.end) for notice in templates]
        elif block.in_list and (templates or _names_isbn(block)):
            # Under an English heading that is not about sources, these are the subject's works.
            if not wiki.is_english:
                found.general.append(_span(block, markup))
        elif not _OPENS_WITH_URL.match(markup.text, block.start):
            found.prose.append(block)
            found.embedded += [n for n in silent if n.kind is EXTERNAL_LINK or is_full_citation(n)]
    return found


def _looks_cited(block: Block, markup: Markup) -> bool:
    shown = "".join(text for kind, _, _, text in block.pieces if kind in (WRITTEN, MADE))
    return bool(_YEAR_OR_URL.search(shown)) or markup.text.startswith("[http", block.start)


def _names_isbn(block: Block) -> bool:
    return any("ISBN" in text and kind is not SUPPLIED for kind, _, _, text in block.pieces)


def _span(block: Block, markup: Markup) -> Span:
    """From after the bullet to the brackets that close the last piece."""
    marks = _ITEM_MARKS.match(markup.text, block.start)
    last = max(piece[2] for piece in block.pieces)
    closers = _CLOSERS.match(markup.text, last)
    return marks.end() if marks else block.start, closers.end() if closers else last
