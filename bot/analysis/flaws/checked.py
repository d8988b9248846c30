"""Sentences that disagree with the page that they cite, or with Wikidata."""

from collections.abc import Iterator

from bot.analysis.citations.model import Verdict
from bot.analysis.flaws.article import Article, passage_flaw
from bot.analysis.flaws.model import Flaw


def unverified_flaws(article: Article) -> Iterator[Flaw]:
    for check in article.checks.sentences:
        sentence = article.document.sentences[check.sentence]
        # That a later footnote is meant to cover a sentence is only our guess.
        if check.verdict is Verdict.NOT_FOUND and sentence.own_reference:
            evidence = "The cited page was read, and no passage in it says this."
            quoted = " — ".join(filter(None, (check.detail, check.url, check.passage)))
            confidence = 0.8 * (1 - (check.score or 0.0))
            yield passage_flaw(article, "not-in-source", sentence, confidence, evidence, quoted)


def conflict_flaws(article: Article) -> Iterator[Flaw]:
    for conflict in article.support.conflicts if article.support else ():
        yield passage_flaw(
            article,
            "wikidata-conflict",
            article.document.sentences[conflict.sentence],
            0.8,
            "Wikidata gives another value, with a reference.",
            f"{conflict.matter}: {conflict.in_article} here, {conflict.in_source} in Wikidata",
        )
