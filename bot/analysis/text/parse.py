"""Wikitext to a Document."""

from bisect import bisect_right
from collections.abc import Mapping
from operator import attrgetter

from bot.analysis.text.apparatus import separate_prose
from bot.analysis.text.blocks import Block, lay_out
from bot.analysis.text.brackets import NodeKind
from bot.analysis.text.footnotes import Footnotes
from bot.analysis.text.links import read_links
from bot.analysis.text.markup import Markup, scan
from bot.analysis.text.model import Document, Section, SectionRole, Sentence, Template
from bot.analysis.text.prose import add_words, read_sentences
from bot.analysis.text.rendering import render
from bot.analysis.text.sections import build_sections
from bot.analysis.text.words import count_words, stop_words
from bot.common.records import WikiInfo

_START = attrgetter("start")


def parse(wikitext: str, wiki: WikiInfo, expansions: Mapping[str, str] | None = None) -> Document:
    """Reads an article. Raises Skipped for one past the limits in `bot.analysis.text.limits`.

    >>> document = parse("[[Orla]] is old. It floods.<ref>Vesk</ref> It is wet.", WikiInfo("en"))
    >>> [(sentence.text, sentence.citations) for sentence in document.sentences]
    [('Orla is old.', (0,)), ('It floods.', (0,)), ('It is wet.', ())]
    >>> document.words
    ('Orla', 'old', 'floods', 'wet')
    """
    markup = scan(wikitext)
    for node in markup.nodes:
        if node.kind is NodeKind.TEMPLATE:
            node.name = wiki.template_redirects.get(node.name, node.name)
    links = read_links(markup, wiki)
    headings, blocks = lay_out(markup.text, render(markup, 0, len(wikitext), links.hidden))
    sections = build_sections(markup, headings)
    footnotes = Footnotes(markup)
    prose = separate_prose(blocks, sections, footnotes, wiki)
    words: list[str] = []
    word_starts: list[int] = []
    ignored = stop_words(wiki)
    for block in prose:
        add_words(block, markup.text, ignored, words, word_starts)
    sentences = _sentences(prose, footnotes)
    return Document(
        sections=sections,
        sentences=sentences,
        citations=tuple(footnotes.citations),
        words=tuple(words),
        word_starts=tuple(word_starts),
        templates=_templates(markup, sections),
        links=links.pages,
        images=links.images,
        categories=links.categories,
        footnotes=_count_marks(footnotes, sections),
        wikitext=markup.text,
        prose_words=count_words(" ".join(sentence.text for sentence in sentences)),
    )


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


def _section_at(offset: int, sections: tuple[Section, ...]) -> int:
    return bisect_right(sections, offset, key=_START) - 1


def _count_marks(footnotes: Footnotes, sections: tuple[Section, ...]) -> int:
    """The footnote marks. In the list of references, a <ref> only defines a source."""
    return sum(
        sections[_section_at(start, sections)].role is not SectionRole.REFERENCES
        for start, sources in footnotes.marks.items()
        if sources
    )


def _templates(markup: Markup, sections: tuple[Section, ...]) -> tuple[Template, ...]:
    return tuple(
        Template(node.name, _section_at(node.start, sections), node.start, node.end)
        for node in markup.nodes
        if node.kind is NodeKind.TEMPLATE
    )
