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

from collections.abc import Callable, Container, Iterator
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
    for number, (steps, sections, words) in enumerate(_passages(found_in)):
        chances = clues.chances(steps, sections)
        rows.setdefault(steps, []).append(len(words) * chances)
        if len(words) > _SMALL_CHANGE or chances.max() > _STANDS_OUT:
            origin[words] = steps[chances.argmax()]
        else:
            origin[words] = steps[chances.cumsum().searchsorted((number + 1) * _GOLDEN_RATIO % 1)]
    undecided = (Undecided(steps, np.array(passages)) for steps, passages in rows.items())
    return Guess(origin, [each for each in undecided if each.wrong_words])


def _trace_back(
    selection: Selection, stored: Container[str], read_text: Callable[[str], str], trace: Trace
) -> list[tuple[range, Sections]]:
    """For each word, the stretch in which it appeared and the sections that then held it."""
    hashes = [step.sha1 or "" for step in selection.steps]
    found_in: dict[int, tuple[range, Sections]] = {}
    for steps in reversed(list(stretches(selection, stored))):
        before = hashes[steps.start - 1] if steps.start else None
        if before != hashes[steps[-1]]:
            newer = trace.text
            if lost := trace.undo(steps[-1], read_text(before) if before else ""):
                headings = Headings(newer)
                found_in |= {mark: (steps, headings.above(at)) for mark, at in lost.items()}
    return [found_in[mark] for mark in range(1, len(trace.origin))]


def _passages(
    found_in: list[tuple[range, Sections]],
) -> Iterator[tuple[range, Sections, list[int]]]:
    """Words that appeared together and stand close together were most likely one edit's."""
    passages: dict[tuple[range, Sections], list[list[int]]] = {}
    for word, place in enumerate(found_in):
        own = passages.setdefault(place, [])
        if own and word - own[-1][-1] <= _PASSAGE_BREAK:
            own[-1].append(word)
        else:
            own.append([word])
    return ((*place, words) for place, own in passages.items() for words in own)
