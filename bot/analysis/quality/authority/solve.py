"""Scores a project's articles and editors by every authority model.

Ann writes two articles of five words, and Bob adds a word to the second. The basic model sees only
that word. The review models also credit Bob with having read Ann's.

>>> from bot.analysis.quality.authority.examples import written_in_turn
>>> from bot.analysis.quality.authority.prepare import prepare
>>> solution = solve(map(prepare, [written_in_turn(Ann=5), written_in_turn(Ann=5, Bob=1)]))
>>> solution.basic.quality.round(2).tolist(), solution.probreview.quality.round(2).tolist()
([0.5, 0.5], [0.36, 0.64])
"""

from collections.abc import Iterable

from bot.analysis.quality.authority.iteration import iterate
from bot.analysis.quality.authority.model import Prepared, Scores, Solution
from bot.analysis.quality.authority.project import ProjectMatrices, assemble
from bot.analysis.quality.authority.repaired import solve_history


def solve(prepared: Iterable[Prepared]) -> Solution:
    """Reads the stream once, and gives the scores of its articles in the same order."""
    with assemble(prepared) as project:
        return solve_project(project)


def solve_project(project: ProjectMatrices) -> Solution:
    reviews = project.reviews
    models = {
        "basic": solve_basic(project),
        "peerreview": iterate(reviews.step, project.seen, reviews.links()),
        "probreview": solve_probreview(project),
        "history": solve_history(project),
    }
    return Solution(
        **models,
        editors=project.editors,
        written=project.written,
        seen=project.seen,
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
