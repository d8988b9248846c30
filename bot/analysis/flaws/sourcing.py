"""Flaws in the sourcing of a whole article: no references, too few, or one source."""

import re
from collections.abc import Iterator
from dataclasses import replace
from heapq import nlargest
from operator import itemgetter

from bot.analysis.flaws.article import Article, article_flaw, words_in
from bot.analysis.flaws.coverage import bare_paragraphs, features, measure_coverage
from bot.analysis.flaws.model import Flaw
from bot.analysis.flaws.unseen_sources import (
    has_unread_references,
    may_have_more_sources,
    may_name_a_source,
)
from bot.analysis.flaws.upkeep import measure_upkeep
from bot.analysis.logistic import Logistic, load_logistic
from bot.analysis.quality.model import PageKind
from bot.analysis.text.plurals import counted

MODEL = "under-sourced"
THRESHOLD = 0.16  # see the table that scripts/train_flaws.py prints
_FEWEST_SCORED_WORDS = 15  # twice that outside English, where stop words may be scored
_FEWEST_BARE_WORDS = 60
_SUBSTANTIAL_WORDS = 200
_BIBLIOGRAPHY = 3  # with so many general references, what is missing is footnotes, not sources
_AMPLY_SOURCED = 50  # words to a source
_CALENDAR_TITLE = re.compile(r"(?:[^\W\d]+ )?\d{1,4}\.?(?: [^\W\d]+){0,2}")
_INDEX_TITLE = re.compile(r"(?:Lists|Index|Outline) of ")
_FEWEST_ENTRIES = 5
_PARAGRAPHS_NAMED = 3


def sourcing_flaws(article: Article) -> Iterator[Flaw]:
    if flaw := sourcing_flaw(article):
        yield flaw


def sourcing_flaw(
    article: Article, model: Logistic | None = None, threshold: float = THRESHOLD
) -> Flaw | None:
    """The gravest of the three flaws that applies. Training passes the model of each fold."""
    document, english = article.document, article.wiki.is_english
    if not _needs_sources(article):
        return None
    sources = len(document.citations)
    if not (sources or document.footnotes or may_name_a_source(document, english)):
        evidence = "No footnote, general reference or external link was found."
        return article_flaw(article.identity, "no-references", 0.95, evidence)
    if article.kind is PageKind.LIST:  # its entries may rest on the articles that they link
        return None
    if sources > 1 and document.prose_words < sources * _AMPLY_SOURCED:
        return None
    coverage = measure_coverage(article)
    substantial = coverage.words >= _SUBSTANTIAL_WORDS
    if sources == 1 and substantial and not may_have_more_sources(document, english):
        evidence = f"One source is named for {counted(document.prose_words, 'word')}."
        return article_flaw(article.identity, "one-source", 0.8, evidence)
    if not english or coverage.bare_words < max(_FEWEST_BARE_WORDS, coverage.body_words / 3):
        return None
    general = sum(not citation.inline for citation in document.citations)
    if general >= _BIBLIOGRAPHY or has_unread_references(document):
        return None
    if coverage.words < sources * _AMPLY_SOURCED:
        return None
    probability = (model or load_logistic(MODEL)).probability(features(article, coverage))
    if probability < threshold or not (upkeep := measure_upkeep(article)).uncited_paragraphs:
        return None
    evidence = (
        f"{counted(sources, 'source')} for {counted(document.prose_words, 'word')}; "
        f"{upkeep.uncited_share:.0%} of the body is uncited, in {upkeep.uncited_paragraphs:,} of "
        f"{counted(upkeep.paragraphs, 'paragraph')}."
    )
    # Few of the articles that deserve the tag carry it, so the probability itself is too modest.
    confidence = probability / (probability + threshold / 2)
    flaw = article_flaw(article.identity, "few-references", confidence, evidence)
    return _with_paragraphs_to_start(flaw, article)


def _needs_sources(article: Article) -> bool:
    document, english = article.document, article.wiki.is_english
    # The page of a day or a year is an index, whose entries rest on the articles that they link.
    if _INDEX_TITLE.match(article.title) or (
        not english and _CALENDAR_TITLE.fullmatch(article.title)
    ):
        return False
    if article.kind is PageKind.LIST and len(document.links) >= _FEWEST_ENTRIES:
        return True  # its words may all be in tables
    return len(document.words) >= _FEWEST_SCORED_WORDS * (1 if english else 2)


def _with_paragraphs_to_start(flaw: Flaw, article: Article) -> Flaw:
    """The longest uncited ones are named in reading order, with their headings as excerpts."""
    sized = [(words_in(paragraph), paragraph[0]) for paragraph in bare_paragraphs(article)]
    longest = sorted(nlargest(_PARAGRAPHS_NAMED, sized, itemgetter(0)), key=lambda p: p[1].start)
    places, sections = article.places, article.document.sections
    spots = tuple(
        (s.section, f"{places.paragraph(s)}{places.landmark(s.start)} ({counted(words, 'word')})")
        for words, s in longest
    )
    named = "; ".join(f"{places.section_name(number)}, {place}" for number, place in spots)
    headings = tuple(sections[number].title for number, _ in spots if number)
    return replace(flaw, place=f"start with {named}", spots=spots, excerpts=headings)
