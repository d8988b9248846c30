"""Boosted trees as plain arrays, evaluated with numpy. scripts/tree_export.py writes the file."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

_BATCH = 256  # rows at a time, so that the working arrays stay in the processor's cache


@dataclass(frozen=True, slots=True, eq=False)
class Trees:
    """Each tree is complete and stored as a heap: node i has children 2i + 1 and 2i + 2."""

    feature_names: tuple[str, ...]
    feature: NDArray[np.int16]  # (trees, inner nodes)
    threshold: NDArray[np.float32]  # a larger value goes right
    leaf: NDArray[np.float32]  # (trees, leaves); tree t adds to output t modulo the outputs
    baseline: NDArray[np.float64]  # one for each output

    def predict(self, matrix: ArrayLike) -> NDArray[np.float64]:
        """Raw scores, (rows, outputs): log-odds for a classifier. No value may be NaN."""
        rows = np.asarray(matrix, dtype=np.float32).reshape(-1, len(self.feature_names))
        scores = np.empty((len(rows), len(self.baseline)))
        for start in range(0, len(rows), _BATCH):
            scores[start : start + _BATCH] = self._predict_batch(rows[start : start + _BATCH])
        return scores

    def _predict_batch(self, rows: NDArray[np.float32]) -> NDArray[np.float64]:
        trees, inner = self.feature.shape
        roots = np.arange(trees) * inner
        row_starts = np.arange(len(rows))[:, None] * rows.shape[1]
        node = np.zeros((len(rows), trees), dtype=np.intp)
        for _ in range(inner.bit_length()):
            at = roots + node
            values = rows.take(row_starts + self.feature.take(at))
            node += node + 1 + (values > self.threshold.take(at))
        leaves = self.leaf.take(np.arange(trees) * (inner + 1) + node - inner)
        by_output = leaves.reshape(len(rows), -1, len(self.baseline))
        total: NDArray[np.float64] = by_output.sum(axis=1, dtype=np.float64)
        return total + self.baseline


@cache
def load_trees(path: Path) -> Trees:
    with np.load(path) as data:
        arrays = (data[name] for name in ("feature", "threshold", "leaf", "baseline"))
        return Trees(tuple(data["feature_names"].tolist()), *arrays)
