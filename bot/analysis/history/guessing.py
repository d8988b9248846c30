"""Traces words through only some texts of a history, and guesses the edits in between.

Only the last text is stored, and the edit that added the most gets the words:

>>> from bot.analysis.history.editors import Bots
>>> from bot.analysis.history.selection import select
>>> from bot.common.records import Editor, Revision
>>> text = "Cats hunt small birds, grey mice, moths and young rats."
>>> edits = [("Ann", "a", 5), ("Bob", "b", 50), ("Cy", "c", 55)]
>>> history = [Revision(n, n, Editor(e), h, size) for n, (e, h, size) in enumerate(edits)]
>>> words, starts = text.split(), [text.index(word) for word in text.split()]
>>> trace = Trace(text, words, starts)
>>> guess = guess_origins(select(history, Bots()), {"c"}, {"c": text}.get, trace)
>>> guess.origin.tolist(), [each.steps for each in guess.undecided]
([1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [range(0, 3)])
"""

from collections.abc import Callable, Container
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.analysis.history.clues import Clues, Headings, Sections
from bot.analysis.history.selection import Selection
from bot.analysis.history.sketch import Undecided, stretches
from bot.analysis.history.tracing import Trace

_PASSAGE_BREAK = 2  # words from one to the next: a single later word does not part a passage
# Giving every small change to the likeliest edit would leave an article too few authors, so where
# no edit stands out, one is drawn by its chance.
_SMALL_CHANGE = 5  # words
_STANDS_OUT = 0.2
_GOLDEN_RATIO = 0.618034  # its multiples spread evenly between 0 and 1, the same in every run

_Place = tuple[range, Sections]  # the steps among which a word appeared, and where it then stood


class Guess(NamedTuple):
    origin: NDArray[np.int32]  # a step for each word
    undecided: list[Undecided]


def guess_origins(
    selection: Selection, stored: Container[str], read_text: Callable[[str], str], trace: Trace
) -> Guess:
    """Takes `trace` from the newest text back through the stored ones."""
    clues = Clues(selection)
    found_in = _trace_back(selection, stored, read_text, trace)
    origin = np.zeros(len(found_in), np.int32)
    rows: dict[range, list[NDArray[np.float64]]] = {}
    draws = (number * _GOLDEN_RATIO % 1 for number in count(1))
    for (steps, sections), passages in _passages(found_in).items():
        chances = clues.chances(steps, sections)
        rows.setdefault(steps, []).append(sum(map(len, passages)) * chances)
        for words, draw in zip(passages, draws, strict=False):
            if len(words) > _SMALL_CHANGE or chances.max() > _STANDS_OUT:
                origin[words] = steps[chances.argmax()]
            else:
                origin[words] = steps[chances.cumsum().searchsorted(draw)]
    undecided = (Undecided(steps, np.array(own)) for steps, own in rows.items())
    return Guess(origin, [each for each in undecided if each.wrong_words])


def _trace_back(
    selection: Selection, stored: Container[str], read_text: Callable[[str], str], trace: Trace
) -> list[_Place]:
    """For each word, the stretch in which it appeared and the sections that then held it."""
    hashes = [step.sha1 or "" for step in selection.steps]
    found_in: dict[int, _Place] = {}
    for steps in reversed(list(stretches(selection, stored))):
        before = hashes[steps.start - 1] if steps.start else None
        if before != hashes[steps[-1]]:
            newer = trace.text
            if lost := trace.undo(steps[-1], read_text(before) if before else ""):
                headings = Headings(newer)
                found_in |= {mark: (steps, headings.above(at)) for mark, at in lost.items()}
    return [found_in[mark] for mark in range(1, len(trace.origin))]


def _passages(found_in: list[_Place]) -> dict[_Place, list[list[int]]]:
    """Words that appeared together and stand close together were most likely one edit's."""
    passages: dict[_Place, list[list[int]]] = {}
    for word, place in enumerate(found_in):
        own = passages.setdefault(place, [])
        if own and word - own[-1][-1] <= _PASSAGE_BREAK:
            own[-1].append(word)
        else:
            own.append([word])
    return passages
