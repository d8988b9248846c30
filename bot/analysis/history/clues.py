"""What the revision list alone says about which edit wrote a passage.

An edit is a likely source if it added many bytes, and far more likely if its summary names the
section in which the passage stood. Bob added the most, but Cy edited "Climate":

>>> from bot.analysis.history.editors import Bots
>>> from bot.analysis.history.selection import select
>>> from bot.common.records import Editor, Revision
>>> edits = [("Ann", 200, 0), ("Bob", 900, 0), ("Cy", 1200, section_code("Climate"))]
>>> history = [Revision(n, n, Editor(e), e, size, at) for n, (e, size, at) in enumerate(edits)]
>>> clues, headings = Clues(select(history, Bots())), Headings("Lead.\\n== Climate ==\\nIt rains.")
>>> [clues.chances(range(1, 3), headings.above(at)).round(2).tolist() for at in (0, 22)]
[[0.88, 0.12], [0.13, 0.87]]
"""

import re
from bisect import bisect_right

import numpy as np
from numpy.typing import NDArray

from bot.analysis.history.selection import Selection
from bot.common.sections import LEAD, NO_SECTION, section_code

# Fitted by eye on two real histories. The result changes little if any is halved or doubled.
_ANY_EDIT = 15  # bytes: an edit that keeps the size may still have changed a word
_MOST_BYTES = 4000  # larger additions are mostly pasted or restored text
_PER_REMOVED_BYTE = 0.1  # shortening a passage often rewrites it
_SAME_SECTION, _OTHER_SECTION = 15, 0.3

_HEADING = re.compile(r"\n(=+)(.+)")

Sections = tuple[int, ...]  # the codes of a section and of those that hold it
Chances = NDArray[np.float64]


class Clues:
    """The sizes and sections of the edits that make up each step of a history."""

    def __init__(self, selection: Selection) -> None:
        steps, edits = selection.steps, selection.edits
        self._step = np.array(selection.edit_steps)
        self._section = np.array([edit.section for edit in edits])
        change = np.diff([edit.size for edit in edits], prepend=0)
        written = np.minimum(np.abs(change), _MOST_BYTES) * np.where(
            change > 0, 1, _PER_REMOVED_BYTE
        )
        hashes = [step.sha1 for step in steps]
        writes = np.array([a != b for a, b in zip([None, *hashes], hashes, strict=False)])
        self._weight = (written + _ANY_EDIT) * writes[self._step]
        self.weights = np.bincount(self._step, self._weight)  # for each step; 0 for a revert

    def chances(self, steps: range, sections: Sections) -> Chances:
        """How likely each of these steps is to have written a passage in these sections."""
        own = slice(*self._step.searchsorted([steps.start, steps.stop]))
        named = self._section[own]
        factor = np.where(named == NO_SECTION, 1, _OTHER_SECTION)
        for section in sections:
            factor[named == section] = _SAME_SECTION
        odds = np.bincount(self._step[own] - steps.start, self._weight[own] * factor)
        chances: Chances = odds / odds.sum()
        return chances


class Headings:
    """The sections of one revision's wikitext."""

    def __init__(self, text: str) -> None:
        self._starts = [0]
        self._sections: list[Sections] = [(LEAD,)]
        open_by_level: dict[int, int] = {}
        for heading in _HEADING.finditer(text):
            level = len(heading[1])
            open_by_level = {above: code for above, code in open_by_level.items() if above < level}
            open_by_level[level] = section_code(heading[2])
            self._starts.append(heading.start())
            self._sections.append(tuple(open_by_level.values()))

    def above(self, position: int) -> Sections:
        return self._sections[bisect_right(self._starts, position) - 1]
