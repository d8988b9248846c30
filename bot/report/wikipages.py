"""The report as a set of wiki pages."""

from collections.abc import Sequence
from dataclasses import replace

from bot.analysis.text.plurals import counted
from bot.report import layout, markers
from bot.report.choosing import neediest
from bot.report.layout import Block, Inline, PageLink, Paragraph, joined
from bot.report.model import Report, Row, Suggestion
from bot.report.pages import (
    box,
    names,
    overview,
    parts,
    progress,
    ranking,
    suggestions,
    trust,
)
from bot.report.pages.extras import extra_pages
from bot.report.quoting import fit_for_wiki
from bot.report.wikitext import Wikitext

# Half of MediaWiki's usual limit, which leaves room for what people write around the markers.
PAGE_BYTES = 1024 * 1024
_SWITCHES = "__NOTOC____NOEDITSECTION__"


def wiki_pages(report: Report, home: str, page_bytes: int = PAGE_BYTES) -> dict[str, str]:
    """What goes between each page's markers, by the page's name. The overview comes first."""
    report = _for_wiki(report)
    extras = extra_pages(report)
    menu = [names.OVERVIEW, names.SUGGESTIONS, names.RANKING, *extras]
    pages = _Pages(report, menu, Wikitext(home), page_bytes)
    texts = {
        names.OVERVIEW: pages.render(names.OVERVIEW, _overview(report)),
        names.SUGGESTIONS: pages.suggestions(),
        **pages.ranking(),
        **{name: pages.render(name, blocks) for name, blocks in extras.items()},
        names.BOX: _box(report, home),
    }
    # Twice, so that the guard against a sharp drop still works if one page loses its markers.
    for name in (names.OVERVIEW, names.RANKING):
        texts[name] = f"{markers.counts_comment(report.coverage)}\n{texts[name]}"
    return {name: markers.body_of(text) for name, text in texts.items()}


def emptied_page(home: str) -> str:
    note = "This page is not needed at present. See the ", PageLink(names.OVERVIEW, "report"), "."
    return markers.body_of(Wikitext(home).inline(note))


def _for_wiki(report: Report) -> Report:
    def fit(found: Sequence[Suggestion]) -> tuple[Suggestion, ...]:
        return tuple(Suggestion(s.row, fit_for_wiki(s.flaw, report.created)) for s in found)

    kinds = tuple(replace(kind, shown=fit(kind.shown)) for kind in report.kinds)
    return replace(report, fix_first=fit(report.fix_first), kinds=kinds)


def _overview(report: Report) -> list[Block]:
    url = report.options.public_url
    return [
        *overview.headline(report),
        *([trust.downloads(url)] if url else []),
        overview.fix_first(report),
        progress.what_changed(report),
        overview.class_by_importance(report),
        progress.trend(report),
        trust.about_this_report(report),
    ]


def _box(report: Report, home: str) -> str:
    writer = Wikitext(home)
    call = layout.Styled("code", "{{" + names.page_title(home, names.BOX) + "}}")
    usage = writer.inline(("To show this box on another page, write ", call, " there."))
    return f"{writer.blocks([box.panel(report)])}<noinclude>\n{usage}</noinclude>"


class _Pages:
    """Renders pages under their menu, and fits the long ones to a size in bytes."""

    def __init__(self, report: Report, menu: list[str], writer: Wikitext, page_bytes: int) -> None:
        self._report, self._menu = report, menu
        self._writer, self._page_bytes = writer, page_bytes

    def render(self, name: str, blocks: Sequence[Block]) -> str:
        links = [_menu_item(page, page or "Overview", name) for page in self._menu]
        head = Paragraph((joined(links), " ", layout.quiet("· ", parts.updated(self._report))))
        return f"{self._writer.blocks([head, *blocks])}{_SWITCHES}"

    def suggestions(self) -> str:
        report = self._report
        limit = report.options.suggestions_per_kind
        while True:
            kinds = [replace(kind, shown=kind.shown[:limit]) for kind in report.kinds]
            blocks = [suggestions.introduction(report), *suggestions.contents(report)]
            text = self.render(names.SUGGESTIONS, [*blocks, *map(suggestions.kind_section, kinds)])
            if self._fits(text) or limit == 1:
                return text
            limit //= 2

    def ranking(self) -> dict[str, str]:
        options = self._report.options
        size = options.rows
        while True:
            rows = neediest(self._report.rows, size * options.ranking_pages)
            chunks = [rows[start : start + size] for start in range(0, len(rows) or 1, size)]
            texts = {
                names.ranking_page(number): self._ranking_page(number, chunks, len(rows))
                for number in range(1, len(chunks) + 1)
            }
            if all(map(self._fits, texts.values())) or size == 1:
                return texts
            size //= 2

    def _ranking_page(self, number: int, chunks: Sequence[Sequence[Row]], shown: int) -> str:
        name, members = names.ranking_page(number), self._report.coverage.members
        scope = f"All {counted(members, 'article')}"
        if shown < members:
            scope = f"The {shown:,} of {members:,} articles that are most in need of work"
        legend = ranking.legend()
        explained = PageLink(name, "The columns are explained below", legend.title)
        blocks: list[Block] = [
            Paragraph((f"{scope}, best first. Click a heading to sort. ", explained, "."))
        ]
        if len(chunks) > 1:
            numbers = range(1, len(chunks) + 1)
            links = [_menu_item(names.ranking_page(n), f"{n}", name) for n in numbers]
            blocks.append(Paragraph(("Page ", joined(links))))
        return self.render(name, [*blocks, ranking.table(chunks[number - 1]), legend])

    def _fits(self, text: str) -> bool:
        return len(text.encode()) <= self._page_bytes


def _menu_item(page: str, label: str, current: str) -> Inline:
    return layout.strong(label) if page == current else PageLink(page, label)
