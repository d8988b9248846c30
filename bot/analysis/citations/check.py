"""Each sentence of an article against the pages that it cites."""

from collections.abc import Mapping
from dataclasses import fields, replace
from functools import lru_cache

from bot.analysis.citations.claim import read_claim
from bot.analysis.citations.doubts import COPY_OF_WIKIPEDIA, NEEDS_SCRIPTS
from bot.analysis.citations.judge import CitedSource, judge, open_source
from bot.analysis.citations.links import addresses
from bot.analysis.citations.model import CitationChecks, SentenceCheck, SourcePage
from bot.analysis.citations.search import Search
from bot.analysis.text.model import Citation, Document
from bot.common.records import WikiInfo

_NOT_READ = SourcePage(problem="the page has not been read yet")
_OFFLINE = SourcePage(problem="one of its sources is not online")
_HAS_A_GAP = SourcePage(problem="part of the sentence is in a template that could not be read")
_TOO_MANY = SourcePage(problem="the sentence cites too many pages to read them all")
_MOST_CITATIONS = 8
_SOURCES_KEPT_OPEN = 6
_LONG_SENTENCE = 80
_SENTENCES_SAMPLED = 40
_COPIED_SENTENCES = 3
_TELLING_TITLE = 3  # terms
_MOST = 0.5


def check_citations(
    title: str, document: Document, pages: Mapping[str, SourcePage], wiki: WikiInfo
) -> CitationChecks:
    """One check for each sentence that cites a URL. `pages` holds those visited so far."""
    cited = [addresses(citation) for citation in document.citations]
    dead = tuple(dict.fromkeys(u[0] for u in cited if u and pages.get(u[0], _NOT_READ).dead))
    if not wiki.is_english:
        return CitationChecks(dead_urls=dead)

    @lru_cache(_SOURCES_KEPT_OPEN)
    def source_at(url: str | None) -> CitedSource:
        page = _OFFLINE if url is None else pages.get(url, _NOT_READ)
        if page.text and _copies_article(page, url, document, cited):
            page = SourcePage(problem=COPY_OF_WIKIPEDIA)
        return open_source(page, url)

    @lru_cache(_SOURCES_KEPT_OPEN)
    def sources_of(number: int) -> list[CitedSource]:
        citation = document.citations[number]
        *originals, last = map(source_at, cited[number] or [None])
        problem = last.problem or _not_the_work(last, citation, title)
        last = replace(last, problem=problem, cited_in=citation.accessed or citation.year)
        # The original may have changed since it was cited, so only the archived copy can fault.
        return [*(replace(each, problem=None, superseded=True) for each in originals), last]

    checks = []
    # Sentences that cite the same page come together, so that few pages are open at once.
    for index, sentence in sorted(enumerate(document.sentences), key=lambda s: s[1].citations):
        citations = {cited[number]: number for number in sentence.citations}
        if any(citations):
            numbers = list(citations.values())
            sources = [each for number in numbers[:_MOST_CITATIONS] for each in sources_of(number)]
            if sentence.has_gap or len(numbers) > _MOST_CITATIONS:
                sources.append(open_source(_HAS_A_GAP if sentence.has_gap else _TOO_MANY))
            found = judge(title, sentence.text, sources)
            checks.append(SentenceCheck(index, *(getattr(found, f.name) for f in fields(found))))
    return CitationChecks(tuple(sorted(checks, key=lambda check: check.sentence)), dead)


def _not_the_work(source: CitedSource, citation: Citation, title: str) -> str | None:
    """Why a page that was read may not be the one that the editor saw."""
    if citation.marked_dead and not citation.archive_url:
        return "the citation marks the link as dead"
    if citation.partly_linked:
        return "the link may show only part of what is cited"
    if "#!" in (source.url or "") or "#/" in (source.url or ""):
        return NEEDS_SCRIPTS
    cited_title, subject = read_claim("", citation.label), read_claim("", title)
    if citation.bare or citation.label == citation.url or len(cited_title.terms) < _TELLING_TITLE:
        return None
    # No list of phrases covers every parked domain, error page and reused address.
    names = (claim for claim in (cited_title, subject) if claim.terms)
    if all(Search(name, source.passages).coverage < _MOST for name in names):
        return "the page has neither the cited title nor the article's subject"
    return None


def _copies_article(
    page: SourcePage, url: str | None, document: Document, cited: list[tuple[str, ...]]
) -> bool:
    """Whether the page repeats, word for word, sentences that the article took from elsewhere."""
    others = [
        sentence.text
        for sentence in document.sentences
        if len(sentence.text) >= _LONG_SENTENCE
        and not sentence.in_quote
        and not any(url in cited[number] for number in sentence.citations)
    ]
    sample = others[:: len(others) // _SENTENCES_SAMPLED + 1]
    return sum(text in page.text for text in sample) >= _COPIED_SENTENCES
