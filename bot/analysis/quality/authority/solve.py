"""Scores a project's articles and editors by every authority model."""

from collections.abc import Iterable

import numpy as np

from bot.analysis.quality.authority.iteration import iterate
from bot.analysis.quality.authority.model import Prepared, Scores, Solution
from bot.analysis.quality.authority.project import ProjectMatrices, assemble
from bot.analysis.quality.authority.repaired import solve_history


def solve(prepared: Iterable[Prepared]) -> Solution:
    """Reads the stream once, and gives the scores of its articles in the same order."""
    with assemble(prepared) as project:
        return solve_project(project)


def solve_project(project: ProjectMatrices) -> Solution:
    written, reviews = project.written, project.reviews
    models = {
        "basic": solve_basic(project),
        "peerreview": iterate(reviews.step, project.seen, reviews.links()),
        "probreview": solve_probreview(project),
        "history": solve_history(project),
    }
    return Solution(
        **models,
        editors=project.editors,
        words=written.totals().astype(np.int64),
        articles=np.bincount(written.editor, minlength=len(project.editors)),
        notes=tuple(note for name in models for note in convergence_notes(name, models[name])),
    )


def solve_basic(project: ProjectMatrices) -> Scores:
    """Hu et al. 2007, equations 1 and 2."""
    written = project.written
    together = written.article[:-1] == written.article[1:]
    links = written.editor[:-1][together], written.editor[1:][together]
    return iterate(lambda given: written.to_editors(written.to_articles(given)), written, [links])


def solve_probreview(project: ProjectMatrices) -> Scores:
    return iterate(project.overlaps.step, project.read, project.overlaps.links)


def convergence_notes(model: str, scores: Scores) -> list[str]:
    if not scores.unsettled:
        return []
    return [
        f"The {model} model had not converged after {scores.iterations:,} iterations, so its "
        f"scores are approximate for {scores.unsettled:,} of {len(scores.quality):,} articles."
    ]
