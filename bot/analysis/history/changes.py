"""Where two revisions differ, found without tokenising the text that they share.

>>> older, newer = "Cats hunt mice at night.", "Cats hunt small birds at night."
>>> (hunk,) = find_changes(newer, older).hunks
>>> older[hunk.old_start : hunk.old_end], newer[hunk.new_start : hunk.new_end]
('mice', 'small birds')
"""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from rapidfuzz.distance import Indel, Postfix, Prefix

MAX_PIECES = 20_000  # aligning more lines than this would take quadratic time and memory
_SEPARATORS = ("\n", ". ")
_MIN_ANCHOR = 25  # characters; a blank line or "}}" on both sides says nothing about alignment
_LONGEST_WORD = 40
_LONG_HUNK = 1000
_BLOCK = 2048


class Hunk(NamedTuple):
    """A stretch of the newer text, and the stretch of the older text that it replaced."""

    new_start: int
    new_end: int
    old_start: int
    old_end: int


@dataclass(slots=True)
class TextChanges:
    """`kept` and `moved` hold (start in the newer text, start in the older text, length)."""

    kept: list[tuple[int, int, int]] = field(default_factory=list)
    moved: list[tuple[int, int, int]] = field(default_factory=list)  # these lie within hunks
    hunks: list[Hunk] = field(default_factory=list)


def find_changes(newer: str, older: str) -> TextChanges:
    finder = _Finder(newer, older)
    finder.compare(Hunk(0, len(newer), 0, len(older)), _SEPARATORS)
    return finder.changes


class _Finder:
    def __init__(self, newer: str, older: str) -> None:
        self.newer, self.older = newer, older
        self.changes = TextChanges()

    def compare(self, span: Hunk, separators: tuple[str, ...]) -> None:
        """Trim what both sides share, then narrow down by lines, then by sentences."""
        new_start, new_end, old_start, old_end = span
        new, old = self.newer[new_start:new_end], self.older[old_start:old_end]
        shorter = min(len(new), len(old))
        head, tail = _common_head(new, old), _common_tail(new, old)
        if head + tail >= shorter:
            head = _natural_cut(new, shorter - tail, head)
            tail = shorter - head
        else:
            for level, separator in enumerate(separators):
                if all(text.find(separator, head, len(text) - tail) >= 0 for text in (new, old)):
                    start = new.rfind(separator, 0, head)
                    end = new.find(separator, len(new) - tail)
                    head = 0 if start < 0 else start + len(separator)
                    inner = self._trim(span, head, 0 if end < 0 else len(new) - end)
                    self._compare_pieces(inner, separator, separators[level + 1 :])
                    return
            if shorter - head - tail > _LONG_HUNK and self._halve(span, head, tail):
                return
        if new != old:
            head, tail = _whole_words(new, old, head, tail)
            self.changes.hunks.append(self._trim(span, head, tail))
        else:
            self.changes.kept.append((new_start, old_start, shorter))

    def _halve(self, span: Hunk, head: int, tail: int) -> bool:
        """Split a very long line where its middle is found, just once, in the older text."""
        new_start, new_end, old_start, old_end = span
        middle = (new_start + head + new_end - tail) // 2
        anchor = self.newer[middle - _LONGEST_WORD : middle + _LONGEST_WORD]
        within = (old_start + head, old_end - tail)
        found = self.older.find(anchor, *within)
        if found < 0 or self.older.find(anchor, found + 1, within[1]) >= 0:
            return False
        self.compare(Hunk(new_start, middle, old_start, found + _LONGEST_WORD), ())
        self.compare(Hunk(middle, new_end, found + _LONGEST_WORD, old_end), ())
        return True

    def _trim(self, span: Hunk, head: int, tail: int) -> Hunk:
        new_start, new_end, old_start, old_end = span
        if head:
            self.changes.kept.append((new_start, old_start, head))
        if tail:
            self.changes.kept.append((new_end - tail, old_end - tail, tail))
        return Hunk(new_start + head, new_end - tail, old_start + head, old_end - tail)

    def _compare_pieces(self, span: Hunk, separator: str, finer: tuple[str, ...]) -> None:
        new, new_at = _pieces(self.newer, span.new_start, span.new_end, separator)
        old, old_at = _pieces(self.older, span.old_start, span.old_end, separator)
        gaps = []
        i = j = 0
        for a, b, size in Indel.editops(new, old).as_matching_blocks():
            length = min(new_at[a + size] - new_at[a], old_at[b + size] - old_at[b])
            if length >= _MIN_ANCHOR or not size:
                gaps.append((i, a, j, b))
                self.changes.kept.append((new_at[a], old_at[b], length))
                i, j = a + size, b + size

        removed = defaultdict(list)
        for _, _, j, b in reversed(gaps):
            for index in reversed(range(j, b)):
                removed[old[index]].append(old_at[index])
        for i, a, j, b in gaps:
            for index in range(i, a):
                if (piece := new[index]) and (places := removed.get(piece)):
                    self.changes.moved.append((new_at[index], places.pop(), len(piece)))
            if i < a or j < b:
                self.compare(Hunk(new_at[i], new_at[a], old_at[j], old_at[b]), finer)


def _pieces(text: str, start: int, end: int, separator: str) -> tuple[list[str], list[int]]:
    """The pieces between separators, and where each starts, with `end` last."""
    pieces = text[start:end].split(separator, MAX_PIECES)
    starts = list(accumulate(map(len(separator).__add__, map(len, pieces)), initial=start))
    starts[-1] = end
    return pieces, starts


def _common_head(a: str, b: str) -> int:
    # `startswith` compares a block of memory at once; rapidfuzz goes a character at a time.
    at = 0
    while at + _BLOCK <= len(a) and b.startswith(a[at : at + _BLOCK], at):
        at += _BLOCK
    return at + Prefix.similarity(a[at : at + _BLOCK], b[at : at + _BLOCK])


def _common_tail(a: str, b: str) -> int:
    i, j = len(a), len(b)
    while i >= _BLOCK and b.endswith(a[i - _BLOCK : i], 0, j):
        i -= _BLOCK
        j -= _BLOCK
    return len(a) - i + Postfix.similarity(a[max(0, i - _BLOCK) : i], b[max(0, j - _BLOCK) : j])


def _natural_cut(text: str, first: int, last: int) -> int:
    """Where to place an insertion that fits anywhere from `first` to `last`.

    "Cats purr. " put before "Cats hunt." is a new sentence, not "purr. Cats " put into an old one.
    """
    first = max(first, 0)
    for separator in _SEPARATORS:
        found = text.rfind(separator, max(0, first - len(separator)), last)
        if found >= 0:
            return found + len(separator)
    return last if first else 0


def _whole_words(new: str, old: str, head: int, tail: int) -> tuple[int, int]:
    """Give back shared characters until the hunk cuts no word in two."""
    limit = max(0, head - _LONGEST_WORD)
    head = max(new.rfind(" ", limit, head), new.rfind("\n", limit, head), limit - 1) + 1
    end, old_end = len(new) - tail, len(old) - tail
    if (end == head or new[end - 1] in " \n") and (old_end == head or old[old_end - 1] in " \n"):
        return head, tail
    rest = new[end : end + _LONGEST_WORD]
    return head, tail - len(rest.partition(" ")[0].partition("\n")[0])
