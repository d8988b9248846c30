"""Wikitext to a Document."""

from collections.abc import Mapping

from msgspec.structs import replace

from bot.analysis.text.apparatus import separate_prose
from bot.analysis.text.blocks import lay_out
from bot.analysis.text.brackets import TEMPLATE, Node
from bot.analysis.text.doubts import possible_bundles, possible_definitions, possible_footnotes
from bot.analysis.text.drafts import draft_paragraph
from bot.analysis.text.expansions import attach_expansions, calls_of
from bot.analysis.text.links import read_links
from bot.analysis.text.marks import number_marks
from bot.analysis.text.markup import Markup, scan
from bot.analysis.text.model import Document, Mark, Section, SectionRole, Template
from bot.analysis.text.names import TemplateRole, role_of
from bot.analysis.text.prose import read_sentences
from bot.analysis.text.rendering import render
from bot.analysis.text.scored_words import scored_words
from bot.analysis.text.sections import build_sections, section_at
from bot.analysis.text.sourcing import Sourcing
from bot.analysis.text.words import stop_words
from bot.common.records import WikiInfo

_WELL_SOURCED = 10  # with so many sources, one more outside the prose changes no result


def parse(wikitext: str, wiki: WikiInfo, expansions: Mapping[str, str] | None = None) -> Document:
    """Reads an article. Raises Skipped for one past the limits in `bot.analysis.text.limits`.

    >>> document = parse("[[Orla]] is old. It floods.<ref>Vesk</ref> It is wet.", WikiInfo("en"))
    >>> [(sentence.text, sentence.citations) for sentence in document.sentences]
    [('Orla is old.', (0,)), ('It floods.', (0,)), ('It is wet.', ())]
    >>> document.words
    ('Orla', 'old', 'floods', 'wet')

    `expansions` are the wiki's answers to `Document.calls_to_expand`. They move no scored word.

    >>> for answers in ({}, {"{{toll|5}}": "£5"}):
    ...     print(parse("It costs {{toll|5}} now.", WikiInfo("en"), answers).sentences[0].text)
    It costs […] now.
    It costs £5 now.
    """
    size = len(wikitext)
    markup = scan(wikitext, wiki.language)
    templates = [node for node in markup.nodes if node.kind is TEMPLATE]
    for node in templates:
        node.name = wiki.template_redirects.get(node.name, node.name)
    if expansions:
        markup = attach_expansions(markup, expansions, wiki.language)
    text = markup.text[:size]
    links = read_links(markup, wiki, size)
    headings, blocks = lay_out(text, render(markup, 0, size, links.hidden))
    sections = build_sections(markup, headings, size)
    apparatus = separate_prose(markup, blocks, sections, wiki)
    sourcing = Sourcing(markup, size, apparatus.embedded, apparatus.general)
    possible = possible_footnotes(markup, size, apparatus.prose, sections)
    doubts = {node.start for node in possible if node.expansion is None}
    paragraphs = [
        draft_paragraph(markup, b.pieces, sourcing.cited, doubts) for b in apparatus.prose
    ]
    sentences = read_sentences(apparatus.prose, paragraphs)
    words, word_starts = scored_words(apparatus.prose, text, stop_words(wiki))
    marks, defining = _marks(markup, size, sourcing, sections, templates, possible)

    to_expand = [markup.at(start) for paragraph in paragraphs for start in paragraph.unread]
    to_expand += possible if len(sourcing.works.citations) < _WELL_SOURCED else ()
    to_expand += possible_bundles(markup, size) if len(sourcing.works.citations) == 1 else ()
    return Document(
        sections=sections,
        sentences=tuple(sentences),
        citations=tuple(sourcing.works.citations),
        words=words,
        word_starts=word_starts,
        templates=tuple(
            Template(node.name, section_at(node.start, sections), node.start, node.end)
            for node in templates
        ),
        links=links.pages,
        images=links.images,
        categories=links.categories,
        footnotes=_count_footnotes(sourcing, sections, size),
        wikitext=text,
        marks=marks,
        prose_words=sum(sentence.word_count for sentence in sentences),
        may_cite=bool(doubts),
        unread_sections=frozenset(
            section_at(node.start, sections)
            for node in possible
            if role_of(node.name) is TemplateRole.TRANSCLUSION
        ),
        calls_to_expand=calls_of(markup, to_expand + defining),
    )


def _marks(
    markup: Markup,
    size: int,
    sourcing: Sourcing,
    sections: tuple[Section, ...],
    templates: list[Node],
    possible: list[Node],
) -> tuple[tuple[Mark, ...], list[Node]]:
    """The marks, and the templates that could define those that seem undefined."""
    own = [node for node in templates if role_of(node.name) is TemplateRole.OWN_FOOTNOTE]
    making = [node for node in possible if node.expansion is None or sourcing.cited.get(node.start)]
    certain_until = min((node.start for node in own + making), default=size)
    marks = tuple(number_marks(markup, sourcing, size, certain_until))
    if not any(mark.undefined for mark in marks):
        return marks, []
    defining = own + possible + possible_definitions(markup, size, sections)
    unseen = {
        role_of(node.name)
        for node in defining
        if node.expansion is None and not node.name.startswith("Infobox")
    }
    reusing = {note.node.start for note in sourcing.footnotes if note.reuses}

    def may_be_defined(mark: Mark) -> bool:
        """A citation template names no footnote, and a chart's footnote is no full citation."""
        unable = TemplateRole.CITATION if mark.start in reusing else TemplateRole.OWN_FOOTNOTE
        return mark.undefined and bool(unseen - {unable})

    return tuple(replace(m, undefined=False) if may_be_defined(m) else m for m in marks), defining


def _count_footnotes(sourcing: Sourcing, sections: tuple[Section, ...], size: int) -> int:
    """The marks that cite something. In the list of references, a <ref> only defines a source."""
    return sum(
        sections[section_at(start, sections)].role is not SectionRole.REFERENCES
        for start, sources in sourcing.cited.items()
        if sources and start < size
    )
