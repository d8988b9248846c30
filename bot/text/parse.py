"""Wikitext to a Document."""

import re
from bisect import bisect_right

from bot.records import WikiInfo
from bot.text.blocks import Block, lay_out
from bot.text.citations import is_full_citation
from bot.text.footnotes import Footnotes
from bot.text.links import read_links
from bot.text.markup import Kind, Markup, scan
from bot.text.model import Document, Role, Section, Sentence, Template
from bot.text.prose import add_words, read_sentences
from bot.text.rendering import Piece, render
from bot.text.sections import build_sections
from bot.text.words import STOP_WORDS

_LINK_ITEM = re.compile(r"[*#:]+[ ']*\[?(?:https?:)?//")
_DATE = re.compile(r"\|\s*date\s*=([^|{}]*)")


def parse(wikitext: str, wiki: WikiInfo) -> Document:
    """Raises Skipped for a page past the limits in `bot.text.limits`."""
    markup = scan(wikitext)
    for node in markup.nodes:
        if node.kind is Kind.TEMPLATE:
            node.name = wiki.template_redirects.get(node.name, node.name)
    links = read_links(markup, wiki)
    headings, blocks = lay_out(markup.text, render(markup, 0, len(wikitext), links.hidden))
    sections = build_sections(markup, headings)
    footnotes = Footnotes(markup)
    prose = []
    for block in blocks:
        role = sections[block.section].role
        if _is_general_reference(block, role, markup):
            footnotes.add_general(
                (block.pieces[0][1] if not block.in_list else block.start + 1, _end(block, markup))
            )
        elif role is Role.BODY and not _LINK_ITEM.match(markup.text, block.start):
            prose.append(block)
    words: list[str] = []
    word_starts: list[int] = []
    for block in prose:
        add_words(block, markup.text, STOP_WORDS if wiki.is_english else (), words, word_starts)
    return Document(
        sections=sections,
        sentences=_sentences(prose, footnotes),
        citations=tuple(footnotes.citations),
        words=tuple(words),
        word_starts=tuple(word_starts),
        templates=_templates(markup, sections),
        links=links.pages,
        images=links.images,
        categories=links.categories,
        footnotes=sum(map(bool, footnotes.marks.values())),
        wikitext=markup.text,
    )


def _end(block: Block, markup: Markup) -> int:
    end = markup.text.find("\n", block.pieces[-1][2])
    return len(markup.text) if end < 0 else end


def _is_general_reference(block: Block, role: Role, markup: Markup) -> bool:
    if role is Role.REFERENCES and block.in_list:
        return True
    if role is not Role.REFERENCES and not (role is Role.BODY and block.in_list):
        return False
    silent = (piece for piece in block.pieces if piece[0] is Piece.SILENT)
    return any(is_full_citation(markup.within(piece[1], piece[1] + 1)[0]) for piece in silent)


def _sentences(blocks: list[Block], footnotes: Footnotes) -> tuple[Sentence, ...]:
    sentences: list[Sentence] = []
    introduction: tuple[int, ...] = ()
    for block in blocks:
        follows = bool(sentences) and sentences[-1].section == block.section
        inherits = follows and (block.in_list or block.in_quote)
        paragraph = sentences[-1].paragraph + 1 if sentences else 0
        found = read_sentences(block, paragraph, footnotes.marks, introduction if inherits else ())
        if found and not inherits:
            introduction = found[-1].citations if found[-1].text.endswith((":", "：")) else ()
        sentences += found
    return tuple(sentences)


def _templates(markup: Markup, sections: tuple[Section, ...]) -> tuple[Template, ...]:
    starts = [section.start for section in sections]
    templates = []
    for node in markup.nodes:
        if node.kind is Kind.TEMPLATE:
            date = (
                None if is_full_citation(node) else _DATE.search(markup.text, node.start, node.end)
            )
            section = bisect_right(starts, node.start) - 1
            templates.append(
                Template(node.name, section, date[1].strip() or None if date else None)
            )
    return tuple(templates)
