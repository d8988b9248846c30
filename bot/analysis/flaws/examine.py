"""Finds the flaws that one article shows by itself.

>>> from bot.analysis.text.parse import parse
>>> wiki = WikiInfo("example")
>>> text = "Tessmark is a port.<ref>https://example.org/tessmark</ref>"
>>> [flaw.evidence for flaw in find_flaws(Article("Tessmark", parse(text, wiki), wiki))]
['1 bare URL among 1 source.']
"""

from collections.abc import Iterator, Sequence

from bot.analysis.citations.model import CitationChecks
from bot.analysis.facts.model import Support
from bot.analysis.flaws.article import Article
from bot.analysis.flaws.authorship import summarise_authorship
from bot.analysis.flaws.broken import broken_citation_flaws
from bot.analysis.flaws.checked import conflict_flaws, unverified_flaws
from bot.analysis.flaws.citations import bare_url_flaws, dead_link_flaws
from bot.analysis.flaws.living import is_living_person, stated_living
from bot.analysis.flaws.model import Findings, Flaw, Shape
from bot.analysis.flaws.outdated import outdated_flaws
from bot.analysis.flaws.source_lists import SourceList
from bot.analysis.flaws.sourcing import sourcing_flaws
from bot.analysis.flaws.tagged import tag_flaws
from bot.analysis.flaws.uncited import count_uncited_sentences, uncited_flaws
from bot.analysis.flaws.unreliable import unreliable_flaws
from bot.analysis.flaws.upkeep import measure_upkeep
from bot.analysis.flaws.wording import promotional_flaws
from bot.analysis.history.model import Attribution
from bot.analysis.quality.model import PageKind, Structure
from bot.analysis.text.model import Document
from bot.common.records import WikiInfo

FINDERS = (
    sourcing_flaws,
    uncited_flaws,
    unverified_flaws,
    conflict_flaws,
    dead_link_flaws,
    bare_url_flaws,
    broken_citation_flaws,
    unreliable_flaws,
    outdated_flaws,
    promotional_flaws,
    tag_flaws,
)


def examine(
    title: str,
    document: Document,
    structure: Structure,
    wiki: WikiInfo,
    support: Support | None,
    checks: CitationChecks,
    attribution: Attribution | None,
    page_id: int | None = None,
    source_lists: Sequence[SourceList] = (),
) -> Findings:
    article = Article(
        title, document, wiki, attribution, page_id, structure.kind, support, checks, source_lists
    )
    return Findings(
        identity=article.identity,
        kind=structure.kind,
        living_person=is_living_person(article),
        shape=Shape(
            document.prose_words,
            structure.lead_words,
            structure.sections,
            structure.images or (None if _may_fetch_an_image(article) else 0),
            structure.links,
            not document.unread_sections,
            _is_a_concept(article),
        ),
        flaws=tuple(find_flaws(article)),
        tagged_kinds=tuple(sorted(article.bannered.get(0, ()))),
        authorship=summarise_authorship(article),
        upkeep=measure_upkeep(article),
        living_is_a_guess=stated_living(article) is None,
        uncited_sentences=count_uncited_sentences(document),
    )


def find_flaws(article: Article) -> Iterator[Flaw]:
    if article.kind is not PageKind.DISAMBIGUATION:
        for finder in FINDERS:
            yield from finder(article)


def _may_fetch_an_image(article: Article) -> bool:
    """Outside English most infoboxes take their picture from Wikidata, under any name."""
    document = article.document
    if article.wiki.is_english:
        return any("wikidata" in template.name.lower() for template in document.templates)
    opening = document.sentences[0].start if document.sentences else 0
    return "{{" in document.wikitext[:opening]


def _is_a_concept(article: Article) -> bool:
    """Whether the title is a common noun, with no infobox as a species or a device would have."""
    document = article.document
    if any("box" in template.name for template in document.templates if not template.section):
        return False
    noun = article.title.partition(" (")[0].lower()
    return article.wiki.is_english and any(noun in s.text for s in document.sentences)
