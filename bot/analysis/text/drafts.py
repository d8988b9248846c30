"""Splits a block into sentences, and gives each the footnotes and tags that stand in it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from itertools import accumulate

from bot.analysis.text.gaps import GAP_WORD, keyed_texts, mark_gaps
from bot.analysis.text.markup import Markup
from bot.analysis.text.model import GAP
from bot.analysis.text.rendering import FORMULA, MADE, SILENT, UNKNOWN, WRITTEN, Pieces
from bot.analysis.text.sentences import sentence_ends

_HAS_WORD = re.compile(r"[^\W_]")
# What a template that shows nothing leaves behind, as in "Oslo ( ; born 1950) ,".
_LEFTOVERS = re.compile(r" (?:\([ ,;]*+\)|(?=[,)]|\.(?: |$)))|\((?P<opening>[ ,;]++)")
# A key leaves out the whole of "(about £{{Inflation}} in today's terms)".
_INFLATION = re.compile(r"\{\{\s*[Ii]nflation\s*\|")
_NO_FIGURE = re.compile(r" \([^()]{0,60}[$£€¥₹](?! ?\d)[^()]{0,100}\)")


@dataclass(slots=True)
class Draft:
    """A sentence before it is known which footnotes of its neighbours cover it."""

    text: str
    start: int
    end: int
    key_text: str = ""
    citations: list[int] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    closed: bool = False  # a reference stands at its end
    doubted: bool = False  # a template in it or right after it may be a footnote


@dataclass(frozen=True, slots=True)
class ParagraphDraft:
    drafts: list[Draft]
    loose: Draft  # holds the footnotes that stand before its first sentence
    unread: list[int]  # the starts of the templates whose words or footnotes a sentence lacks


def draft_paragraph(
    markup: Markup, pieces: Pieces, cited: Mapping[int, tuple[int, ...]], doubts: Container[int]
) -> ParagraphDraft:
    """`cited` has each footnote's sources, and `doubts` the templates that may be footnotes."""
    shown = [text if kind is WRITTEN or kind is MADE else "" for kind, _, _, text in pieces]
    wordless = [at for at, text in enumerate(shown) if not text and pieces[at][0] is not MADE]
    keyed = None
    if any(pieces[at][0] is not SILENT for at in wordless):
        mark_gaps(markup, pieces, shown)
        keyed = keyed_texts(pieces, shown)
    for at in wordless:
        # A footnote mark is all that parts the sentences of "It ended.[1]Then it began."
        between = 0 < at < len(pieces) - 1 and not shown[at] and shown[at + 1][:1].isupper()
        if between and pieces[at][1] in cited:
            shown[at] = " "
    offsets = [0, *accumulate(map(len, shown))]
    drafts, firsts, lasts = _split(markup, pieces, "".join(shown), offsets, keyed)
    loose, unread = Draft("", 0, 0), []
    for at in wordless:
        kind, start, _, name = pieces[at]
        if kind is not SILENT and kind is not UNKNOWN:
            continue
        offset = offsets[at + 1] if kind is UNKNOWN else offsets[at]
        index = bisect_left(firsts, offset) - 1
        draft = drafts[index] if index >= 0 else loose
        if sources := cited.get(start):
            draft.citations += sources
            draft.closed |= index >= 0 and offset >= lasts[index] - 2
        elif start not in cited and name[:1].isupper():
            draft.tags.append(name)
        if start in doubts:
            draft.doubted = True
            if index > 0 and offsets[at] <= firsts[index]:  # it may as well close the one before
                drafts[index - 1].doubted = True
        if index >= 0 and start not in cited and (start in doubts or shown[at] == GAP_WORD):
            unread.append(start)
    return ParagraphDraft(drafts, loose, unread)


def _split(
    markup: Markup, pieces: Pieces, text: str, offsets: list[int], keyed: list[str | None] | None
) -> tuple[list[Draft], list[int], list[int]]:
    """The sentences, with where each starts and ends in `text`."""
    drafts, firsts, lasts = [], [], []
    position = 0
    for end in sentence_ends(text):
        raw = text[position:end]
        begin, position = position, end
        if not _HAS_WORD.search(raw.replace(FORMULA, "").replace(GAP_WORD, "")):
            continue
        first, last = end - len(raw.lstrip()), begin + len(raw.rstrip())
        opening, closing = bisect_right(offsets, first) - 1, bisect_left(offsets, last) - 1
        start, stop = pieces[opening][1], pieces[closing][2]
        if pieces[opening][0] is WRITTEN:
            start += first - offsets[opening]
        if pieces[closing][0] is WRITTEN:
            stop -= offsets[closing + 1] - last
        draft = Draft(_tidy(raw).replace(GAP_WORD, GAP), start, stop)
        if keyed:
            key_text = _tidy(_key_text(text, offsets, keyed, begin, end))
            if _INFLATION.search(markup.text, start, stop):
                key_text = _NO_FIGURE.sub("", key_text)
            draft.key_text = "" if key_text == draft.text else key_text
        drafts.append(draft)
        firsts.append(first)
        lasts.append(last)
    return drafts, firsts, lasts


def _key_text(text: str, offsets: list[int], keyed: list[str | None], begin: int, end: int) -> str:
    parts = []
    for at in range(max(bisect_left(offsets, begin) - 1, 0), bisect_left(offsets, end)):
        if (other := keyed[at]) is None:
            parts.append(text[max(offsets[at], begin) : min(offsets[at + 1], end)])
        elif offsets[at] >= begin:
            parts.append(other)
    return "".join(parts)


def _tidy(raw: str) -> str:
    text = raw.strip()
    if "  " in text or not text.isprintable():
        text = " ".join(text.split())
    if "(" in text or " ," in text or " ." in text or " )" in text:
        return _LEFTOVERS.sub(lambda match: "(" if match["opening"] else "", text)
    return text
