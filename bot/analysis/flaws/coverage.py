"""How much of an article's prose its citations cover, and the inputs of the model of sourcing."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import log1p, sqrt

from bot.analysis.flaws.article import Article, words_in
from bot.analysis.flaws.need import heading_terms
from bot.analysis.logistic import Features
from bot.analysis.text.model import SectionRole, Sentence

_TERMS_READ = 300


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
    def words(paragraphs: Iterable[Iterable[Sentence]]) -> int:
        return sum(map(words_in, paragraphs))

    prose, bare = _prose(article), bare_paragraphs(article)
    lead_words = words(paragraph for paragraph in prose if not paragraph[0].section)
    return CitationCoverage(
        words=words(prose),
        lead_words=lead_words,
        paragraphs=len(prose),
        covered_words=words(filter(_is_covered, paragraph) for paragraph in prose),
        body_words=words(prose) - lead_words or lead_words,
        bare_paragraphs=len(bare),
        bare_words=words(bare),
    )


def _prose(article: Article) -> list[list[Sentence]]:
    return [
        sentences
        for _, sentences in article.paragraphs
        if not sentences[0].in_list and sentences[0].section not in article.self_sourced
    ]


def bare_paragraphs(article: Article) -> list[list[Sentence]]:
    prose = _prose(article)
    body = [paragraph for paragraph in prose if paragraph[0].section] or prose
    return [paragraph for paragraph in body if not any(map(_is_covered, paragraph))]


def _is_covered(sentence: Sentence) -> bool:
    return bool(sentence.citations) or sentence.may_be_cited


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
