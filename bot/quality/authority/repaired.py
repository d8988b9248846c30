"""`history`: ProbReview, repaired so that no one editor decides the ranking."""

import numpy as np

from bot.quality.authority.iteration import MAX_ITERATIONS, TOLERANCE
from bot.quality.authority.model import Scores
from bot.quality.authority.project import Project


def solve_history(project: Project) -> Scores:
    authority = np.ones(len(project.editors))
    moving, iterations = authority > 0, 0
    while moving.any() and iterations < MAX_ITERATIONS:
        updated = 1 + np.log1p(project.overlaps.step(authority))
        moving = np.abs(updated - authority) > TOLERANCE * updated
        authority, iterations = updated, iterations + 1
    unsettled = project.read.count_articles(moving)
    return Scores(project.read.to_articles(authority), authority, 1, iterations, unsettled)
