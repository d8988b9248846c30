"""Finds the flaws that one article shows by itself."""

from collections import Counter
from collections.abc import Iterable, Iterator

from bot.analysis.citations.model import CitationChecks
from bot.analysis.facts.model import Support
from bot.analysis.flaws.article import KEPT_PER_KIND, Article, word_count
from bot.analysis.flaws.authorship import summarise_authorship
from bot.analysis.flaws.citations import (
    bare_url_flaws,
    conflict_flaws,
    dead_link_flaws,
    unverified_flaws,
)
from bot.analysis.flaws.living import is_living_person
from bot.analysis.flaws.model import Findings, Flaw, Shape
from bot.analysis.flaws.sourcing import sourcing_flaw
from bot.analysis.flaws.uncited import uncited_flaws
from bot.analysis.flaws.wording import promotional_flaws, quotation_flaws
from bot.analysis.history.model import Attribution
from bot.analysis.quality.model import PageKind, Structure
from bot.analysis.text.model import Document
from bot.common.records import WikiInfo


def examine(
    title: str,
    document: Document,
    structure: Structure,
    wiki: WikiInfo,
    support: Support | None,
    checks: CitationChecks,
    attribution: Attribution | None,
    page_id: int | None = None,
) -> Findings:
    article = Article(title, document, wiki, attribution, page_id)
    return Findings(
        identity=article.identity,
        kind=structure.kind,
        living_person=is_living_person(article),
        shape=Shape(
            sum(map(word_count, document.sentences)),
            sum(word_count(sentence) for sentence in document.sentences if not sentence.section),
            structure.sections,
            structure.images or (None if _may_fetch_an_image(article) else 0),
            structure.links,
            _is_a_concept(article),
        ),
        flaws=_strongest(find_flaws(article, structure.kind, support, checks)),
        tagged_kinds=tuple(sorted(article.bannered.get(0, ()))),
        authorship=summarise_authorship(article),
    )


def find_flaws(
    article: Article, kind: PageKind, support: Support | None, checks: CitationChecks
) -> Iterator[Flaw]:
    """All of them, before any cap."""
    if kind is PageKind.DISAMBIGUATION:
        return
    # A list may rest on the sources of the articles that it links.
    if kind is PageKind.ARTICLE and (flaw := sourcing_flaw(article)):
        yield flaw
    quotations = list(quotation_flaws(article))
    yield from quotations
    quoting = {flaw.passage for flaw in quotations}
    yield from (flaw for flaw in uncited_flaws(article, support) if flaw.passage not in quoting)
    yield from unverified_flaws(article, checks)
    yield from conflict_flaws(article, support)
    yield from dead_link_flaws(article, checks)
    yield from bare_url_flaws(article)
    yield from promotional_flaws(article)


def _may_fetch_an_image(article: Article) -> bool:
    """Outside English most infoboxes take their picture from Wikidata, under any name."""
    document = article.document
    if article.wiki.is_english:
        return any("wikidata" in template.name.lower() for template in document.templates)
    opening = document.sentences[0].start if document.sentences else 0
    return "{{" in document.wikitext[:opening]


def _is_a_concept(article: Article) -> bool:
    """Its title is a common noun, and it has no infobox as a species or a device would."""
    document = article.document
    if any("box" in template.name for template in document.templates if not template.section):
        return False
    noun = article.title.partition(" (")[0].lower()
    return article.wiki.is_english and any(noun in s.text for s in document.sentences)


def _strongest(flaws: Iterable[Flaw]) -> tuple[Flaw, ...]:
    """A few new and a few tagged flaws of each kind, so that what is kept stays small."""
    kept: dict[str, Flaw] = {}
    counts: Counter[tuple[str, bool]] = Counter()
    for flaw in sorted(flaws, key=lambda flaw: -flaw.confidence):
        if flaw.key not in kept and counts[flaw.kind, flaw.tagged] < KEPT_PER_KIND:
            counts[flaw.kind, flaw.tagged] += 1
            kept[flaw.key] = flaw
    return tuple(kept.values())
