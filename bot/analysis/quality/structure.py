"""Reduces an article's text to the little that the project-level steps need."""

from dataclasses import replace

from bot.analysis.quality.finish import score_finish
from bot.analysis.quality.model import Structure
from bot.analysis.quality.page_kind import page_kind
from bot.analysis.text.model import Document, SectionRole
from bot.common.records import WikiInfo


def describe(title: str, document: Document, wiki: WikiInfo) -> Structure:
    counts = count_parts(title, document, wiki)
    return replace(counts, finish=score_finish(document)) if wiki.is_english else counts


def count_parts(title: str, document: Document, wiki: WikiInfo) -> Structure:
    """All of the structure but its finish, which takes a trained model."""
    return Structure(
        kind=page_kind(title, document, wiki),
        words=len(document.words),
        prose_words=document.prose_words,
        lead_words=sum(s.word_count for s in document.sentences if not s.section),
        sections=sum(section.role is SectionRole.BODY for section in document.sections[1:]),
        images=len(document.images),
        links=len(set(document.links)),
        footnotes=document.footnotes,
        sources=len(document.citations),
    )
