"""Grades a project's articles: `quality`, the class estimate, the review lists and the reasons.

A long article that is rated B, and half uncited:

>>> from bot.analysis.quality.model import Structure, Upkeep
>>> text = Structure(PageKind.ARTICLE, 2500, 4000, 250, 9, 4, 120, footnotes=50, sources=40)
>>> upkeep = Upkeep(body_words=3700, uncited_words=1850, paragraphs=36, uncited_paragraphs=18)
>>> [found], _ = grade([Signals("Tessmark", text, upkeep, "B")], WikiInfo("example"))
>>> found.estimate.predicted_class, found.reassessment.change.value, found.why().needs
('C', 'no longer B', ('citations in 18 paragraphs',))
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from bot.analysis.quality.agreement import measure_agreement
from bot.analysis.quality.anchoring import Anchors
from bot.analysis.quality.authority.contributions import Vector
from bot.analysis.quality.breakdown import Breakdown
from bot.analysis.quality.classes import estimate_classes
from bot.analysis.quality.folds import deal
from bot.analysis.quality.measures import measure
from bot.analysis.quality.model import (
    ESTIMATED_CLASSES,
    FA,
    Agreement,
    ClassEstimate,
    PageKind,
    Reassessment,
    Signals,
)
from bot.analysis.quality.peers import peers_by_class
from bot.analysis.quality.ranking import adjustments, history_excess, support_excess
from bot.analysis.quality.reassess import reassess
from bot.analysis.quality.standards import standards_for
from bot.common.records import WikiInfo


@dataclass(frozen=True, slots=True)
class Grade:
    """What is said of one page. A list that is rated as an article has only its `quality`."""

    quality: float  # from about 0 (Stub) to about 5 (FA)
    estimate: ClassEstimate | None = None
    reassessment: Reassessment | None = None
    why: Breakdown | None = None


def grade(
    pages: Sequence[Signals], wiki: WikiInfo, anchors: Anchors | None = None
) -> tuple[list[Grade | None], Agreement | None]:
    """Each page's grade, which is None for a list, and how the ranking agrees with the ratings.

    `anchors` has a row for each page that has a history score, in the same order.
    """
    articles = [page for page in pages if page.is_graded]
    if not articles:
        return [None] * len(pages), None
    standards = standards_for(wiki)
    ratings = np.array([article.rating for article in articles], dtype=np.float64)
    is_prose = np.array([article.structure.kind is PageKind.ARTICLE for article in articles])
    lessons = np.where(is_prose, ratings, np.nan)  # the ratings to learn from
    folds = deal(article.title for article in articles)
    measures, finish = measure(articles), np.array([a.structure.finish for a in articles])
    levels = standards.levels(measures, finish)

    history, support = history_excess(articles, levels), support_excess(articles)
    added = adjustments(levels, history, support, _anchored(pages, anchors), lessons, folds, wiki)
    quality = (levels + added.sum(axis=1)).round(6)

    estimates = estimate_classes(articles, levels, lessons, folds, wiki)
    peers = peers_by_class(measures, finish, estimates, standards)
    next_up = {name: peers[min(level + 1, FA)] for level, name in enumerate(ESTIMATED_CLASSES)}
    figures = np.column_stack([measures, finish, added, history]).astype(np.float32)
    breakdowns = (
        Breakdown(row.tobytes(), a.upkeep, found, next_up[found.predicted_class], a.history_rough)
        for row, a, found in zip(figures, articles, estimates, strict=True)
    )
    reassessments = reassess(articles, estimates, wiki)
    rows = zip(is_prose, quality.tolist(), estimates, reassessments, breakdowns, strict=True)
    grades = (Grade(*row[1:]) if row[0] else Grade(row[1]) for row in rows)
    agreement = measure_agreement(articles, quality, ratings)
    return [next(grades) if page.is_graded else None for page in pages], agreement


def _anchored(pages: Sequence[Signals], anchors: Anchors | None) -> Callable[[Vector], Vector]:
    """`Anchors.authority` for the graded articles. Lists have histories too, and some have none."""
    graded = np.array([page.is_graded for page in pages])
    with_history = np.array([page.history is not None for page in pages])

    def authority(surplus: Vector) -> Vector:
        surpluses, found = np.full(len(pages), np.nan), np.zeros(len(pages))
        surpluses[graded] = surplus
        if anchors:
            found[with_history] = anchors.authority(surpluses[with_history])
        return found.compress(graded)

    return authority
