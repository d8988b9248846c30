"""Keeps an article's own rating out of everything that is learnt for it.

The articles are dealt into folds by their titles. Whatever is learnt from ratings (editors'
authority, weights, where a class begins) is learnt anew for each fold, from the other folds alone.

>>> for own, known in held_out(np.array([0, 1, 0]), np.array([1.0, 2.0, 3.0])):
...     print(own.tolist(), known.tolist())
[True, False, True] [nan, 2.0, nan]
[False, True, False] [1.0, nan, 3.0]
"""

import zlib
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from bot.analysis.quality.authority.contributions import Indexes, Vector

FOLDS = 10


def deal(titles: Iterable[str]) -> Indexes:
    return np.fromiter((zlib.crc32(title.encode()) % FOLDS for title in titles), np.int32)


def held_out(folds: Indexes, ratings: Vector) -> Iterator[tuple[NDArray[np.bool_], Vector]]:
    """Each fold's articles, and the ratings with theirs made unknown (NaN)."""
    for fold in np.unique(folds):
        own = folds == fold
        yield own, np.where(own, np.nan, ratings)
