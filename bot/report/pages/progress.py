"""The overview's account of what changed, lately and over time."""

from bot.analysis.quality.model import ESTIMATED_CLASSES
from bot.analysis.text.plurals import counted
from bot.report import layout
from bot.report.changes import GROUPS, RESOLVED
from bot.report.layout import Block, Column, Inline, PageSection, Paragraph, quiet, strong
from bot.report.model import Report
from bot.report.pages import resolved
from bot.report.pages.parts import UNKNOWN
from bot.report.snapshot import Group, TrendPoint

TREND_ROWS = 8
_TOP_LEVEL = len(ESTIMATED_CLASSES) - 1


def what_changed(report: Report) -> PageSection:
    changes = report.changes
    if changes is None:
        first = "Nothing to compare with yet. Changes will be listed once an article is edited."
        return PageSection("What changed", [*resolved.summary(report), Paragraph(first)])
    edited = f"{counted(changes.edited, 'article')} edited since {layout.day(changes.since)}."
    blocks: list[Block] = [*resolved.summary(report), Paragraph(edited)]
    # The summary of resolved tasks covers a longer time than their group.
    listed = [name for name in GROUPS if name in changes.groups and name != RESOLVED]
    groups = [[_group(name, changes.groups[name])] for name in listed]
    if groups:
        blocks.append(layout.Items(groups))
    return PageSection("What changed", blocks)


def _group(name: str, group: Group) -> Inline:
    items: list[Inline] = [
        (layout.WikiLink(item.title), quiet(f" ({item.detail})") if item.detail else "")
        for item in group.items
    ]
    if more := group.count - len(group.items):
        items.append(f"and {more:,} more" if items else "deleted pages are never named")
    return strong(f"{name} ({group.count:,})"), ": ", layout.joined(items)


def trend(report: Report) -> PageSection:
    *older, newest = report.memory.trend
    if len(older) >= TREND_ROWS:
        last, steps = len(older) - 1, TREND_ROWS - 2
        older = [older[round(step * last / steps)] for step in range(steps + 1)]
    rows = [_trend_row(strong("Now"), newest)]
    rows += [
        _trend_row(
            (layout.day(point.time), "" if point.method == newest.method else "\u00a0†"), point
        )
        for point in reversed(older)
    ]
    columns = [
        Column("Report"),
        Column("Level"),
        *(Column(name, right=True) for name in ("Articles", "B or better", "Words", "Tasks")),
    ]
    level = "Level is the articles' mean estimated class, from 0 (all stubs) to 100 (all featured)."
    if any(point.method != newest.method for point in older):
        level += (
            " † The bot or its settings have changed since then, so a difference in level or in "
            "tasks does not show that the articles have."
        )
    return PageSection("Trend", [layout.Table(columns, rows), Paragraph(quiet(level))])


def level_percent(point: TrendPoint) -> float | None:
    return None if point.level is None else 100 * point.level / _TOP_LEVEL


def _trend_row(label: Inline, point: TrendPoint) -> list[Inline]:
    level = level_percent(point)
    counts = (point.articles, point.well_rated, point.prose_words, point.suggestions)
    return [
        label,
        UNKNOWN if level is None else layout.Bar(round(level)),
        *(UNKNOWN if count is None else f"{count:,}" for count in counts),
    ]
