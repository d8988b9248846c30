"""Where an article's scores stand among its project's."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import TypeAlias

from bot.score.model import ScoredArticle

Score: TypeAlias = Callable[[ScoredArticle], float | None]


class Standings:
    """Sorts the project by a score the first time that score is asked for."""

    def __init__(self, articles: Sequence[ScoredArticle]) -> None:
        self._articles = articles
        self._sorted: dict[Score, list[float]] = {}

    def percentile(self, score: Score, article: ScoredArticle) -> int | None:
        if score not in self._sorted:
            self._sorted[score] = _known(list(map(score, self._articles)))
        return _percentile(self._sorted[score], score(article))


def percentiles(scores: Sequence[float | None]) -> list[int | None]:
    """For each known score, the percentage of the other known scores that it beats.

    >>> percentiles([0.1, None, 9.0, 0.2])
    [0, None, 100, 50]
    """
    known = _known(scores)
    return [_percentile(known, score) for score in scores]


def _known(scores: Sequence[float | None]) -> list[float]:
    return sorted(score for score in scores if score is not None)


def _percentile(known: Sequence[float], score: float | None) -> int | None:
    if score is None:
        return None
    others = len(known) - 1
    return 100 * bisect_left(known, score) // others if others else 100
