"""Who wrote and reviewed a project, and whom each model trusts (Hu et al. 2007, tables 2 and 6)."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from bot.analysis.history.editors import is_registered
from bot.analysis.quality.authority.contributions import Contributions, Vector
from bot.analysis.quality.authority.iteration import MAX_ITERATIONS, TOLERANCE
from bot.analysis.quality.authority.model import Scores
from bot.analysis.quality.metrics import ndcg
from bot.analysis.text.plurals import counted
from bot.evaluation.rankings import SWEPT, Rankings
from bot.evaluation.table import Cell, EvaluationTable

_GROUPS = ("Unregistered", "Registered", "Participants")  # by reward


def project_statistics(rankings: Rankings, length: Vector) -> EvaluationTable:
    written = _matrix(rankings.written)
    reviewed = _matrix(rankings.seen) - written
    authors = rankings.written.totals() > 0

    def row(name: str, counts: NDArray[np.number]) -> tuple[Cell, ...]:
        if not len(counts):
            return name, None, None, None
        return name, int(counts.min()), int(counts.max()), float(counts.mean())

    return EvaluationTable(
        "table-2",
        "The project in numbers (Hu et al., table 2)",
        ("count", "least", "most", "mean"),
        (
            row("authors per article", (written > 0).sum(axis=1)),
            row("articles per author", (written > 0).sum(axis=0)[authors]),
            row("words per article", length),
            row("words per author", written.sum(axis=0)[authors]),
            row("words per contribution", written.data),
            row("words per reviewer", reviewed.sum(axis=0)),
            row("reviewers per article", (reviewed > 0).sum(axis=1)),
            row("articles per reviewer", (reviewed > 0).sum(axis=0)),
        ),
        f"{counted(len(authors), 'editor')}, of whom {authors.sum():,} wrote a word of today's "
        "text. The rows about reviewers are over all editors.",
    )


def author_groups(rankings: Rankings, participants: Collection[str] | None) -> EvaluationTable:
    """Table 6 of Hu et al. 2007. `participants` is None where they are not known."""
    written = rankings.written.totals()
    reviewed = rankings.seen.totals() - written
    authors = np.flatnonzero(written)
    editors = [rankings.editors[author] for author in authors]
    rewards = np.array(
        [
            1 + (editor.name in (participants or ())) if is_registered(editor) else 0
            for editor in editors
        ]
    )
    present = sorted(set(rewards.tolist()), reverse=True)

    def row(reward: int) -> tuple[Cell, ...]:
        group, k = authors[rewards == reward], int((rewards >= reward).sum())
        words = float(written[group].mean()), float(reviewed[group].mean())
        gains = (ndcg(model.authority[authors], rewards, k) for model in rankings.models.values())
        return _GROUPS[reward], len(group), *words, reward, k, *gains

    unknown = " The project's participants are not known." if participants is None else ""
    return EvaluationTable(
        "table-6",
        "Groups of authors, and NDCG@k of the ranking by authority (Hu et al., table 6)",
        ("group", "authors", "words written", "words reviewed", "reward", "k", *rankings.models),
        tuple(map(row, present)),
        f"Words are means per author. A temporary account is unregistered.{unknown}",
    )


def convergence(rankings: Rankings) -> EvaluationTable:
    def row(name: str, scores: Scores) -> tuple[Cell, ...]:
        total = scores.authority.sum()
        largest = float(100 * scores.authority.max() / total) if total else None
        return name, scores.components, scores.iterations, scores.unsettled, largest

    swept = {f"probreview {d.scheme} alpha={d.alpha}": rankings.probreview[d] for d in SWEPT}
    return EvaluationTable(
        "convergence",
        "How each model converged",
        ("model", "components", "iterations", "articles not converged", "top editor's percent"),
        tuple(row(name, scores) for name, scores in (rankings.models | swept).items()),
        f"A component stops when no authority changes by more than {TOLERANCE:g} of itself, or "
        f"after {MAX_ITERATIONS:,} iterations. The last column is one editor's share of authority.",
    )


def _matrix(contributions: Contributions) -> sparse.csr_array:
    places = contributions.article, contributions.editor
    return sparse.csr_array((contributions.amount, places), shape=contributions.shape)
