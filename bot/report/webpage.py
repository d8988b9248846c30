"""The report as one web page that loads nothing from elsewhere."""

from html import escape
from string import Template
from typing import TextIO

from bot.report import layout
from bot.report.charts import quality_charts, trend_chart
from bot.report.html import Html
from bot.report.layout import Block, PageLink, PageSection
from bot.report.model import Report
from bot.report.pages import (
    names,
    overview,
    parts,
    progress,
    ranking,
    suggestions,
    tasks,
    trust,
)
from bot.report.pages.extras import LONGEST_LIST, extra_pages
from bot.report.shell import PAGE_END, page_start, read_asset, safe_index_url
from bot.report.webdata import PAGE_ROWS, page_data

_SCRIPTS = ("elements.js", "entry.js", "ranking.js", "sections.js")


def write_html(report: Report, file: TextIO, home: str) -> None:
    html = Html(home, safe_index_url(report.wiki))
    extras = [
        PageSection(name, blocks) for name, blocks in extra_pages(report, LONGEST_LIST).items()
    ]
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
            dismissing=html.inline(tasks.how_to_dismiss()),
            legend=html.blocks([ranking.legend()], depth=3),
            extras=html.blocks([*extras, trust.about_this_report(report)]),
        )
    )
    file.writelines(page_data(report))
    script = "\n".join(map(read_asset, _SCRIPTS))
    file.write(Template(bottom).substitute(script=script) + PAGE_END)
