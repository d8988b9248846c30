"""Which texts of a long history to fetch first, and which next.

Few revisions wrote a word that survives, so a few texts spread over the history place each word
between two of them, and later texts halve the stretches that hold the most undecided words.

Of 100 edits that add 100 bytes each, the newest text and every 25th make a sketch of four:

>>> from bot.analysis.history.editors import Bots
>>> from bot.analysis.history.selection import select
>>> from bot.common.records import Editor
>>> history = [Revision(n, n, Editor(f"E{n}"), f"text {n}", 100 * n) for n in range(1, 101)]
>>> selection = select(history, Bots())
>>> [revision.revision_id for revision in first_texts(selection, {"text 100"}, count=4)]
[25, 50, 75]
"""

import heapq
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from bot.analysis.history.clues import Clues
from bot.analysis.history.selection import Selection
from bot.common.records import Revision

FIRST_TEXTS = 48
_UNCHECKED = 0.7  # the worth of splitting again before the first split is read


@dataclass(frozen=True, slots=True, eq=False)
class Undecided:
    """Passages that one of these steps wrote. Only the last step's text is stored."""

    steps: range
    words: NDArray[np.float64]  # by section and step: its words, times the chance of that step

    @property
    def wrong_words(self) -> float:
        """How many words the best guess is expected to get wrong."""
        return float(self.words.sum() - self.words.max(axis=1).sum())

    @property
    def worth(self) -> float:
        """The words put right by each text, as it takes one text for each bit of doubt."""
        shares = self.words.sum(axis=0) / self.words.sum()
        bits = -float(shares @ np.log2(shares, where=shares > 0, out=np.zeros_like(shares)))
        return self.wrong_words / max(bits, 1)

    def halves(self) -> tuple["Undecided", "Undecided"]:
        """Splits where the words are as likely to be before as after."""
        before = self.words.sum(axis=0).cumsum()
        uneven = np.abs(before - before[-1] / 2)
        cut = int(np.where((before > 0) & (before < before[-1]), uneven, np.inf).argmin()) + 1
        return (
            Undecided(self.steps[:cut], self.words[:, :cut]),
            Undecided(self.steps[cut:], self.words[:, cut:]),
        )


def stretches(selection: Selection, stored: Container[str]) -> Iterator[range]:
    """The steps after each stored text, up to and with the next, oldest first."""
    read = [number for number, step in enumerate(selection.steps) if (step.sha1 or "") in stored]
    return (range(last + 1, end + 1) for last, end in pairwise([-1, *read]))


def first_texts(
    selection: Selection, stored: Container[str], count: int = FIRST_TEXTS
) -> list[Revision]:
    """The texts to add so that no stretch holds much over one `count`th of what was written.

    `stored` must hold the newest text.
    """
    written = Clues(selection).weights.cumsum()
    chosen: list[int] = []
    for steps in stretches(selection, stored):
        start, end = written[steps.start - 1] if steps.start else 0, written[steps[-1]]
        parts = round(count * (end - start) / written[-1])
        chosen += written.searchsorted(np.linspace(start, end, parts + 1)[1:-1]).tolist()
    return _unstored(selection, chosen, stored)


def next_texts(
    selection: Selection, stored: Container[str], undecided: Sequence[Undecided], count: int
) -> list[Revision]:
    """Up to `count` texts that are expected to settle the most words."""
    waiting = [(-each.worth, each.steps.start, each) for each in undecided if each.wrong_words]
    heapq.heapify(waiting)
    chosen: list[int] = []
    while waiting and len(chosen) < count:
        earlier, later = heapq.heappop(waiting)[-1].halves()
        chosen.append(earlier.steps[-1])
        for half in (earlier, later):
            if half.wrong_words:
                heapq.heappush(waiting, (-half.worth * _UNCHECKED, half.steps.start, half))
    return _unstored(selection, chosen, stored)


def _unstored(selection: Selection, steps: Sequence[int], stored: Container[str]) -> list[Revision]:
    wanted = {selection.steps[step].sha1 for step in steps}
    return [r for r in selection.needed if r.sha1 in wanted and (r.sha1 or "") not in stored]
