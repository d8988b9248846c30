"""Finds the flaws that one article shows by itself."""

from bot.claims.model import CitationChecks
from bot.facts.model import Support
from bot.flaws.article import KEPT_PER_KIND, Article, passage_flaw
from bot.flaws.model import Findings, Shape
from bot.history.model import Attribution
from bot.quality.structure import Structure
from bot.records import WikiInfo
from bot.text.model import Document


def examine(
    title: str,
    document: Document,
    structure: Structure,
    wiki: WikiInfo,
    support: Support | None,
    checks: CitationChecks,
    attribution: Attribution | None,
) -> Findings:
    article = Article(title, document, wiki, attribution)
    unsupported = {
        checked.fact.sentence
        for checked in (support.facts if support else ())
        if checked.checkable and not checked.evidence
    }
    flaws = [
        passage_flaw(article, "unsupported-fact", sentence, 0.6, "No source confirms it.")
        if number in unsupported
        else passage_flaw(article, "uncited-passage", sentence, 0.5, "No citation covers it.")
        for number, sentence in enumerate(document.sentences)
        if sentence.section and not sentence.citations and not sentence.in_list
    ]
    flaws.sort(key=lambda flaw: -flaw.confidence)
    return Findings(
        title=title,
        kind=structure.kind,
        living_person="Living people" in document.categories,
        shape=Shape(len(document.words), 0, len(document.sections), len(document.images), 0),
        flaws=tuple(flaws[:KEPT_PER_KIND]),
        tagged_kinds=tuple(sorted(article.bannered.get(0, ()))),
        authorship=None,
    )
