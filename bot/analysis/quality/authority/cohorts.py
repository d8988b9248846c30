"""Who saw which words, without a word by editor matrix.

With editors in the order of their last revisions, a word that was never absent was seen by
everyone from some editor on: one run. Only a word with gaps needs more.

Ann writes two words, Bob adds a third, and Ann's two were seen by both:

>>> from bot.analysis.quality.authority.examples import written_in_turn
>>> cohorts = find_cohorts(written_in_turn(Ann=2, Bob=1))
>>> cohorts.sizes.tolist(), seen_by(cohorts, np.array([0, 1])).tolist()
([2, 1], [[True, True], [False, True]])
"""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bot.analysis.history.model import NOBODY, Attribution
from bot.analysis.quality.authority.contributions import Indexes

Gaps = tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True, eq=False)
class Cohorts:
    editors: list[int]  # indexes of `Attribution.editors`, in the order of their last steps
    author: NDArray[np.intp]  # each word's place in `editors`; one past the end for nobody
    cohort: NDArray[np.intp]  # of each word
    sizes: Indexes
    runs: Indexes  # rows of (cohort, start, stop): editors[start:stop] saw that cohort


def find_cohorts(attribution: Attribution) -> Cohorts:
    steps: list[int] = attribution.step_editor.tolist()
    newest_first = dict.fromkeys(reversed(steps))
    newest_first.pop(NOBODY, None)
    editors = list(reversed(newest_first))
    count = len(editors)
    place = dict(zip(editors, range(count), strict=True)) | {NOBODY: count}
    step_place = np.array([place[editor] for editor in steps], dtype=np.intp)

    # The first editor, in that order, who is still to edit at or after each step.
    first = np.minimum.accumulate(step_place[::-1])[::-1]
    labels = first[attribution.origin]
    broken_runs = []
    for label, ((origin, gaps), words) in enumerate(_broken(attribution).items(), count + 1):
        labels[words] = label
        broken_runs.append(_runs_around(origin, gaps, step_place, count))

    sizes = np.bincount(labels)
    used = sizes.nonzero()[0]
    whole = len(used) - len(broken_runs)
    runs = np.empty((whole, 3), dtype=np.int32)
    runs[:, 0], runs[:, 1], runs[:, 2] = np.arange(whole), used[:whole], count
    if broken_runs:
        rows = [np.insert(found, 0, at, axis=1) for at, found in enumerate(broken_runs, whole)]
        runs = np.concatenate([runs, *rows], dtype=np.int32)
    author = step_place[attribution.origin]
    return Cohorts(editors, author, used.searchsorted(labels), sizes[used].astype(np.int32), runs)


def seen_by(cohorts: Cohorts, places: NDArray[np.intp]) -> NDArray[np.bool_]:
    """Whether each of the editors at these rising places saw each cohort."""
    seen = np.zeros((len(cohorts.sizes), len(places)), dtype=bool)
    bounds = places.searchsorted(cohorts.runs[:, 1:]).tolist()
    for cohort, (start, stop) in zip(cohorts.runs[:, 0].tolist(), bounds, strict=True):
        seen[cohort, start:stop] = True
    return seen


def words_seen(cohorts: Cohorts) -> Indexes:
    """How many words each editor saw."""
    cohort, start, stop = cohorts.runs.T
    sizes, places = cohorts.sizes[cohort], len(cohorts.editors) + 1
    changes = np.bincount(start, sizes, places) - np.bincount(stop, sizes, places)
    return changes[:-1].cumsum().astype(np.int32)


def _broken(attribution: Attribution) -> dict[tuple[int, Gaps], list[int]]:
    """The words that were absent for a while, by their origin and gaps."""
    gaps_of: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for word, start, stop in attribution.gaps.tolist():
        gaps_of[word].append((start, stop))
    words = defaultdict(list)
    for word, gaps in gaps_of.items():
        words[int(attribution.origin[word]), tuple(gaps)].append(word)
    return words


def _runs_around(
    origin: int, gaps: Gaps, step_place: NDArray[np.intp], count: int
) -> NDArray[np.intp]:
    present = np.arange(len(step_place)) >= origin
    for start, stop in gaps:
        present[start:stop] = False
    seen = np.zeros(count + 2, dtype=bool)  # with a False at each end
    seen[step_place[present] + 1] = True
    seen[-1] = False
    return np.flatnonzero(seen[1:] != seen[:-1]).reshape(-1, 2)
