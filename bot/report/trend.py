"""A project's totals, from its first report to its newest."""

from collections.abc import Sequence
from statistics import fmean

from bot.common.records import CLASSES
from bot.report.snapshot import Entry, TrendPoint
from bot.report.tracking import count_tasks

TREND_POINTS = 60
WELL_RATED = frozenset((*CLASSES[CLASSES.index("B") :], "FL"))


def trend_point(entries: Sequence[Entry], method: str, now: int) -> TrendPoint:
    levels = [entry.level for entry in entries if entry.level is not None]
    return TrendPoint(
        time=now,
        articles=len(entries),
        words=sum(entry.words or 0 for entry in entries),
        well_rated=sum(entry.assessed_class in WELL_RATED for entry in entries),
        level=round(fmean(levels), 2) if levels else None,
        suggestions=sum(count_tasks(entry.flaws) for entry in entries),
        prose_words=sum(entry.prose_words or 0 for entry in entries),
        method=method,
    )


def thinned(trend: tuple[TrendPoint, ...]) -> tuple[TrendPoint, ...]:
    """The trend with its old points made sparser, so that it still reaches back to the first."""
    half = TREND_POINTS // 2
    return trend if len(trend) <= TREND_POINTS else trend[:half:2] + trend[half:]
