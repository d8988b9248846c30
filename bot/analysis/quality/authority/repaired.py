"""`history`: ProbReview with two repairs.

The published iteration is linear, so its largest editor takes nearly all authority and the ranking
counts that editor's words. Here authority grows with the logarithm of what an editor has earned.

ProbReview also ignores an editor with no surviving word, such as one who adds references or
reverts, while PeerReview assumes that every editor read every word. The truth lies between the two,
and their sizes differ by orders of magnitude, so an article gets their geometric mean.
"""

import numpy as np

from bot.analysis.quality.authority.decay import PAPERS_DECAY
from bot.analysis.quality.authority.iteration import MAX_ITERATIONS, TOLERANCE
from bot.analysis.quality.authority.model import Scores, Vector
from bot.analysis.quality.authority.project import ProjectMatrices

SENTENCE = 2 * PAPERS_DECAY.alpha + 1  # the words that S2 takes as certainly read around an edit


def solve_history(project: ProjectMatrices) -> Scores:
    """Iterates equations 5 and 6 of Hu et al. 2007 with A = 1 + ln(1 + earned).

    Besides equation 6, an editor earns one sentence in each article of which they saw a word. The
    map is increasing and concave, so it has one fixed point, on one scale for all components.
    """
    seen = project.seen
    visits = np.bincount(seen.editor[seen.amount > 0], minlength=len(project.editors))
    authority = np.ones(len(project.editors))
    moving, iterations = authority > 0, 0
    while moving.any() and iterations < MAX_ITERATIONS:
        updated = 1 + np.log1p(project.overlaps.step(authority) + SENTENCE * visits)
        moving = np.abs(updated - authority) > TOLERANCE * updated
        authority, iterations = updated, iterations + 1
    quality = raw_history(project, authority)
    return Scores(quality, authority, 1, iterations, seen.count_articles(moving))


def raw_history(project: ProjectMatrices, authority: Vector) -> Vector:
    """The geometric mean of equations 5 and 3, each summed over an article's words."""
    return np.sqrt(project.read.to_articles(authority) * project.seen.to_articles(authority))
