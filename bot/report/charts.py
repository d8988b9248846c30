"""The web page's plots, as inline SVG. A plot that would say nothing is left out."""

import math
from collections.abc import Sequence
from html import escape
from statistics import median
from typing import TypeVar

from bot.common.records import CLASSES
from bot.report.layout import RATING_COLOURS, day
from bot.report.model import Report, Row
from bot.report.pages.progress import level_percent

T = TypeVar("T")

DOTS = 600  # in one plot; a larger project is sampled evenly by rank
_WIDTH, _HEIGHT = 400, 250
_LEFT, _RIGHT, _TOP, _BOTTOM = 34, 388, 10, 222
_GOLDEN = 0.618034  # its multiples spread evenly, with no need for a random number


def quality_charts(report: Report) -> str:
    ranked = [row for row in report.rows if row.quality is not None]
    return _by_class(ranked) + _by_reach(ranked)


def _by_class(rows: Sequence[Row]) -> str:
    kind, labels = "rated", [row.article.member.assessed_class for row in rows]
    if len(set(labels).intersection(CLASSES)) < 2:
        kind, labels = "estimated", [row.estimated_class for row in rows]
    classes = [name for name in CLASSES if name in labels]
    marks = []
    for place, name in enumerate(classes):
        group = [row for row, label in zip(rows, labels, strict=True) if label == name]
        width = (_RIGHT - _LEFT) / len(classes)
        centre, spread = _LEFT + (place + 0.5) * width, min(0.6 * width, 60)
        for turn, row in enumerate(_sample(group, DOTS // len(classes))):
            shift = (0.5 + turn * _GOLDEN) % 1 - 0.5
            marks.append(_dot(centre + shift * spread, row, name))
        middle = _y(median(row.quality or 0 for row in group))
        line = f"M{centre - spread * 0.6:.0f} {middle:.0f}h{spread * 1.2:.0f}"
        marks += [f'<path class="median" d="{line}"/>', _label(centre, name)]
    note = "Each dot is an article, and each line a median. Look at those far from their line."
    return _figure(f"Quality by {kind} class", note, marks)


def _by_reach(rows: Sequence[Row]) -> str:
    sized = [(row, row.article.views) for row in rows if row.article.views]
    title, note = (
        "Quality by monthly views",
        "Work pays most at the lower right: much read, yet weak.",
    )
    if len(sized) < len(rows) / 2:
        sized = [(row, row.article.prose_words) for row in rows if row.article.prose_words]
        title, note = (
            "Quality by length in words",
            "Those below the crowd are weak for their length.",
        )
    if not sized:
        return ""
    least = math.floor(math.log10(min(size for _, size in sized)))
    most = math.floor(math.log10(max(size for _, size in sized))) + 1

    def x(power: float) -> float:
        return _LEFT + 8 + (power - least) / (most - least) * (_RIGHT - _LEFT - 16)

    marks = [
        _dot(x(math.log10(size)), row, row.article.member.assessed_class)
        for row, size in _sample(sized, DOTS)
    ]
    for power in range(least, most + 1):
        marks.append(_label(x(power), f"{10 ** (power % 3)}{' kMG'[min(power // 3, 3)]}".strip()))
    return _figure(title, note, marks)


def trend_chart(report: Report) -> str:
    """The level under today's method. A line across two would show the bot's change as theirs."""
    trend = report.memory.trend
    levels = [
        (point.time, level)
        for point in trend
        if point.method == trend[-1].method and (level := level_percent(point)) is not None
    ]
    if len(levels) < 2:
        return ""
    (first, _), (last, _) = levels[0], levels[-1]
    # A project moves by a point or two in a month, which a scale of 0 to 100 would hide.
    low = math.floor(min(level for _, level in levels))
    high = low + 4 * (math.floor((max(level for _, level in levels) - low) / 4) + 1)
    points = [
        (
            _LEFT + 8 + (time - first) / max(last - first, 1) * (_RIGHT - _LEFT - 16),
            _y(100 * (level - low) / (high - low)),
        )
        for time, level in levels
    ]
    path = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
    marks = [
        f'<polyline points="{path}"/>',
        *(f'<circle class="point" cx="{x:.0f}" cy="{y:.0f}" r="3"/>' for x, y in points),
        _label(_LEFT, day(first), "start"),
        _label(_RIGHT, day(last), "end"),
    ]
    note = "The mean estimated class, from 0 (all stubs) to 100 (all featured)."
    return _figure("Level over time", note, marks, low, high)


def _sample(items: Sequence[T], limit: int) -> Sequence[T]:
    return items[:: math.ceil(len(items) / limit)]


def _y(percent: float) -> float:
    return _BOTTOM - percent / 100 * (_BOTTOM - _TOP)


def _dot(x: float, row: Row, rating: str | None) -> str:
    fill = RATING_COLOURS.get(rating or "", "#c8ccd1")
    place = f'cx="{x:.0f}" cy="{_y(row.quality or 0):.0f}"'
    return f'<circle {place} r="3.5" fill="{fill}"><title>{escape(row.title)}</title></circle>'


def _label(x: float, text: str, side: str = "middle") -> str:
    return f'<text x="{x:.0f}" y="{_BOTTOM + 20}" text-anchor="{side}">{text}</text>'


def _figure(title: str, note: str, marks: Sequence[str], low: int = 0, high: int = 100) -> str:
    if not marks:
        return ""
    grid = "".join(
        f'<path class="grid" d="M{_LEFT} {_y(at):.0f}H{_RIGHT}"/>'
        f'<text x="{_LEFT - 6}" y="{_y(at) + 4:.0f}" text-anchor="end">'
        f"{low + (high - low) * at // 100}</text>"
        for at in range(0, 101, 25)
    )
    frame = f'viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{title}"'
    return (
        f"<figure><h3>{title}</h3><svg {frame}>{grid}{''.join(marks)}</svg>"
        f"<figcaption>{note}</figcaption></figure>"
    )
