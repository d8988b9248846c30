"""Flaws in what an article cites, and disagreements with it or with Wikidata."""

from collections.abc import Iterator
from dataclasses import replace

from bot.analysis.citations.model import CitationChecks, Verdict
from bot.analysis.facts.model import Support
from bot.analysis.flaws.article import Article, article_flaw, passage_flaw
from bot.analysis.flaws.model import Flaw
from bot.analysis.text.plurals import counted


def unverified_flaws(article: Article, checks: CitationChecks) -> Iterator[Flaw]:
    for check in checks.sentences:
        sentence = article.document.sentences[check.sentence]
        # That a later footnote is meant to cover a sentence is only our guess.
        if check.verdict is Verdict.NOT_FOUND and sentence.own_reference:
            evidence = "The cited page was read, and no passage in it says this."
            quoted = " — ".join(filter(None, (check.detail, check.url, check.passage)))
            confidence = 0.8 * (1 - (check.score or 0.0))
            yield passage_flaw(article, "not-in-source", sentence, confidence, evidence, quoted)


def conflict_flaws(article: Article, support: Support | None) -> Iterator[Flaw]:
    for conflict in support.conflicts if support else ():
        yield passage_flaw(
            article,
            "wikidata-conflict",
            article.document.sentences[conflict.sentence],
            0.8,
            "Wikidata gives another value, with a reference.",
            f"{conflict.matter}: {conflict.in_article} here, {conflict.in_source} in Wikidata",
        )


def dead_link_flaws(article: Article, checks: CitationChecks) -> Iterator[Flaw]:
    document = article.document
    gone = set(checks.dead_urls)
    dead = {
        number: citation
        for number, citation in enumerate(document.citations)
        if citation.url and not citation.archive_url
        if citation.marked_dead or citation.url in gone
    }
    if not dead:
        return
    citing = {n: s for s in reversed(document.sentences) if s.own_reference for n in s.citations}
    for number, citation in dead.items():
        url = citation.url or ""
        state = "is marked as dead" if citation.marked_dead else "is gone"
        evidence = f"The cited page {state}, and no archived copy is given."
        if number in citing:
            flaw = passage_flaw(article, "dead-link", citing[number], 0.9, evidence, url)
        else:
            flaw = article_flaw(article.identity, "dead-link", 0.9, evidence, url)
        yield replace(flaw, tagged=citation.marked_dead)


def bare_url_flaws(article: Article) -> Iterator[Flaw]:
    citations = article.document.citations
    if bare := [c.url for c in citations if c.url and c.bare and not c.marked_dead]:
        evidence = f"{counted(len(bare), 'bare URL')} among {counted(len(citations), 'source')}."
        confidence = len(bare) / (len(bare) + 0.5)
        flaw = article_flaw(article.identity, "bare-url", confidence, evidence, bare[0])
        # {{Bare URL inline}}, {{Bare URL PDF}} and the like each mark one citation.
        marked = sum(t.name.lower().startswith("bare url ") for t in article.document.templates)
        yield replace(flaw, tagged=marked >= len(bare))
