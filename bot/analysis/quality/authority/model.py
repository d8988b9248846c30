"""What the authority models keep of an article, and what they say of a project."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bot.analysis.quality.authority.contributions import Contributions, Indexes, Vector


@dataclass(frozen=True, slots=True, eq=False)
class Prepared:
    """One article's share of the equations. It depends on no other article.

    A cohort is the words that were present in the same revisions, and so have the same reviewers.
    The authors are the editors who wrote a surviving word, in the order of `editors`.
    """

    words: int
    editors: tuple[str, ...]  # keys, in the order of their last revisions
    written: Indexes  # each editor's surviving words
    seen: Indexes  # the surviving words that each editor wrote or reviewed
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
    written: Contributions  # surviving words
    seen: Contributions  # the surviving words that an editor wrote or reviewed
    notes: tuple[str, ...]
