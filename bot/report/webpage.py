"""The report as one web page that loads nothing else."""

from collections.abc import Sequence
from html import escape
from string import Template
from typing import TextIO

import msgspec

from bot.analysis.flaws.kinds import KINDS
from bot.report import layout
from bot.report.charts import quality_charts, trend_chart
from bot.report.columns import RANKED
from bot.report.html import Html
from bot.report.layout import Block, PageLink, PageSection
from bot.report.model import Report, Row
from bot.report.pages import (
    names,
    overview,
    parts,
    progress,
    ranking,
    suggestions,
    trust,
)
from bot.report.pages.extras import extra_pages
from bot.report.shell import PAGE_END, page_start, read_asset, safe_index_url

PAGE_ROWS = 50
# Every article is in the table, but only this many suggestions unfold in it in full.
DETAILED_SUGGESTIONS = 20_000
_KIND_NUMBERS = {kind: number for number, kind in enumerate(KINDS)}


def write_html(report: Report, file: TextIO, home: str) -> None:
    index_url = safe_index_url(report.wiki)
    html = Html(home, index_url)
    extras = [PageSection(name, blocks) for name, blocks in extra_pages(report).items()]
    menu = [names.SUGGESTIONS, names.RANKING, *(section.title for section in extras)]
    badges = "".join(f".{n}{{background:{c}}}" for n, c in layout.RATING_COLOURS.items())
    changed = [progress.what_changed(report)] if report.changes else []
    kinds: list[Block] = [
        suggestions.introduction(report),
        *map(suggestions.kind_section, report.kinds),
    ]
    trend = [progress.trend(report)] if len(report.memory.trend) > 1 else []
    top, bottom = read_asset("body.html").split("$data")
    file.write(page_start(f"{report.name}: quality report", badges))
    file.write(
        Template(top).substitute(
            name=escape(report.name),
            updated=html.inline(parts.updated(report)),
            menu=html.inline(tuple(PageLink(name, name) for name in menu)),
            headline=html.blocks(overview.headline(report)),
            fix_first=html.blocks([overview.fix_first(report)]),
            side=html.blocks([*changed, overview.class_by_importance(report)]),
            charts=quality_charts(report),
            trend=html.blocks(trend) + trend_chart(report),
            suggestions=html.blocks([PageSection(names.SUGGESTIONS, kinds)]),
            table=html.blocks([ranking.table(report.rows[:PAGE_ROWS])]),
            legend=html.blocks([ranking.legend()], depth=3),
            extras=html.blocks([*extras, trust.about_this_report(report)]),
        )
    )
    _write_data(report, index_url, file)
    file.write(Template(bottom).substitute(script=read_asset("report.js")) + PAGE_END)


def _write_data(report: Report, index_url: str | None, file: TextIO) -> None:
    """What report.js fills the table from. It draws one page of rows, however many there are."""
    settings = {
        "indexUrl": index_url,
        "pageRows": PAGE_ROWS,
        "ratingOrder": parts.RATING_ORDER,
        "columns": [{"name": heading.name, "cell": heading.cell} for heading, _ in RANKED],
        "kinds": [(kind.title, kind.advice) for kind in KINDS.values()],
    }
    least = _least_detailed_priority(report.rows)
    file.write(f'{{"settings":{_json(settings)},"rows":[')
    for place, row in enumerate(report.rows):
        file.write(("," if place else "") + _json(_table_row(row, least)))
    file.write("]}")


def _least_detailed_priority(rows: Sequence[Row]) -> float:
    priorities = [flaw.priority for row in rows for flaw in row.article.flaws]
    if len(priorities) <= DETAILED_SUGGESTIONS:
        return float("-inf")
    return sorted(priorities)[-DETAILED_SUGGESTIONS - 1]


def _table_row(row: Row, least_priority: float) -> tuple[object, ...]:
    article, member = row.article, row.article.member
    flaws = [
        (_KIND_NUMBERS[flaw.kind],)
        if flaw.priority <= least_priority
        else (
            *(_KIND_NUMBERS[flaw.kind], flaw.section, flaw.anchor, flaw.section_number),
            *(flaw.passage, flaw.evidence + parts.tag_note(flaw), flaw.quoted_evidence),
        )
        for flaw in article.flaws
    ]
    return [value(row) for _, value in RANKED], flaws, member.task_forces


def _json(value: object) -> str:
    """JSON with no "<", so that nothing in it can end the script element."""
    return msgspec.json.encode(value).decode().replace("<", "\\u003c")
