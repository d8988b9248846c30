"""Flaws in the sourcing of a whole article: no references, too few, or one source."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import log1p, sqrt

from bot.analysis.flaws.article import Article, article_flaw, word_count
from bot.analysis.flaws.lists import whole_names
from bot.analysis.flaws.model import Flaw
from bot.analysis.flaws.need import heading_terms
from bot.analysis.logistic import Features, Logistic, load_logistic
from bot.analysis.quality.model import PageKind
from bot.analysis.text.model import Document, SectionRole
from bot.analysis.text.plurals import counted

MODEL = "under-sourced"
THRESHOLD = 0.16  # see the table that scripts/train_flaws.py prints
_FEWEST_SCORED_WORDS = 15  # twice that outside English, where stop words may be scored
_FEWEST_BARE_WORDS = 60
_SUBSTANTIAL_WORDS = 200
_BIBLIOGRAPHY = 3  # with so many general references, what is missing is footnotes, not sources
_AMPLY_SOURCED = 50  # words to a source
_TERMS_READ = 300
_READING_LIST = whole_names("headings/reading-lists.txt")
_SOURCE_NOTICE = whole_names("templates/source-notices.txt")
# A heading, and then a bullet or plain text where an empty section has only templates.
_FILLED_SECTION = re.compile(r"[^\n]*\n\s*+(?:\{\{[^{}]*\}\}\s*+)*+[*#\w'\"]")
_YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d\b")
_CALENDAR_TITLE = re.compile(r"(?:[^\W\d]+ )?\d{1,4}\.?(?: [^\W\d]+){0,2}")
_SHORT_APPENDIX = 50  # words


@dataclass(frozen=True, slots=True)
class CitationCoverage:
    """Words of running prose: lists and plot summaries are left out."""

    words: int
    lead_words: int
    paragraphs: int
    covered_words: int
    body_words: int  # the lead's, where there is nothing else
    bare_paragraphs: int  # of the body, with no reference at all
    bare_words: int


def measure_coverage(article: Article) -> CitationCoverage:
    rows = [
        (
            sentences[0].section,
            sum(map(word_count, sentences)),
            sum(word_count(sentence) for sentence in sentences if sentence.citations),
        )
        for _, sentences in article.paragraphs
        if not sentences[0].in_list and sentences[0].section not in article.self_sourced
    ]
    body = [row for row in rows if row[0]] or rows
    bare = [words for _, words, covered in body if not covered]
    return CitationCoverage(
        words=sum(words for _, words, _ in rows),
        lead_words=sum(words for section, words, _ in rows if not section),
        paragraphs=len(rows),
        covered_words=sum(covered for _, _, covered in rows),
        body_words=sum(words for _, words, _ in body),
        bare_paragraphs=len(bare),
        bare_words=sum(bare),
    )


def sourcing_flaws(article: Article) -> Iterator[Flaw]:
    # A list may rest on the sources of the articles that it links.
    if article.kind is PageKind.ARTICLE and (flaw := sourcing_flaw(article)):
        yield flaw


def sourcing_flaw(
    article: Article, model: Logistic | None = None, threshold: float = THRESHOLD
) -> Flaw | None:
    """The gravest of the three flaws that applies. Training passes the model of each fold."""
    document, english = article.document, article.wiki.is_english
    if len(document.words) < _FEWEST_SCORED_WORDS * (1 if english else 2):
        return None
    # The page of a day or a year is an index, whose entries rest on the articles that they link.
    if not english and _CALENDAR_TITLE.fullmatch(article.title):
        return None
    sources = len(document.citations)
    if not (sources or document.footnotes or _may_name_a_source(document, english)):
        evidence = "No footnote, general reference or external link was found."
        return article_flaw(article.identity, "no-references", 0.95, evidence)
    coverage = measure_coverage(article)
    substantial = coverage.words >= _SUBSTANTIAL_WORDS
    if sources == 1 and substantial and not _has_reading_list(document, english):
        evidence = f"One source is named for {counted(coverage.words, 'word')} of prose."
        return article_flaw(article.identity, "one-source", 0.8, evidence)
    if not english or coverage.bare_words < max(_FEWEST_BARE_WORDS, coverage.body_words / 3):
        return None
    general = sum(not citation.inline for citation in document.citations)
    if general >= _BIBLIOGRAPHY or coverage.words < sources * _AMPLY_SOURCED:
        return None
    probability = (model or load_logistic(MODEL)).probability(features(article, coverage))
    if probability < threshold:
        return None
    evidence = (
        f"{counted(sources, 'source')} for {counted(coverage.words, 'word')} of prose; "
        f"{counted(coverage.bare_paragraphs, 'paragraph')} with no citation "
        f"({coverage.bare_words / coverage.body_words:.0%} of the body)."
    )
    # Few of the articles that deserve the tag carry it, so the probability itself is too modest.
    confidence = probability / (probability + threshold / 2)
    return article_flaw(article.identity, "few-references", confidence, evidence)


def features(article: Article, coverage: CitationCoverage) -> Features:
    """The model's inputs. No template is read, so no cleanup tag or class can leak in."""
    document = article.document
    sources = len(document.citations)
    inline = sum(citation.inline for citation in document.citations)
    online = sum(bool(citation.url) for citation in document.citations)
    addresses = document.wikitext.count("://")
    roles = {section.role for section in document.sections}
    hundreds = (len(document.words) + 1) / 100
    words = coverage.words + 1
    measures = {
        "words": log1p(coverage.words),
        "scored words": log1p(len(document.words)),
        "lead words": log1p(coverage.lead_words),
        "lead share": coverage.lead_words / words,
        "paragraph length": log1p(words / (coverage.paragraphs + 1)),
        "covered share": coverage.covered_words / words,
        "uncovered words": log1p((coverage.words - coverage.covered_words) / 100),
        "bare share": sqrt(coverage.bare_words / (coverage.body_words + 1)),
        "bare paragraphs": log1p(coverage.bare_paragraphs),
        "no source": not sources,
        "no footnote": not document.footnotes,
        "no address": not addresses,
        "sources": log1p(sources),
        "general references": log1p(sources - inline),
        "footnote density": log1p(document.footnotes / hundreds),
        "source density": log1p(sources / hundreds),
        "online share": online / (sources + 1),
        "bare URL share": sum(citation.bare for citation in document.citations) / (sources + 1),
        "other addresses": log1p(max(addresses - online, 0)),
        "references section": SectionRole.REFERENCES in roles,
        "external links section": SectionRole.EXTERNAL_LINKS in roles,
        "link density": log1p(len(document.links) / hundreds),
        "images": log1p(len(document.images)),
        "categories": log1p(len(document.categories)),
        "sections": log1p(len(document.sections)),
        "tables": log1p(document.wikitext.count("{|")),
        "markup": log1p(len(document.wikitext) / hundreds / 100),
    }
    terms = set(map(str.lower, filter(str.isalpha, document.words[:_TERMS_READ])))
    terms.update(heading_terms(" ".join(section.title for section in document.sections)))
    return Features(measures, terms, 1 / sqrt(len(terms) + 1))


def _may_name_a_source(document: Document, english: bool) -> bool:
    """Whether the text names a source in a way that the parser does not count as a citation."""
    text = document.wikitext
    if "://" in text or _has_reading_list(document, english):
        return True
    if any(_SOURCE_NOTICE.match(template.name) for template in document.templates):
        return True
    references = (
        section for section in document.sections if section.role is SectionRole.REFERENCES
    )
    return any(_FILLED_SECTION.match(text, section.start) for section in references)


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
    note = closing if sum(map(word_count, closing)) < _SHORT_APPENDIX else []
    items = [sentence for sentence in document.sentences if sentence.in_list]
    return document.wikitext.count("://") > cited or any(_YEAR.search(s.text) for s in items + note)
