"""Follows the current words back through a history, one edit at a time.

Working backwards, text that has not survived is never aligned or remembered: it is only searched
for the words that are missing.
"""

from array import array
from collections.abc import Sequence

import numpy as np

from bot.errors import Skipped
from bot.history.alignment import align
from bot.history.changes import Hunk, find_changes
from bot.history.evidence import Evidence
from bot.history.missing import Match, MissingWords
from bot.history.tokens import Marks, located_tokens, spots_of, tokens_of

MAX_GAPS = 5_000_000
_MARGIN = 60  # characters of context around a hunk
_WINDOW = 200_000  # characters tokenised at a time, however large a vandal made the page
_PROBE = 50  # characters of an added passage that are looked for elsewhere in the page


class Trace:
    def __init__(self, text: str, words: Sequence[str], starts: Sequence[int]) -> None:
        self.origin = [0] * (len(words) + 1)  # by mark; 0 while the word is present
        self.gaps = array("i")  # the rows of `Attribution.gaps`, end to end
        self._text = text
        self._marks: Marks = np.zeros(len(text), np.int32)
        self._marks[np.array(starts, np.intp)] = np.arange(1, len(words) + 1)
        self._missing = MissingWords()
        self._evidence = Evidence(words)

    def undo(self, step: int, older: str) -> None:
        """Go back to `older`, the text as it was before `step`."""
        newer, new_marks = self._text, self._marks
        changes = find_changes(newer, older)
        self._text = older
        self._marks = marks = np.zeros(len(older), np.int32)
        for new, old, length in changes.kept:
            marks[old : old + length] = new_marks[new : new + length]
        unplaced = new_marks.copy() if changes.moved else new_marks
        for new, old, length in changes.moved:
            source, target = unplaced[new : new + length], marks[old : old + length]
            if not np.count_nonzero(target):
                target[:] = source
                source[:] = 0

        regions = [(old_start, old_end) for _, _, old_start, old_end in changes.hunks]
        for hunk in changes.hunks:
            if np.count_nonzero(unplaced[hunk.new_start : hunk.new_end]):
                lost = self._carry(newer, unplaced, hunk)
                if lost:
                    regions += self._lose(step, newer, new_marks, lost)
        if self._missing:
            self._search(step, regions)

    def _carry(self, newer: str, new_marks: Marks, hunk: Hunk) -> dict[int, int]:
        """Mark the words that the edit kept. Returns the others: each one's position, by mark."""
        new, new_starts = located_tokens(newer, hunk.new_start, hunk.new_end)
        old_end = min(hunk.old_end, hunk.old_start + _WINDOW)
        old, old_starts = located_tokens(self._text, hunk.old_start, old_end)
        spots = spots_of(new_marks, new_starts, hunk.new_end)
        pairs = align(new, old, {spot.token for spot in spots})
        marks = self._marks
        lost = {}
        for token, offset, mark in spots:
            if token in pairs and not marks[old_starts[pairs[token]] + offset]:
                marks[old_starts[pairs[token]] + offset] = mark
            else:
                lost[mark] = new_starts[token] + offset
        return lost

    def _lose(
        self, step: int, newer: str, new_marks: Marks, lost: dict[int, int]
    ) -> list[tuple[int, int]]:
        """Credit words to `step` for now. Returns where they may have been copied from."""
        for mark in lost:
            self.origin[mark] = step
        first, last = min(lost.values()), max(lost.values())
        end = last + _MARGIN
        tokens, starts = located_tokens(newer, max(0, first - _MARGIN), end)
        self._missing.add(tokens, spots_of(new_marks, starts, end), set(lost), step)
        if last - first < _PROBE:
            return []
        source = self._text.find(newer[first : first + _PROBE])
        return [] if source < 0 else [(source, source + end - first)]

    def _search(self, step: int, regions: list[tuple[int, int]]) -> None:
        found: list[tuple[Match, list[int]]] = []
        for region_start, region_end in regions:
            for window in range(region_start, region_end, _WINDOW):
                start = max(0, window - _MARGIN)
                end = min(window + _WINDOW, region_end) + _MARGIN
                if self._missing.may_be_in(tokens_of(self._text[start:end])):
                    tokens, starts = located_tokens(self._text, start, end)
                    found += (
                        (match, starts)
                        for match in self._missing.matches(tokens)
                        if self._evidence.convinces(match, starts, self._text, self._marks, step)
                    )
        found.sort(key=lambda item: -item[0].length)
        for match, starts in found:
            self._restore(step, match, starts)
        for passage in dict.fromkeys(match.passage for match, _ in found):
            self._missing.tidy(passage)
        if len(self.gaps) > 3 * MAX_GAPS:
            raise Skipped(f"words were removed and restored more than {MAX_GAPS:,} times")

    def _restore(self, step: int, match: Match, starts: list[int]) -> None:
        passage, marks = match.passage, self._marks
        for token, offset, mark in passage.spots_in(match.start, match.start + match.length):
            position = starts[token - match.start + match.found_at] + offset
            if mark in passage.missing and not marks[position]:
                marks[position] = mark
                passage.missing.remove(mark)
                if self.origin[mark] != step:
                    self.gaps.extend((mark - 1, step, self.origin[mark]))
                self.origin[mark] = 0
