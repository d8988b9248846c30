"""Where a flaw is, in words that quote nothing.

>>> from bot.analysis.text.parse import parse
>>> from bot.common.records import WikiInfo
>>> document = parse("It is a port.\\n\\nIt grew. It burnt. It was rebuilt.", WikiInfo("example"))
>>> Places(document).of_sentences(*document.sentences[2:])
'paragraph 2, sentences 2 and 3'
"""

from collections import Counter
from functools import cached_property

from bot.analysis.text.model import Document, Sentence


class Places:
    """Paragraphs are counted from their heading, and sentences from the start of a paragraph."""

    def __init__(self, document: Document) -> None:
        self._document = document

    def of_sentences(self, first: Sentence, last: Sentence) -> str:
        start, end = self.sentence_number(first), self.sentence_number(last)
        if start == end:
            span = f"sentence {start}"
        else:
            span = f"sentences {start} {'and' if end == start + 1 else 'to'} {end}"
        return f"{self.paragraph(first)}, {span}"

    def paragraph(self, sentence: Sentence) -> str:
        return self._numbering[sentence.start][0]

    def sentence_number(self, sentence: Sentence) -> int:
        return self._numbering[sentence.start][1]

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
