"""The first of two passes over a project: all that sets one article against the others.

It keeps no flaw and no history, which are most of an article's results.
"""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.analysis.flaws.model import Findings, RatedArticle
from bot.analysis.flaws.suggest import ProjectNorms, project_norms
from bot.analysis.quality.anchoring import Anchors
from bot.analysis.quality.authority.solve import solve
from bot.analysis.quality.grading import Grade, grade
from bot.analysis.quality.model import Agreement, Signals
from bot.common.records import Member, WikiInfo
from bot.score.cache import Results
from bot.score.editors import ActiveWriters, tally_editors
from bot.score.model import ProjectInputs, ScoredEditor

log = logging.getLogger(__name__)


class AuthorityScores(NamedTuple):
    """An article's score by each model."""

    history: float | None = None
    probreview: float | None = None
    peerreview: float | None = None
    basic: float | None = None


@dataclass(frozen=True, slots=True)
class Survey:
    authority: dict[int, AuthorityScores]  # by page id, as are the grades
    grades: dict[int, Grade]
    agreement: Agreement | None
    norms: ProjectNorms
    editors: tuple[ScoredEditor, ...]
    established: frozenset[str]
    notes: tuple[str, ...]


def survey_project(
    results: Results, members: Mapping[int, Member], given: ProjectInputs, wiki: WikiInfo, now: int
) -> Survey:
    signals: dict[int, Signals] = {}
    outlines: dict[int, Findings] = {}
    is_exact: dict[int, bool] = {}  # for each article with a history
    active = ActiveWriters(now)
    for page_id, summary in results.summaries.stream(given.results):
        if not (summary.structure and summary.findings):
            continue
        member = members[page_id]
        outlines[page_id] = replace(
            summary.findings, identity="", flaws=(), authorship=None, uncited_sentences=()
        )
        signals[page_id] = Signals(
            member.title,
            summary.structure,
            summary.findings.upkeep,
            member.assessed_class,
            facts_supported=summary.fact_counts.supported,
            facts_checked=summary.fact_counts.checked,
            history_rough=summary.history_rough,
        )
        if summary.writers is not None:
            is_exact[page_id] = not summary.history_rough
            active.add(summary.writers)

    solution = solve(prepared for _, prepared in results.prepared.stream(is_exact))
    notes = solution.notes
    for note in notes:
        log.warning("%s", note)
    counts = (signals[page_id].structure for page_id in is_exact)
    ratios = [each.prose_words / max(each.words, 1) for each in counts]
    editors, established = tally_editors(solution, list(is_exact.values()), ratios, active)
    models = (getattr(solution, model).quality.tolist() for model in AuthorityScores._fields)
    authority = dict(zip(is_exact, map(AuthorityScores, *models), strict=True))
    anchors = Anchors(solution.written, solution.seen)
    del solution  # it names every editor

    for page_id, (history, probreview, *_) in authority.items():
        signals[page_id] = replace(signals[page_id], history=history, probreview=probreview)
    graded, agreement = grade(list(signals.values()), wiki, anchors)
    grades = {page_id: found for page_id, found in zip(signals, graded, strict=True) if found}
    del signals, anchors
    norms = project_norms(
        [as_rated(members[n], found, grades.get(n), given) for n, found in outlines.items()]
    )
    return Survey(authority, grades, agreement, norms, editors, established, notes)


def as_rated(
    member: Member, findings: Findings, graded: Grade | None, given: ProjectInputs
) -> RatedArticle:
    return RatedArticle(
        findings,
        member.assessed_class,
        graded.estimate.predicted_class if graded and graded.estimate else None,
        member.importance,
        given.views.get(member.page_id),
        member.reviewed,
    )
