"""How much an English article's words, headings and templates resemble those of each class."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import cache
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from bot.analysis.quality.model import CLASS_WEIGHTS


@dataclass(frozen=True, slots=True, eq=False)
class Vocabulary:
    """A ridge regression of each class on the TF-IDF vector of the terms that are present."""

    rows: Mapping[str, int]
    rarity: NDArray[np.float32]  # inverse document frequency
    weights: NDArray[np.float32]  # (terms, outputs)

    def scores(self, terms: Set[str]) -> list[float]:
        found = np.fromiter(map(self.rows.get, terms, repeat(-1)), np.intp)
        # Sorted, so that the sum is rounded the same way in every process.
        rows = np.sort(found[found >= 0])
        present = self.rarity[rows]
        scores: list[float] = (
            present @ self.weights[rows] / (np.linalg.norm(present) or 1)
        ).tolist()
        return scores


@cache
def load_vocabulary() -> Vocabulary:
    with np.load(CLASS_WEIGHTS / "vocabulary.npz") as data:
        terms = data["terms"].tobytes().decode().split("\n")
        rows = {term: row for row, term in enumerate(terms)}
        return Vocabulary(rows, data["rarity"], data["weights"].astype(np.float32))
