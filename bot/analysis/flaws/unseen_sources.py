"""Signs that an article has sources which the parser does not count as citations."""

import re

from bot.analysis.flaws.article import words_in
from bot.analysis.flaws.lists import whole_names
from bot.analysis.text.model import Document, SectionRole

_READING_LIST = whole_names("headings/reading-lists.txt")
_SOURCE_NOTICE = whole_names("templates/source-notices.txt")
# A heading, and then a bullet or plain text where an empty section has only templates.
_FILLED_SECTION = re.compile(r"[^\n]*\n\s*+(?:\{\{[^{}]*\}\}\s*+)*+[*#\w'\"]")
_YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d\b")
_SHORT_APPENDIX = 50  # words


def may_name_a_source(document: Document, english: bool) -> bool:
    """Whether the text names a source in a way that the parser does not count as a citation."""
    text = document.wikitext
    if "://" in text or may_have_more_sources(document, english):
        return True
    if any(_SOURCE_NOTICE.match(template.name) for template in document.templates):
        return True
    references = (
        section for section in document.sections if section.role is SectionRole.REFERENCES
    )
    return any(_FILLED_SECTION.match(text, section.start) for section in references)


def may_have_more_sources(document: Document, english: bool) -> bool:
    return document.may_cite or _has_reading_list(document, english)


def has_unread_references(document: Document) -> bool:
    roles = (document.sections[number].role for number in document.unread_sections)
    return SectionRole.REFERENCES in roles


def _has_reading_list(document: Document, english: bool) -> bool:
    """Whether links or books are listed, which may be what the text was written from."""
    if not english and _looks_like_a_reading_list(document):
        return True
    return any(
        section.role in (SectionRole.EXTERNAL_LINKS, SectionRole.FURTHER_READING)
        or _READING_LIST.match(section.title)
        for section in document.sections
    )


def _looks_like_a_reading_list(document: Document) -> bool:
    """Whether links, dated items or a dated closing note stand under a heading unknown to us."""
    cited = sum(bool(c.url) + bool(c.archive_url) for c in document.citations)
    closing = [s for s in document.sentences if 0 < s.section == len(document.sections) - 1]
    note = closing if words_in(closing) < _SHORT_APPENDIX else []
    items = [sentence for sentence in document.sentences if sentence.in_list]
    return document.wikitext.count("://") > cited or any(_YEAR.search(s.text) for s in items + note)
