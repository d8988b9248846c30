"""A sparse article by editor matrix, and the sums that the models take of it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]
Indexes = NDArray[np.int32]


@dataclass(frozen=True, slots=True, eq=False)
class Contributions:
    """Each entry is an amount of one editor's in one article. They are in the articles' order."""

    shape: tuple[int, int]
    article: Indexes
    editor: Indexes
    amount: Vector | Indexes

    def by_article(self, entries: Vector | Indexes) -> Vector:
        return sum_by(self.article, entries, self.shape[0])

    def by_editor(self, entries: Vector | Indexes) -> Vector:
        return sum_by(self.editor, entries, self.shape[1])

    def to_articles(self, authority: Vector) -> Vector:
        return self.by_article(self.amount * authority[self.editor])

    def to_editors(self, quality: Vector) -> Vector:
        return self.by_editor(self.amount * quality[self.article])

    def count_articles(self, chosen_editors: NDArray[np.bool_]) -> int:
        return len(np.unique(self.article[chosen_editors[self.editor]]))

    def totals(self) -> Vector:
        return self.by_editor(self.amount)

    def only(self, entries: NDArray[np.bool_]) -> "Contributions":
        kept = self.article[entries], self.editor[entries], self.amount[entries]
        return Contributions(self.shape, *kept)


def sum_by(groups: NDArray[np.integer], values: Vector | Indexes, size: int) -> Vector:
    sums = np.zeros(size)
    np.add.at(sums, groups.ravel(), values.ravel().astype(np.float64, copy=False))
    return sums
