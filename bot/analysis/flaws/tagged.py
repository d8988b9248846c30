"""The tasks that editors have already set with cleanup tags."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from bot.analysis.flaws.article import Article, article_flaw, in_section, passage_flaw
from bot.analysis.flaws.kinds import kinds_stated
from bot.analysis.flaws.model import Flaw
from bot.analysis.flaws.tags import DEAD_LINK, CleanupTag
from bot.analysis.language.dates import MONTHS
from bot.analysis.text.model import SectionRole, Sentence

KIND = "cleanup-tag"
_BANNER, _INLINE = 1.0, 0.7  # a banner speaks of more text


def tag_flaws(article: Article) -> Iterator[Flaw]:
    """One for each tag. Those of one name on one sentence, or in a section's tables, are one."""
    alike: dict[tuple[str, int, Sentence | None], list[CleanupTag]] = {}
    for tag in article.tags:
        if not _marks_a_dead_citation(article, tag):
            sentence = None if tag.banner else article.places.sentence_at(tag.start)
            alike.setdefault((tag.name or tag.written, tag.section, sentence), []).append(tag)
    for (name, _, sentence), tags in alike.items():
        first = min(tags, key=lambda tag: tag.date or "undated")
        evidence = _evidence(first, len(tags))
        if sentence:
            flaw = _on_a_sentence(article, name, sentence, evidence)
        else:
            subject = f"{name}\n{article.document.sections[first.section].anchor}"
            weight = _BANNER if first.banner else _INLINE
            flaw = article_flaw(article.identity, KIND, weight, evidence, subject)
        if first.section or not first.banner:
            flaw = in_section(flaw, article, first.section, _place(article, tags))
        excerpts = ("" if first.name else first.written, first.reason)
        yield replace(standing_for(flaw, first), excerpts=tuple(filter(None, excerpts)))


def standing_for(flaw: Flaw, tag: CleanupTag) -> Flaw:
    return replace(flaw, tagged=True, tag=tag.name, group=tag.group, tag_date=tag.date)


def _on_a_sentence(article: Article, name: str, sentence: Sentence, evidence: str) -> Flaw:
    """The task takes the keys of those that it replaces, so tagging a passage resolves nothing."""
    replaced = kinds_stated([name]) & {"uncited-passage", "uncited-quotation"}
    stretch = _stretch_around(article, sentence) if replaced else []
    return replace(
        passage_flaw(article, KIND, sentence, _INLINE, evidence),
        key=article.keys(f"{KIND} {name}", [sentence])[0],
        other_keys=tuple(key for kind in sorted(replaced) for key in article.keys(kind, stretch)),
    )


def _stretch_around(article: Article, sentence: Sentence) -> list[Sentence]:
    """The tagged sentence, and the uncited ones on each side, as far as another tag."""
    paragraph = article.paragraphs[sentence.paragraph][1]
    index = article.places.sentence_number(sentence) - 1
    stretch = [sentence]
    for side in (range(index - 1, -1, -1), range(index + 1, len(paragraph))):
        neighbours = map(paragraph.__getitem__, side)
        stretch += takewhile(lambda s: not (s.citations or article.is_challenged(s)), neighbours)
    return stretch


def _evidence(tag: CleanupTag, count: int) -> str:
    name = f'"{tag.name}"' if tag.name else "for cleanup"
    times = f" {count:,} times" if count > 1 else ""
    year, _, month = tag.date.partition("-")
    since = f" since {MONTHS[int(month) - 1]} {year}" if tag.date else ", with no date"
    return f"Tagged {name}{times}{since}."


def _place(article: Article, tags: Sequence[CleanupTag]) -> str:
    return "the banner" if tags[0].banner else article.places.of_offset(tags[0].start)


def _marks_a_dead_citation(article: Article, tag: CleanupTag) -> bool:
    """Such a tag belongs to a dead-link task, or to none if the citation has an archived copy."""
    if tag.name != DEAD_LINK:
        return False
    among_references = article.document.sections[tag.section].role is SectionRole.REFERENCES
    return among_references or article.places.mark_at(tag.start) is not None
