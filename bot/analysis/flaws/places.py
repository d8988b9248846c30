"""Where a flaw is, in words that quote nothing.

>>> from bot.analysis.text.parse import parse
>>> from bot.common.records import WikiInfo
>>> text = "It is a port.\\n\\nIt grew.<ref>Tam, Salt</ref> It burnt. It was rebuilt."
>>> document = parse(text, WikiInfo("example"))
>>> Places(document).of_sentences(*document.sentences[2:])
'paragraph 2, sentences 2 and 3, after footnote 1'
"""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from operator import attrgetter

from bot.analysis.text.model import Document, Mark, SectionRole, Sentence

_START = attrgetter("start")
# The rest of a line, which a line break inside a footnote does not end.
_TRAIL = re.compile(r"(?si)(?:[^\n<]++|<ref\b[^<>]*+(?<!/)>.*?(?:</ref|\Z)|<)*+")
_FOOTNOTE = re.compile(
    r"(?si)(?:<ref\b[^<>]*+(?:(?<=/)>|(?<!/)>(?>.*?(?:</ref>|\Z))))?(?:[ .,]|\{\{[^{}]*+\}\})*+"
)
_LONGEST_FOOTNOTE = 5000  # characters


class Places:
    """Paragraphs are counted from their heading, and sentences from the start of a paragraph."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._trail_ends: dict[int, int] = {}

    def of_sentences(self, first: Sentence, last: Sentence) -> str:
        start, end = self.sentence_number(first), self.sentence_number(last)
        span = f"sentences {start} {'and' if end == start + 1 else 'to'} {end}"
        span = f"sentence {start}" if start == end else span
        return f"{self.paragraph(first)}, {span}{self.landmark(first.start)}"

    def of_offset(self, offset: int) -> str:
        """The place of something in or right after a sentence, or outside the prose."""
        if self._document.sections[self.section_at(offset)].role is not SectionRole.BODY:
            return "in the list under this heading"
        sentence, mark = self.sentence_at(offset), self.mark_at(offset)
        where = self._of_sentence(sentence) if sentence else "outside the running text"
        return where + (f", at {_named(mark)}" if mark and mark.label else self.landmark(offset))

    def of_marks(self, marks: Sequence[Mark], section: int) -> str:
        """Every footnote: by its number, or else by where it stands, as seen from `section`."""
        labels = list(dict.fromkeys(mark.label for mark in marks if mark.label))
        places = [f"footnote{'s' * (len(labels) > 1)} {_listed(labels)}"] if labels else []
        for mark in marks:
            if not mark.label:
                own = self.section_at(mark.start)
                elsewhere = f"{self.section_name(own)}, " if own != section else ""
                places.append(f"a footnote ({elsewhere}{self.of_offset(mark.start)})")
        return "; ".join(dict.fromkeys(places))

    def paragraph(self, sentence: Sentence) -> str:
        return self._numbering[sentence.start][0]

    def sentence_number(self, sentence: Sentence) -> int:
        return self._numbering[sentence.start][1]

    def landmark(self, offset: int) -> str:
        """The closest footnote of the same section, as the end of a place."""
        marks, section = self._document.marks, self.section_at(offset)
        after = bisect_left(marks, offset, key=_START)
        for word, index in (("after", after - 1), ("before", after)):
            mark = marks[index] if 0 <= index < len(marks) else None
            if mark and mark.label and self.section_at(mark.start) == section:
                reused = self._first_uses[mark.label] != mark.start
                return f", {word} {'a reuse of ' * reused}{_named(mark)}"
        return ""

    def mark_at(self, offset: int) -> Mark | None:
        """The footnote that holds this offset, or ends right before it."""
        text, marks = self._document.wikitext, self._document.marks
        index = bisect_right(marks, offset, key=_START) - 1
        if index < 0 or offset - marks[index].start > _LONGEST_FOOTNOTE:
            return None
        return marks[index] if _FOOTNOTE.fullmatch(text, marks[index].start, offset) else None

    def section_at(self, offset: int) -> int:
        return bisect_right(self._document.sections, offset, key=_START) - 1

    def sentence_at(self, offset: int) -> Sentence | None:
        """The sentence that holds this offset, or to which what stands there is attached."""
        text, sentences = self._document.wikitext, self._document.sentences
        number = bisect_right(sentences, offset, key=_START) - 1
        if number < 0:
            return None
        if number not in self._trail_ends:
            limit = sentences[number + 1].start if number + 1 < len(sentences) else len(text)
            trail = _TRAIL.match(text, sentences[number].end, limit)
            self._trail_ends[number] = trail.end() if trail else sentences[number].end
        return sentences[number] if offset < self._trail_ends[number] else None

    def marks_citing(self, citations: Iterable[int]) -> list[Mark]:
        marks = {mark for citation in citations for mark in self._marks.get(citation, ())}
        return sorted(marks, key=_START)

    @staticmethod
    def section_name(number: int) -> str:
        return f"section {number}" if number else "the lead"

    def _of_sentence(self, sentence: Sentence) -> str:
        return f"{self.paragraph(sentence)}, sentence {self.sentence_number(sentence)}"

    @cached_property
    def _first_uses(self) -> dict[str, int]:
        return {mark.label: mark.start for mark in reversed(self._document.marks)}

    @cached_property
    def _marks(self) -> dict[int, list[Mark]]:
        by_citation: dict[int, list[Mark]] = {}
        for mark in self._document.marks:
            for citation in mark.citations:
                by_citation.setdefault(citation, []).append(mark)
        return by_citation

    @cached_property
    def _numbering(self) -> dict[int, tuple[str, int]]:
        blocks: Counter[tuple[int, str]] = Counter()
        sentences: Counter[int] = Counter()
        numbering = {}
        for sentence in self._document.sentences:
            form = "list item" if sentence.in_list else "paragraph"
            form = f"quoted {form}" if sentence.in_quote else form
            blocks[sentence.section, form] += not sentences[sentence.paragraph]
            sentences[sentence.paragraph] += 1
            block = f"{form} {blocks[sentence.section, form]}"
            numbering[sentence.start] = block, sentences[sentence.paragraph]
        return numbering


def _named(mark: Mark) -> str:
    """A label such as "note 1" says by itself what it is."""
    return mark.label if mark.label.lower().startswith("note") else f"footnote {mark.label}"


def _listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))
