"""PeerReview's word by editor matrix, applied through prefix sums."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from bot.analysis.quality.authority.contributions import Indexes, Vector, sum_by
from bot.analysis.quality.authority.iteration import Links
from bot.analysis.quality.authority.model import Prepared

BATCH_BYTES = 1 << 18


@dataclass(frozen=True, slots=True, eq=False)
class EditorBatch:
    """Articles with equally many editors, a row each.

    No sum crosses a row, so an article with tiny scores loses no digits to one with large scores.
    """

    editors: Indexes
    cohort_sizes: Indexes
    cohort: Indexes  # of each run
    starts: Indexes  # of each run, in the flattened rows with one spare column
    stops: Indexes

    def cohort_quality(self, authority: Vector) -> Vector:
        """Hu et al. 2007, equation 3."""
        rows, width = self.editors.shape
        onward = np.zeros((rows, width + 1))
        onward[:, :-1] = authority[self.editors][:, ::-1].cumsum(axis=1)[:, ::-1]
        sums = onward.take(self.starts) - onward.take(self.stops)
        return sum_by(self.cohort, sums, len(self.cohort_sizes))

    def editor_totals(self, cohort_quality: Vector) -> Vector:
        """Hu et al. 2007, equation 4, article by article."""
        credit = (cohort_quality * self.cohort_sizes.astype(np.float64))[self.cohort]
        return np.maximum(self._spread(credit, self.stops), 0)

    def links(self) -> Iterator[Links]:
        with_next = self._spread(np.ones(len(self.starts)), self.stops - 1)[:, :-1] > 0
        yield self.editors[:, :-1][with_next], self.editors[:, 1:][with_next]
        first = self.editors[np.divmod(self.starts, self.editors.shape[1] + 1)]
        together = self.cohort[:-1] == self.cohort[1:]
        yield first[:-1][together], first[1:][together]

    def _spread(self, amounts: Vector, stops: Indexes) -> Vector:
        rows, width = self.editors.shape
        changes = sum_by(self.starts, amounts, rows * (width + 1))
        np.subtract.at(changes, stops, amounts)
        return changes.reshape(rows, width + 1)[:, :-1].cumsum(axis=1)


@dataclass(slots=True)
class _Pending:
    articles: list[tuple[int, int]] = field(default_factory=list)  # cohorts and runs of each
    editors: bytearray = field(default_factory=bytearray)
    cohort_sizes: bytearray = field(default_factory=bytearray)
    runs: bytearray = field(default_factory=bytearray)


class Reviews:
    def __init__(self) -> None:
        self._pending: defaultdict[int, _Pending] = defaultdict(_Pending)
        self._batches: list[EditorBatch] = []

    def add(self, editors: Indexes, prepared: Prepared) -> None:
        pending = self._pending[len(editors)]
        pending.articles.append((len(prepared.cohort_sizes), len(prepared.runs)))
        pending.editors += editors.tobytes()
        pending.cohort_sizes += prepared.cohort_sizes.tobytes()
        pending.runs += prepared.runs.tobytes()
        if len(pending.editors) > BATCH_BYTES:
            self._batches.append(_batch(self._pending.pop(len(editors))))

    def finish(self) -> None:
        while self._pending:
            self._batches.append(_batch(self._pending.popitem()[1]))

    def step(self, authority: Vector) -> Vector:
        grown = np.zeros(len(authority))
        for batch in self._batches:
            if authority[batch.editors].any():
                totals = batch.editor_totals(batch.cohort_quality(authority))
                np.add.at(grown, batch.editors.ravel(), totals.ravel())
        return grown

    def links(self) -> Iterator[Links]:
        for batch in self._batches:
            yield from batch.links()


def _batch(pending: _Pending) -> EditorBatch:
    cohort_counts, run_counts = np.array(pending.articles, dtype=np.int32).T
    editors = np.frombuffer(pending.editors, np.int32).reshape(len(run_counts), -1)
    runs = np.frombuffer(pending.runs, np.int32).reshape(-1, 3)
    row = np.arange(len(run_counts), dtype=np.int32).repeat(run_counts)
    cohort = runs[:, 0] + (cohort_counts.cumsum(dtype=np.int32) - cohort_counts)[row]
    starts, stops = runs[:, 1:].T + row * (editors.shape[1] + 1)
    real = starts < stops  # no person has seen what a bot added last
    sizes = np.frombuffer(pending.cohort_sizes, np.int32)
    return EditorBatch(editors, sizes, cohort[real], starts[real], stops[real])
