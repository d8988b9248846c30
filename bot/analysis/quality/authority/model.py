"""What the authority models keep of an article, and what they say of a project."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]
Indexes = NDArray[np.int32]


@dataclass(frozen=True, slots=True, eq=False)
class Prepared:
    """One article's share of the equations. It depends on no other article.

    A cohort is the words that were present in the same revisions, and so have the same reviewers.
    The authors are the editors who wrote a surviving word, in the order of `editors`.
    """

    editors: tuple[str, ...]  # keys, in the order of their last revisions
    written: Indexes  # each editor's surviving words
    cohort_sizes: Indexes
    runs: Indexes  # rows of (cohort, start, stop): editors[start:stop] saw that cohort
    read: Vector  # for each author, the sum over words of f(word, author)
    overlaps: NDArray[np.float32]  # the same of f(word, a) * f(word, b); lower triangle, by rows


@dataclass(frozen=True, slots=True, eq=False)
class Scores:
    quality: Vector  # of each article
    authority: Vector  # of each editor
    components: int  # groups of editors that were solved apart
    iterations: int
    unsettled: int  # articles whose scores were still changing at the last iteration


@dataclass(frozen=True, slots=True, eq=False)
class Solution:
    basic: Scores
    peerreview: Scores
    probreview: Scores
    history: Scores
    editors: tuple[str, ...]  # keys, in the order of every array about editors
    words: NDArray[np.int64]  # surviving words that each editor wrote
    articles: NDArray[np.int64]  # articles in which each editor has a surviving word
    notes: tuple[str, ...]
