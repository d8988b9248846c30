"""The article under examination, and how a flaw is pinned to a place in it."""

import hashlib
import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from operator import attrgetter

from bot.analysis.citations.model import CitationChecks
from bot.analysis.facts.model import Support
from bot.analysis.flaws.kinds import kinds_stated
from bot.analysis.flaws.lists import any_word, whole_names
from bot.analysis.flaws.model import Flaw
from bot.analysis.flaws.places import Places
from bot.analysis.flaws.source_lists import SourceList
from bot.analysis.flaws.tags import CleanupTag, find_tags
from bot.analysis.history.model import Attribution
from bot.analysis.quality.model import PageKind
from bot.analysis.text.excerpts import QUOTE_LIMIT, shorten
from bot.analysis.text.model import Document, Mark, SectionRole, Sentence
from bot.common.records import WikiInfo

_SELF_SOURCED_WORD = any_word("headings/self-sourced-words.txt", re.IGNORECASE)
_SELF_SOURCED = whole_names("headings/self-sourced.txt")
_QUALIFIER = any_word("headings/self-sourced-qualifiers.txt", re.IGNORECASE)
_WORK = whole_names("templates/works.txt")
_PART_OF_A_WORK = re.compile(r"act [ivx\d]+$", re.IGNORECASE)


@dataclass(frozen=True, eq=False)  # so that it is quick to use as a cache's key
class Article:
    title: str
    document: Document
    wiki: WikiInfo
    attribution: Attribution | None = None
    page_id: int | None = None
    kind: PageKind = PageKind.ARTICLE
    support: Support | None = None
    checks: CitationChecks = field(default_factory=CitationChecks)
    source_lists: Sequence[SourceList] = ()

    @property
    def identity(self) -> str:
        """The article's part in its flaws' keys. With an id, a dismissal outlasts a page move."""
        return self.title if self.page_id is None else f"#{self.page_id}"

    @cached_property
    def outline(self) -> list[tuple[int, ...]]:
        """For each section, its own number and those of the sections that contain it."""
        sections = self.document.sections
        paths: list[tuple[int, ...]] = [(0,)]
        for number, section in enumerate(sections[1:], 1):
            parents = (n for n in paths[-1] if n and sections[n].level < section.level)
            paths.append((*parents, number))
        return paths

    @cached_property
    def self_sourced(self) -> set[int]:
        """Plot summaries and the like, with their subsections."""
        sections = self.document.sections
        named = {n for n, section in enumerate(sections) if self._retells(section.title)}
        return {n for n, path in enumerate(self.outline) if not named.isdisjoint(path)}

    @cached_property
    def paragraphs(self) -> list[tuple[int, list[Sentence]]]:
        """Each paragraph's sentences, after the number of its first."""
        paragraphs = []
        first = 0
        for _, group in groupby(self.document.sentences, attrgetter("paragraph")):
            sentences = list(group)
            paragraphs.append((first, sentences))
            first += len(sentences)
        return paragraphs

    @cached_property
    def tags(self) -> list[CleanupTag]:
        return list(find_tags(self.document, self.wiki))

    @cached_property
    def bannered(self) -> dict[int, set[str]]:
        """The kinds that banners state, by the section in which they stand."""
        kinds: dict[int, set[str]] = {}
        for tag in self.tags:
            if tag.banner:
                # One that stands among the references speaks of the whole article.
                appendix = self.document.sections[tag.section].role is not SectionRole.BODY
                section = 0 if appendix and "section" not in tag.name else tag.section
                kinds.setdefault(section, set()).update(kinds_stated([tag.name]))
        return kinds

    @cached_property
    def places(self) -> Places:
        return Places(self.document)

    def keys(self, kind: str, sentences: Iterable[Sentence]) -> list[str]:
        """The keys that a flaw of this kind has when it quotes one of these sentences."""
        texts = dict.fromkeys(sentence.key_text or sentence.text for sentence in sentences)
        return [flaw_key(self.identity, kind, text) for text in texts]

    def word_range(self, first: Sentence, last: Sentence) -> range:
        starts = self.document.word_starts
        return range(bisect_left(starts, first.start), bisect_left(starts, last.end))

    def is_tagged(self, kind: str, sentence: Sentence) -> bool:
        scope = (0, *self.outline[sentence.section])
        bannered = any(kind in self.bannered.get(number, ()) for number in scope)
        return bannered or kind in kinds_stated(sentence.tags)

    @staticmethod
    def is_challenged(sentence: Sentence) -> bool:
        """Whether an editor has asked for a citation of this very sentence."""
        return "uncited-passage" in kinds_stated(sentence.tags)

    def _retells(self, heading: str) -> bool:
        bare = heading.lower().removeprefix("the ")
        if not (word := _SELF_SOURCED_WORD.search(bare)):
            return bool(_SELF_SOURCED.match(bare) or _PART_OF_A_WORK.match(bare))
        rest = _QUALIFIER.sub("", _SELF_SOURCED_WORD.sub("", bare))
        # "Plot" is no summary in "Gunpowder Plot", nor is "Assassination plot" in a biography.
        plain = not any(map(str.isalpha, rest)) and word[0] not in self.title.lower().split()[1:]
        return plain or self._is_about_a_work

    @cached_property
    def _is_about_a_work(self) -> bool:
        document = self.document
        opening = document.sentences[0].start if document.sentences else 0
        italic_title = "'''''" in document.wikitext[max(opening - 5, 0) : opening + 15]
        listed = self.kind is PageKind.LIST
        return listed or italic_title or any(_WORK.match(t.name) for t in document.templates)


def passage_flaw(
    article: Article,
    kind: str,
    sentence: Sentence,
    confidence: float,
    evidence: str,
    quoted_evidence: str = "",
    *,
    excerpts: Sequence[str] = (),
    stretch: Sequence[Sentence] = (),
) -> Flaw:
    """A flaw that quotes `sentence`. It concerns all of `stretch`, if that is given."""
    stretch = stretch or [sentence]
    key, *other_keys = article.keys(kind, [sentence, *stretch])
    flaw = Flaw(
        kind,
        key,
        evidence,
        round(confidence, 3),
        other_keys=tuple(other_keys),
        passage=shorten(sentence.text, QUOTE_LIMIT),
        excerpts=tuple(excerpts),
        quoted_evidence=shorten(quoted_evidence, QUOTE_LIMIT),
        tagged=article.is_tagged(kind, sentence),
    )
    place = article.places.of_sentences(stretch[0], stretch[-1])
    return in_section(flaw, article, sentence.section, place)


def article_flaw(
    identity: str, kind: str, confidence: float, evidence: str, subject: str = ""
) -> Flaw:
    """A flaw that quotes no sentence. `subject` tells it from the article's others of its kind."""
    return Flaw(kind, flaw_key(identity, kind, subject), evidence, round(confidence, 3))


def in_section(flaw: Flaw, article: Article, number: int, place: str) -> Flaw:
    section = article.document.sections[number]
    return replace(
        flaw, section_number=number, place=place, section=section.title, anchor=section.anchor
    )


def at_footnotes(flaw: Flaw, article: Article, marks: Sequence[Mark], url: str = "") -> Flaw:
    """The flaw with every footnote as its place. It links to where `url` can be edited.

    That may be far from the first of them, since a footnote is defined once and then reused.
    """
    offset = article.document.wikitext.find(url) if url else -1
    if offset < 0 and not marks:
        return flaw
    section = article.places.section_at(marks[0].start if offset < 0 else offset)
    place = article.places.of_marks(marks, section) or "among the general references"
    return in_section(flaw, article, section, place)


def words_in(sentences: Iterable[Sentence]) -> int:
    return sum([sentence.word_count for sentence in sentences])


def flaw_key(identity: str, kind: str, subject: str) -> str:
    """Members keep these on the wiki, so how they are made must never change."""
    return hashlib.blake2b(f"{identity}\n{kind}\n{subject}".encode(), digest_size=5).hexdigest()
