"""Sentences that disagree with the page that they cite, or with Wikidata."""

from collections.abc import Iterator
from dataclasses import replace

from bot.analysis.citations.links import addresses
from bot.analysis.citations.model import Difference, SentenceCheck, Verdict
from bot.analysis.facts.model import WIKIDATA, Conflict
from bot.analysis.flaws.article import Article, passage_flaw
from bot.analysis.flaws.model import Flaw
from bot.analysis.flaws.paste import citation_to_paste
from bot.analysis.text.excerpts import QUOTE_LIMIT
from bot.analysis.text.model import Sentence

_SURE, _LESS_SURE = 0.85, 0.6
_LEAD_IN = 100  # characters quoted before a figure, if its sentence is too long to quote whole


def unverified_flaws(article: Article) -> Iterator[Flaw]:
    for check in article.checks.sentences:
        sentence = article.document.sentences[check.sentence]
        if check.difference and check.verdict is Verdict.DIFFERS:
            yield _differing(article, sentence, check, check.difference)
        # That a later footnote is meant to cover a sentence is only our guess.
        elif check.verdict is Verdict.NOT_FOUND and sentence.own_reference:
            yield _not_found(article, sentence, check)


def conflict_flaws(article: Article) -> Iterator[Flaw]:
    for conflict in article.support.conflicts if article.support else ():
        if conflict.evidence.source == WIKIDATA:
            yield from conflict_flaw(article, "wikidata-conflict", conflict)


def conflict_flaw(article: Article, kind: str, conflict: Conflict) -> Iterator[Flaw]:
    sentence, theirs = article.document.sentences[conflict.sentence], conflict.evidence
    if not sentence.has_gap:
        difference = conflict.difference
        bare = _both_values(_unvalued(difference), theirs.source)
        # Figures are made of a few known words, so they can stand in our own. Names cannot.
        evidence = _both_values(difference, theirs.source) if conflict.of_figures else bare
        quoted = _around(theirs.statement, difference.in_source)
        confidence = _LESS_SURE if difference.outdated else _SURE
        flaw = passage_flaw(article, kind, sentence, confidence, evidence, quoted)
        yield replace(flaw, bare_evidence=bare, citation=citation_to_paste(theirs.reference))


def _differing(
    article: Article, sentence: Sentence, check: SentenceCheck, difference: Difference
) -> Flaw:
    page = _cited_page(article, sentence, check.url)
    page = page[0].lower() + page[1:]
    evidence, bare = (_both_values(each, page) for each in (difference, _unvalued(difference)))
    plain = sentence.own_reference and not difference.outdated
    confidence = _SURE if plain else _LESS_SURE
    quoted = _around(check.passage, difference.in_source)
    flaw = passage_flaw(article, "differs-from-source", sentence, confidence, evidence, quoted)
    # The tag for a failed check would be unfair to a sentence that was right when it was written.
    return replace(
        flaw,
        bare_evidence=bare,
        url=check.url or "",
        template="Update inline" * difference.outdated,
    )


def _not_found(article: Article, sentence: Sentence, check: SentenceCheck) -> Flaw:
    read = f"{_cited_page(article, sentence, None)} was read, and"
    evidence = bare = f"{read} does not say this."
    lacking, nearest = [word for word in check.missing if word in sentence.text], ""
    if check.difference:
        bare = f"{read} lacks one of its figures."
        evidence, nearest = f"{read} does not have {check.difference.in_article}.", check.passage
    elif lacking:
        evidence += " It lacks these words."
    confidence = 0.8 * (1 - (check.score or 0.0))
    flaw = passage_flaw(
        article, "not-in-source", sentence, confidence, evidence, nearest, excerpts=lacking
    )
    return replace(flaw, bare_evidence=bare, url=check.url or "")


def _unvalued(difference: Difference) -> Difference:
    """What can be said of a difference where nothing may be quoted."""
    return replace(difference, in_article="one thing", in_source="another", by_dateline=False)


def _both_values(difference: Difference, source: str) -> str:
    ours, theirs = difference.in_article, difference.in_source
    if difference.outdated:
        return f"This may need updating. The article says {ours}; {source} now says {theirs}."
    if difference.by_dateline:
        return f"The article says {ours}; {source} is dated {theirs}."
    return f"The article says {ours}; {source} says {theirs}."


def _cited_page(article: Article, sentence: Sentence, url: str | None) -> str:
    """Which footnote is meant: of those that cover the sentence, the one with this address."""
    citations = article.document.citations
    cited = (n for n in sentence.citations if url is None or url in addresses(citations[n]))
    marks = [mark for mark in article.places.marks_citing(cited) if mark.start >= sentence.start]
    alone = url is not None or len(sentence.citations) == 1
    if marks and marks[0].label and alone:
        return f"The page cited in footnote {marks[0].label}"
    return "The cited page" if alone else "Each cited page"


def _around(sentence: str, value: str) -> str:
    """A sentence from a little before a value, if the value would otherwise be cut off."""
    end = sentence.find(value) + len(value)
    if len(sentence) <= QUOTE_LIMIT or end < QUOTE_LIMIT - _LEAD_IN / 2:
        return sentence
    return "…" + sentence[end - len(value) - _LEAD_IN :].partition(" ")[2]
