"""Flaws in an article's citations: dead links and bare URLs."""

from collections.abc import Iterator
from dataclasses import replace

from bot.analysis.flaws.article import Article, article_flaw, passage_flaw
from bot.analysis.flaws.model import Flaw
from bot.analysis.text.plurals import counted


def dead_link_flaws(article: Article) -> Iterator[Flaw]:
    document = article.document
    gone = set(article.checks.dead_urls)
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
            flaw = passage_flaw(article, "dead-link", citing[number], 0.9, evidence)
        else:
            flaw = article_flaw(article.identity, "dead-link", 0.9, evidence, url)
        yield replace(flaw, url=url, tagged=citation.marked_dead)


def bare_url_flaws(article: Article) -> Iterator[Flaw]:
    citations = article.document.citations
    if bare := [c.url for c in citations if c.url and c.bare and not c.marked_dead]:
        evidence = f"{counted(len(bare), 'bare URL')} among {counted(len(citations), 'source')}."
        confidence = len(bare) / (len(bare) + 0.5)
        flaw = article_flaw(article.identity, "bare-url", confidence, evidence, bare[0])
        # {{Bare URL inline}}, {{Bare URL PDF}} and the like each mark one citation.
        marked = sum(t.name.lower().startswith("bare url ") for t in article.document.templates)
        yield replace(flaw, url=bare[0], tagged=marked >= len(bare))
