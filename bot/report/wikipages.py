"""The report as a set of wiki pages."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from bot.report import layout, markers
from bot.report.choosing import neediest
from bot.report.layout import Block, PageLink, Paragraph, joined
from bot.report.model import Report, Row
from bot.report.pages import (
    box,
    ignore,
    names,
    overview,
    parts,
    progress,
    ranking,
    suggestions,
    trust,
    worklist,
)
from bot.report.pages.extras import LONGEST_LIST, extra_pages
from bot.report.paging import paginate
from bot.report.wikitext import Wikitext

# Half of MediaWiki's usual limit, which leaves room for what people write around the markers.
PAGE_BYTES = 1024 * 1024
QUICK_BYTES = 250_000  # a page of this size is parsed in about a second
_SWITCHES = "__NOTOC____NOEDITSECTION__"


def wiki_pages(report: Report, home: str, page_bytes: int = PAGE_BYTES) -> dict[str, str]:
    """What goes between each page's markers, by name. The overview is first, the entries last."""
    read = [row for row in report.rows if row.article.revision_id is not None]
    first = {found.row.page_id for found in report.fix_first}
    with_entries = neediest(read, report.options.entries, pinned=first)
    writer = Wikitext(home, public_url=report.options.public_url)
    entries = _entry_pages(report, with_entries, writer, page_bytes)
    writer = replace(writer, entry_pages={n: name for name in entries for n in entries[name]})
    pages = _Pages(report, writer, page_bytes)
    preface = [worklist.introduction()]
    texts = {
        names.OVERVIEW: pages.render(names.OVERVIEW, _overview(report)),
        **pages.suggestions(),
        **pages.ranking(),
        **pages.extras(),
        names.BOX: _box(report, writer),
        **pages.index(with_entries),
        **{name: pages.render(name, preface, *held.values()) for name, held in entries.items()},
    }
    # Twice, so that the guard against a sharp drop still works if one page loses its markers.
    for name in (names.OVERVIEW, names.RANKING):
        texts[name] = f"{markers.counts_comment(report.coverage)}\n{texts[name]}"
    return {name: markers.body_of(text) for name, text in texts.items()}


def emptied_page(home: str) -> str:
    note = "This page is not needed at present. See the ", PageLink(names.OVERVIEW, "report"), "."
    return markers.body_of(Wikitext(home).inline(note))


def ignore_page(home: str) -> str:
    """The whole text of a new Ignore page. It has no markers, as the bot never rewrites it."""
    return Wikitext(home).blocks(ignore.page()).rstrip()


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


def _box(report: Report, writer: Wikitext) -> str:
    call = layout.Styled("code", "{{" + names.page_title(writer.home, names.BOX) + "}}")
    usage = writer.inline(("To show this box on another page, write ", call, " there."))
    return f"{writer.blocks([box.panel(report)])}<noinclude>\n{usage}</noinclude>"


def _entry_pages(
    report: Report, rows: Sequence[Row], writer: Wikitext, page_bytes: int
) -> dict[str, dict[int, str]]:
    """For each page of the worklist, its entries' wikitext by page id, in the order of titles."""

    def entry(row: Row) -> str:
        def write(most: int) -> dict[str, str]:
            return {"": writer.blocks([worklist.entry(report, row, most)])}

        return _fitted(write, len(row.article.flaws), page_bytes * 9 // 10)[""]

    texts = {row.page_id: entry(row) for row in sorted(rows, key=lambda row: row.title)}
    sizes = {page_id: len(text.encode()) for page_id, text in texts.items()}
    return {
        names.worklist_page(number): {page_id: texts[page_id] for page_id in page_ids}
        for number, page_ids in paginate(sizes, min(QUICK_BYTES, page_bytes // 2)).items()
    }


def _fitted(write: Callable[[int], Mapping[str, str]], most: int, limit: int) -> Mapping[str, str]:
    """Has pages written with half as many items each time, until none has over `limit` bytes."""
    while True:
        texts = write(most)
        if most <= 1 or all(len(text.encode()) <= limit for text in texts.values()):
            return texts
        most //= 2


class _Pages:
    """Renders pages under their menu, and fits the long ones to a size in bytes."""

    def __init__(self, report: Report, writer: Wikitext, page_bytes: int) -> None:
        self._report, self._writer, self._page_bytes = report, writer, page_bytes
        self._extras = extra_pages(report, LONGEST_LIST)
        self._menu = [names.OVERVIEW, names.SUGGESTIONS, names.WORKLIST, names.RANKING]
        self._menu += self._extras

    def render(self, name: str, blocks: Sequence[Block], *written: str) -> str:
        links = [parts.menu_item(page, page or "Overview", name) for page in self._menu]
        head = Paragraph((joined(links), " ", layout.quiet("· ", parts.updated(self._report))))
        return "\n\n".join([self._writer.blocks([head, *blocks]), *written]) + _SWITCHES

    def suggestions(self) -> Mapping[str, str]:
        report, name = self._report, names.SUGGESTIONS

        def write(most: int) -> dict[str, str]:
            kinds = [replace(kind, shown=kind.shown[:most]) for kind in report.kinds]
            blocks = [suggestions.introduction(report), *suggestions.contents(report)]
            return {name: self.render(name, [*blocks, *map(suggestions.kind_section, kinds)])}

        return _fitted(write, report.options.suggestions_per_kind, self._page_bytes)

    def ranking(self) -> Mapping[str, str]:
        report = self._report

        def write(size: int) -> dict[str, str]:
            rows = neediest(report.rows, size * report.options.ranking_pages)
            chunks = [rows[start : start + size] for start in range(0, len(rows) or 1, size)]
            pages = {names.ranking_page(n): n for n in range(1, len(chunks) + 1)}
            return {
                name: self.render(name, ranking.page(report, chunks, n))
                for name, n in pages.items()
            }

        return _fitted(write, report.options.rows, self._page_bytes)

    def index(self, rows: Sequence[Row]) -> Mapping[str, str]:
        def write(most: int) -> dict[str, str]:
            blocks = worklist.index(self._report, rows, most)
            return {names.WORKLIST: self.render(names.WORKLIST, blocks)}

        return _fitted(write, len(rows), self._page_bytes)

    def extras(self) -> Mapping[str, str]:
        def write(most: int) -> dict[str, str]:
            pages = self._extras if most == LONGEST_LIST else extra_pages(self._report, most)
            return {name: self.render(name, blocks) for name, blocks in pages.items()}

        return _fitted(write, LONGEST_LIST, self._page_bytes)
