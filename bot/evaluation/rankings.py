"""Every model of Hu et al. 2007, run over one project."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from bot.analysis.history.model import Attribution
from bot.analysis.quality.authority.contributions import Contributions, Vector
from bot.analysis.quality.authority.decay import PAPERS_DECAY, Decay
from bot.analysis.quality.authority.model import Prepared, Scores
from bot.analysis.quality.authority.prepare import prepare
from bot.analysis.quality.authority.project import assemble
from bot.analysis.quality.authority.solve import solve_probreview, solve_project
from bot.analysis.quality.metrics import ranks
from bot.common.progress import track
from bot.common.records import Editor

SWEPT = (
    *(Decay("S2", alpha) for alpha in (10, 20, 30)),
    *(Decay("S3", alpha) for alpha in (10, 20, 30)),
)
_OTHER_DECAYS = (Decay("S1"), Decay("S3"), *SWEPT)


@dataclass(frozen=True, slots=True, eq=False)
class Rankings:
    models: dict[str, Scores]  # by the name that the tables show
    probreview: dict[Decay, Scores]
    editors: tuple[Editor, ...]
    written: Contributions
    seen: Contributions


def run_models(attributions: Callable[[], Iterable[Attribution]], count: int) -> Rankings:
    """Reads the project's `count` articles once for each decay scheme and alpha."""
    editors: dict[str, Editor] = {}
    with track("Comparing models", count * (1 + len(_OTHER_DECAYS))) as advance:

        def prepared(decay: Decay) -> Iterator[Prepared]:
            for attribution in attributions():
                if decay == PAPERS_DECAY:
                    editors.update((editor.key, editor) for editor in attribution.editors)
                yield prepare(attribution, decay)
                advance()

        def solved(decay: Decay) -> Scores:
            with assemble(prepared(decay)) as project:
                return solve_probreview(project)

        probreview = {decay: solved(decay) for decay in _OTHER_DECAYS}
        with assemble(prepared(PAPERS_DECAY)) as project:
            solution = solve_project(project)
    probreview[PAPERS_DECAY] = solution.probreview
    models = {
        "basic": solution.basic,
        "peerreview": solution.peerreview,
        "probreview S1": probreview[Decay("S1")],
        "probreview S2": solution.probreview,
        "probreview S3": probreview[Decay("S3")],
        "history": solution.history,
    }
    known = tuple(editors[key] for key in solution.editors)
    return Rankings(models, probreview, known, project.written, project.seen)


def hybrid_by_score(length: Vector, quality: Vector, gamma: float) -> Vector:
    """Hu et al. 2007, equation 13. Each side sums to 1, or gamma would depend on their units."""
    return gamma * _shares(length) + (1 - gamma) * _shares(quality)


def hybrid_by_rank(length: Vector, quality: Vector, gamma: float) -> Vector:
    """Equation 13 on ranks, rounded so that mixtures which are equal stay tied."""
    return np.round(gamma * ranks(length) + (1 - gamma) * ranks(quality), 6)


def _shares(scores: Vector) -> Vector:
    return scores / (float(scores.sum()) or 1.0)
