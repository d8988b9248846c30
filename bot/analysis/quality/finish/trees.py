"""Boosted regression trees as plain arrays. scripts/tree_export.py writes the file.

One tree, which asks whether the only feature is over 3:

>>> stump = Trees(("length",), np.array([[0]]), np.array([[3.0]]), np.array([[-1.0, 1.0]]), 0.5)
>>> stump.predict([2]), stump.predict([4])
(-0.5, 1.5)
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, slots=True, eq=False)
class Trees:
    """Each tree is complete and stored as a heap: node i has children 2i + 1 and 2i + 2."""

    feature_names: tuple[str, ...]
    feature: NDArray[np.int16]  # (trees, inner nodes)
    threshold: NDArray[np.float32]  # a larger value goes right
    leaf: NDArray[np.float32]  # (trees, leaves)
    baseline: float

    def predict(self, features: Sequence[float]) -> float:
        row = np.array(features, dtype=np.float32)
        count, inner = self.feature.shape
        trees, node = np.arange(count), np.zeros(count, dtype=np.intp)
        for _ in range(inner.bit_length()):
            node += node + 1 + (row[self.feature[trees, node]] > self.threshold[trees, node])
        return self.baseline + float(self.leaf[trees, node - inner].sum(dtype=np.float64))


@cache
def load_trees(path: Path) -> Trees:
    with np.load(path) as data:
        arrays = data["feature"], data["threshold"], data["leaf"]
        return Trees(tuple(data["feature_names"].tolist()), *arrays, data["baseline"].item())
