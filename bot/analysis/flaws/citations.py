"""Flaws in an article's citations: dead links and bare URLs."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import attrgetter

from bot.analysis.flaws.article import Article, article_flaw, at_footnotes, flaw_key, passage_flaw
from bot.analysis.flaws.model import Flaw
from bot.analysis.flaws.tagged import standing_for
from bot.analysis.flaws.tags import DEAD_LINK, CleanupTag
from bot.analysis.text.plurals import counted

_CITATION_LENGTH = 1000  # characters from an address to the tag that marks it


def dead_link_flaws(article: Article) -> Iterator[Flaw]:
    """One for each address that is dead, unless some citation of it has an archived copy."""
    document = article.document
    gone = set(article.checks.dead_urls) | {c.url for c in document.citations if c.marked_dead}
    gone -= {None, *(citation.url for citation in document.citations if citation.archive_url)}
    dead: dict[str, list[int]] = {}
    for number, citation in enumerate(document.citations):
        if citation.url and citation.url in gone:
            dead.setdefault(citation.url, []).append(number)
    if not dead:
        return
    citing = {n: s for s in reversed(document.sentences) if s.own_reference for n in s.citations}
    shared = Counter(citing.get(numbers[0]) for numbers in dead.values())
    tags = [tag for tag in article.tags if tag.name == DEAD_LINK]
    for url, numbers in dead.items():
        marked = any(document.citations[number].marked_dead for number in numbers)
        state = "is marked as dead" if marked else "is gone"
        evidence = f"The cited page {state}, and no archived copy is given."
        flaw = article_flaw(article.identity, "dead-link", 0.9, evidence, url)
        if sentences := [citing[number] for number in numbers if number in citing]:
            keys = (*article.keys("dead-link", sentences), flaw.key)
            # Two dead links on one sentence are told apart by their addresses.
            key, *other_keys = keys[::-1] if shared[sentences[0]] > 1 else keys
            flaw = passage_flaw(article, "dead-link", sentences[0], 0.9, evidence)
            flaw = replace(flaw, key=key, other_keys=tuple(other_keys))
        flaw = at_footnotes(flaw, article, article.places.marks_citing(numbers), url)
        tag = _tag_after(document.wikitext.find(url), tags) if marked else None
        yield replace(standing_for(flaw, tag) if tag else flaw, url=url, tagged=marked)


def _tag_after(offset: int, tags: Sequence[CleanupTag]) -> CleanupTag | None:
    index = bisect_left(tags, offset, key=attrgetter("start"))
    close = index < len(tags) and tags[index].start - offset < _CITATION_LENGTH
    return tags[index] if close else None


def bare_url_flaws(article: Article) -> Iterator[Flaw]:
    """One for all of them, since a tool fills them in together."""
    citations = article.document.citations
    bare = {n: c.url for n, c in enumerate(citations) if c.url and c.bare and not c.marked_dead}
    if not bare:
        return
    first, *others = bare.values()
    evidence = f"{counted(len(bare), 'bare URL')} among {counted(len(citations), 'source')}."
    flaw = article_flaw(
        article.identity, "bare-url", len(bare) / (len(bare) + 0.5), evidence, first
    )
    # {{Bare URL inline}}, {{Bare URL PDF}} and the like each mark one citation.
    marked = sum(t.name.lower().startswith("bare url ") for t in article.document.templates)
    yield replace(
        at_footnotes(flaw, article, article.places.marks_citing(bare), first),
        other_keys=tuple(flaw_key(article.identity, "bare-url", url) for url in others),
        url=first,
        tagged=marked >= len(bare),
    )
