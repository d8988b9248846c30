"""The sentences and scored words of a paragraph, and the references that cover each sentence."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from itertools import accumulate

from bot.analysis.text.blocks import Block
from bot.analysis.text.cleanup_tags import CITATION_NEEDED, usual_name
from bot.analysis.text.model import Sentence
from bot.analysis.text.rendering import FORMULA, Piece
from bot.analysis.text.sentences import sentence_ends
from bot.analysis.text.words import LINK_ENDING, LINK_PREFIX, WORD

_HAS_WORD = re.compile(r"[^\W_]")
# What a template that shows nothing leaves behind, as in "Oslo ( ; born 1950) ,".
_LEFTOVERS = re.compile(r" (?:\([ ,;]*+\)|(?=[,)]|\.(?: |$)))|\((?P<opening>[ ,;]++)")
# {{Inflation}} works out its figure on the wiki, which leaves "(about £ in terms)" here.
_NO_FIGURE = re.compile(r" \([^()]{0,60}[$£€¥₹](?! ?\d)[^()]{0,100}\)")


@dataclass(slots=True)
class _Draft:
    text: str
    start: int
    end: int
    citations: list[int] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    closed: bool = False  # a reference stands at its end


def read_sentences(
    block: Block, paragraph: int, marks: Mapping[int, tuple[int, ...]], inherited: tuple[int, ...]
) -> list[Sentence]:
    """`inherited` are the references of the line that introduces this list or quotation.

    A reference also covers the sentences before it, back to one that ends in its own reference or
    is tagged as needing one.
    """
    sentences = []
    later = inherited
    for draft in reversed(_draft_sentences(block, marks)):
        if draft.closed or CITATION_NEEDED in map(usual_name, draft.tags):
            later = ()
        later = tuple(dict.fromkeys([*draft.citations, *later]))
        sentences.append(
            Sentence(
                draft.text,
                draft.start,
                draft.end,
                block.section,
                paragraph,
                later,
                bool(draft.citations),
                tuple(draft.tags),
                block.in_list,
                block.in_quote,
            )
        )
        later = tuple(dict.fromkeys(draft.citations)) or later
    return sentences[::-1]


def _draft_sentences(block: Block, marks: Mapping[int, tuple[int, ...]]) -> list[_Draft]:
    pieces = block.pieces
    shown = ["" if piece[0] is Piece.SILENT else piece[3] for piece in pieces]
    for at in range(1, len(pieces) - 1):
        # A footnote mark is all that parts the sentences of "It ended.[1]Then it began."
        if not shown[at] and shown[at + 1][:1].isupper() and pieces[at][1] in marks:
            shown[at] = " "
    offsets = [0, *accumulate(map(len, shown))]
    text = "".join(shown)
    drafts, firsts, lasts = [], [], []
    position = 0
    for end in sentence_ends(text):
        raw = text[position:end]
        first, last = end - len(raw.lstrip()), position + len(raw.rstrip())
        position = end
        if not _HAS_WORD.search(raw.replace(FORMULA, "")):
            continue
        opening, closing = bisect_right(offsets, first) - 1, bisect_left(offsets, last) - 1
        start, stop = pieces[opening][1], pieces[closing][2]
        if pieces[opening][0] is Piece.WRITTEN:
            start += first - offsets[opening]
        if pieces[closing][0] is Piece.WRITTEN:
            stop -= offsets[closing + 1] - last
        drafts.append(_Draft(_tidy(raw), start, stop))
        firsts.append(first)
        lasts.append(last)
    for (kind, start, _, name), offset in zip(pieces, offsets, strict=False):
        if kind is not Piece.SILENT or not drafts:
            continue
        index = max(bisect_left(firsts, offset) - 1, 0)
        if start in marks:
            drafts[index].citations += marks[start]
            drafts[index].closed |= bool(marks[start]) and offset >= lasts[index] - 2
        elif offset > firsts[0] and name[:1].isupper():
            drafts[index].tags.append(name)
    for draft in drafts:
        if "Inflation" in draft.tags:
            draft.text = _NO_FIGURE.sub("", draft.text)
    return drafts


def _tidy(raw: str) -> str:
    text = " ".join(raw.split())
    return _LEFTOVERS.sub(lambda match: "(" if match["opening"] else "", text)


def add_words(
    block: Block, text: str, stop_words: Container[str], words: list[str], starts: list[int]
) -> None:
    for kind, start, end, _ in block.pieces:
        if kind is Piece.WRITTEN:
            matches = list(WORD.finditer(text, start, end))
            # A link's ending and its prefix are not words of their own.
            ending = LINK_ENDING.match(text, max(0, start - 2), end)
            if ending:
                matches = [match for match in matches if match.start() >= ending.end()]
            if matches and LINK_PREFIX.match(text, matches[-1].start()):
                matches.pop()
            for match in matches:
                word = match[0]
                if word.lower() not in stop_words:
                    words.append(word)
                    starts.append(match.start())
