"""Follows the current words back through a history, one edit at a time.

Working backwards, text that has not survived is never aligned or remembered: it is only searched
for the words that are missing.

Step 1 added "mice"; the other words are as old as the article, which is step 0:

>>> trace = Trace("Cats hunt mice.", words=["Cats", "hunt", "mice"], starts=[0, 5, 10])
>>> trace.undo(1, "Cats hunt.")
{3: 10}
>>> trace.origin[1:]
[0, 0, 1]
"""

from array import array
from collections.abc import Iterator, Sequence

import numpy as np

from bot.analysis.history.alignment import align
from bot.analysis.history.changes import Hunk, find_changes
from bot.analysis.history.evidence import PhraseEvidence
from bot.analysis.history.missing import Match, MissingWords
from bot.analysis.history.tokens import Excerpt, Marks, marked
from bot.common.errors import Skipped

MAX_GAPS = 5_000_000
_MARGIN = 60  # characters of context around a hunk
_FAR = 400  # characters between two words
_WINDOW = 200_000  # characters tokenised at a time, however large a vandal made the page
_PROBE = 50  # characters of an added passage that are looked for elsewhere in the page
_MAX_PROBES = 50  # for one edit, since each reads the whole page

Span = tuple[int, int]


class Trace:
    """Where the current words stand in the oldest text seen so far, and when the others came."""

    def __init__(self, text: str, words: Sequence[str], starts: Sequence[int]) -> None:
        self.origin = [0] * (len(words) + 1)  # by mark; 0 while the word is present
        self.gaps = array("i")  # the rows of `Attribution.gaps`, end to end
        self.text = text
        self._marks: Marks = np.zeros(len(text), np.min_scalar_type(len(words)))
        self._marks[np.array(starts, np.intp)] = np.arange(1, len(words) + 1)
        self._missing = MissingWords()
        self._evidence = PhraseEvidence(words)

    def undo(self, step: int, older: str) -> dict[int, int]:
        """Goes back to `older`, the text as it was before `step`.

        Returns the words that are not in their place there: their newer positions, by mark.
        """
        newer, new_marks = self.text, self._marks
        changes = find_changes(newer, older)
        self.text = older
        self._marks = marks = np.zeros(len(older), new_marks.dtype)
        for new, old, length in changes.kept:
            marks[old : old + length] = new_marks[new : new + length]
        unplaced = new_marks.copy() if changes.moved else new_marks
        for new, old, length in changes.moved:
            source, target = unplaced[new : new + length], marks[old : old + length]
            if not np.count_nonzero(target):
                target[:] = source
                source[:] = 0

        added = []
        all_lost: dict[int, int] = {}
        for hunk in changes.hunks:
            if np.count_nonzero(unplaced[hunk.new_start : hunk.new_end]):
                for lost in _apart(self._carry(newer, unplaced, hunk)):
                    added.append(self._lose(step, newer, new_marks, lost))
                    all_lost |= lost
        if self._missing:
            for matches in self._search([hunk[2:] for hunk in changes.hunks]):
                self._recover(step, matches, removed=True)
            for matches in self._search(_sources(added, newer, older)):
                self._recover(step, matches, removed=False)
        return all_lost

    def _carry(self, newer: str, new_marks: Marks, hunk: Hunk) -> dict[int, int]:
        """Mark the words that the edit kept. Returns the others: each one's position, by mark."""
        old = Excerpt(self.text, hunk.old_start, min(hunk.old_end, hunk.old_start + _WINDOW))
        if not old.tokens or hunk.new_end - hunk.new_start > _WINDOW:
            return marked(new_marks, hunk.new_start, hunk.new_end)
        new = Excerpt(newer, hunk.new_start, hunk.new_end)
        spots = new.spots(new_marks)
        pairs = align(new.tokens, old.tokens, {token for token, _, _ in spots})
        marks = self._marks
        lost = {}
        for token, offset, mark in spots:
            if token in pairs and not marks[position := old.starts[pairs[token]] + offset]:
                marks[position] = mark
            else:
                lost[mark] = new.starts[token] + offset
        return lost

    def _lose(self, step: int, newer: str, new_marks: Marks, lost: dict[int, int]) -> Span:
        """Credit words to `step` unless they turn up again. Returns where they stood."""
        for mark in lost:
            self.origin[mark] = step
        first, last = min(lost.values()), max(lost.values())
        end = last + _MARGIN
        around = Excerpt(newer, max(0, first - _MARGIN), end)
        self._missing.add(around.tokens, around.spots(new_marks), set(lost), step)
        return first, last

    def _search(self, regions: list[Span]) -> Iterator[list[Match]]:
        """Matches in batches: one for all regions, unless they are huge."""
        found: list[Match] = []
        searched = 0
        for region_start, region_end in regions:
            for start in range(region_start, region_end, _WINDOW):
                end = min(start + _WINDOW, region_end)
                excerpt = Excerpt(self.text, max(0, start - _MARGIN), end + _MARGIN)
                found += self._missing.matches(excerpt)
                searched += end - start
                if searched >= _WINDOW:
                    yield found
                    found, searched = [], 0
        if found:
            yield found

    def _recover(self, step: int, matches: list[Match], removed: bool) -> None:
        """Longest first, so that the words of a long match can vouch for a short one nearby."""
        marks = self._marks
        changed = {}
        for match in sorted(matches, key=lambda match: -match.length):
            passage = match.passage
            places = match.places()
            wanted = [(m, at) for m, at in places if m in passage.missing and not marks[at]]
            just_removed = removed and passage.step == step
            if wanted and self._evidence.convinces(match, places, self.text, marks, just_removed):
                changed[passage] = True
                for mark, position in wanted:
                    marks[position] = mark
                    passage.missing.remove(mark)
                    if self.origin[mark] != step:
                        self.gaps.extend((mark - 1, step, self.origin[mark]))
                    self.origin[mark] = 0
        for passage in changed:
            self._missing.tidy(passage)
        if len(self.gaps) > 3 * MAX_GAPS:
            raise Skipped(f"words were removed and restored more than {MAX_GAPS:,} times")


def _apart(positions: dict[int, int]) -> list[dict[int, int]]:
    """Groups of words that are close together, so that the text between is never tokenised."""
    groups: list[dict[int, int]] = []
    reach = -1
    for mark, position in positions.items():
        if position > reach:
            groups.append({})
        groups[-1][mark] = position
        reach = position + _FAR
    return groups


def _sources(added: list[Span], newer: str, older: str) -> list[Span]:
    """Where added passages may have been copied from: a move is often a copy, then a removal."""
    sources = []
    for first, last in [span for span in added if span[1] - span[0] >= _PROBE][:_MAX_PROBES]:
        source = older.find(newer[first : first + _PROBE])
        if source >= 0:
            sources.append((source, source + last - first + _MARGIN))
    return sources
