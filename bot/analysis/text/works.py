"""The list of an article's sources, in which one work is one source however often it is cited."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from bot.analysis.text.addresses import URL
from bot.analysis.text.brackets import Span
from bot.analysis.text.bundles import split_bundle
from bot.analysis.text.citations import Reading, is_source_template, read_citation
from bot.analysis.text.markup import Markup
from bot.analysis.text.model import Citation
from bot.analysis.text.short_footnotes import FullCitations, is_short_footnote, names_in
from bot.analysis.text.typed import (
    CITATION_WORDS,
    is_author_year_and_place,
    is_remark,
    is_short,
    names_place,
    work_words,
)

_LINK_ON_PAGE = re.compile(r"\[\[#([^][|]++)")
_SAME_AS_LAST = frozenset(map(work_words, CITATION_WORDS["same work"]))


@dataclass(slots=True)
class Mention:
    """A source as one footnote gives it."""

    reading: Reading
    names: list[str] | None = None  # the surnames and year, if a short footnote template gave them
    anchor: str = ""  # what it links to on the same page
    in_template: bool = False  # a citation template describes it
    lacks_full_citation: bool = False  # known once the work has been looked up


def unread_source(name: str) -> Mention:
    """A source that is described elsewhere, such as in a template, or not at all."""
    citation = Citation(name[:120], None, None, bare=False, marked_dead=False, inline=True)
    return Mention(Reading(citation, name))


class Works:
    """First `read` every mention, since a short one may come before its full one. Then `add`."""

    def __init__(self, markup: Markup, size: int) -> None:
        """The article ends at `size`, and expansions follow."""
        self._size = size
        self.citations: list[Citation] = []
        self._markup = markup
        self._indexes: dict[Hashable, int] = {}
        self._typed: list[Reading] = []
        self._meant: dict[tuple[str, ...], list[Reading]] = {}
        self._last: int | None = None

    def read(self, span: Span, *, inline: bool = True, explanatory: bool = False) -> list[Mention]:
        """The sources in a footnote. In an explanatory one, plain text is none."""
        parts = split_bundle(self._markup, span)
        return [found for part in parts for found in self._read_part(part, inline, explanatory)]

    def _read_part(self, span: Span, inline: bool, explanatory: bool) -> Iterator[Mention]:
        markup = self._markup
        main = next((n for n in markup.outermost(*span) if is_source_template(markup, n)), None)
        if main and is_short_footnote(main):
            for names in names_in(markup, main):
                anchor = markup.value(main, "ref").replace("none", "") or "".join(names)
                yield Mention(unread_source(" ".join(names)).reading, names, anchor)
        elif main or not self._only_explains(span, explanatory, inline):
            reading = read_citation(markup, span, inline=inline)
            if reading and span[0] >= self._size:  # no editor of this article can mend a template
                reading.citation = replace(reading.citation, bare=False, marked_dead=False)
            if reading:
                self._typed += [reading] if reading.typed else []
                link = _LINK_ON_PAGE.search(markup.text, *span) if reading.typed else None
                yield Mention(reading, anchor=link[1] if link else "", in_template=bool(main))

    def _only_explains(self, span: Span, explanatory: bool, inline: bool) -> bool:
        text = self._markup.source(*span)
        if explanatory:
            return not (URL.search(text) or is_author_year_and_place(text))
        return inline and "{{" not in text and is_remark(text)

    def add(self, mention: Mention) -> int:
        """The index of its work in `citations`."""
        reading = mention.reading
        if reading.work in _SAME_AS_LAST and self._last is not None:
            return self._last
        reading = self._full_form(mention) or reading
        index = self._indexes.setdefault(reading.work, len(self.citations))
        if index == len(self.citations):
            self.citations.append(reading.citation)
        elif reading.citation is not self.citations[index]:
            self.citations[index] = _merged(self.citations[index], reading.citation)
        self._last = index
        return index

    def _full_form(self, mention: Mention) -> Reading | None:
        citation, text = mention.reading.citation, mention.reading.typed
        if mention.anchor and (full := self._full_citations.by_anchor(mention.anchor)):
            return full
        if mention.names:
            text = " ".join(mention.names)
        elif not (text and citation.inline and is_short(text)) or (
            citation.url and not names_place(text)
        ):
            return None
        words = work_words(text)
        if words not in self._meant:
            self._meant[words] = self._full_citations.by_words(words)
        meant = self._meant[words]
        mention.lacks_full_citation = bool(mention.names) and not meant
        if len(meant) != 1:
            return Reading(citation, words or mention.reading.work)
        return Reading(replace(meant[0].citation, inline=True), meant[0].work)

    @cached_property
    def _full_citations(self) -> FullCitations:
        return FullCitations(self._markup, self._typed)

    def annotate(self, index: int, *, dead: bool, archive_url: str | None) -> None:
        """Records what a notice outside the footnote says of its link."""
        known = self.citations[index]
        self.citations[index] = _merged(
            known, replace(known, marked_dead=dead, archive_url=archive_url)
        )


def _merged(known: Citation, again: Citation) -> Citation:
    """Joins two citations of one work. Of two links, one that needs repair is kept."""
    inline = known.inline or again.inline
    if known.url and again.url != known.url:
        linked = again if again.marked_dead and again.url and not again.archive_url else known
        in_part = known.partly_linked or again.url is not None
        return replace(linked, inline=inline, partly_linked=in_part)
    copies = {known.archive_url, again.archive_url} - {None}  # two may be of different days
    differ = len(copies) > 1 or again.url != known.url  # one page's link does not show another
    return replace(
        known,
        url=again.url,
        archive_url=known.archive_url or again.archive_url,
        marked_dead=known.marked_dead or again.marked_dead,
        inline=inline,
        partly_linked=known.partly_linked or again.partly_linked or differ,
    )
