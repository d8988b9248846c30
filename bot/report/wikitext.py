"""Blocks as wikitext that needs no template, module or extension."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from urllib.parse import quote

from bot.report import layout, markers
from bot.report.escaping import as_line, escape, is_title
from bot.report.layout import Block, Inline
from bot.report.pages.names import page_title, public_address, web_entry

# Greys are half-transparent, and no background lacks a text colour, for the sake of dark mode.
_RULE = "1px solid #8886"
_ROLES = {
    "strong": "<b>{}</b>",
    "quiet": '<span style="opacity:.75;font-size:92%">{}</span>',
    "passage": '<div dir="auto" style="border-left:3px solid #8886;padding-left:.6em">{}</div>',
    "quote": "<i>“<bdi>{}</bdi>”</i>",
    "code": "<code>{}</code>",
}
_BAR_WIDTH = 40
_SORTS_LAST = (
    10**9
)  # on the first click; MediaWiki's sorter has no way to keep it last on the second


@dataclass(frozen=True, slots=True)
class Wikitext:
    home: str  # the title of the overview
    entry_pages: Mapping[int, str] = field(default_factory=dict)  # by the article's page id
    public_url: str | None = None  # of the web report, which has the other entries

    def blocks(self, blocks: Iterable[Block], depth: int = 2) -> str:
        return "\n\n".join(self._block(block, depth) for block in blocks)

    def _block(self, block: Block, depth: int) -> str:
        match block:
            case layout.Paragraph(content):
                return as_line(self.inline(content))
            case layout.Notice(content):
                style = f"border:{_RULE};border-left:4px solid #e9a100;padding:.5em .8em"
                return _div(f"{style};margin:.8em 0", self.inline(content))
            case layout.Items():
                return self._items(block)
            case layout.Tiles(figures):
                tiles = "\n".join(self._tile(*figure) for figure in figures)
                return _div("display:flex;flex-wrap:wrap;gap:.6em;margin:.8em 0", f"\n{tiles}\n")
            case layout.Table():
                return _div("overflow-x:auto", f"\n{self._table(block)}\n")
            case layout.PageSection(title, blocks):
                marks = "=" * depth
                return f"{marks} {escape(title)} {marks}\n{self.blocks(blocks, depth + 1)}"
            case layout.ArticleEntry(page_id, title, blocks):
                heading = f'<span id="{_entry_anchor(page_id)}"></span>{_link(title, title, "")}'
                return f"== {heading} ==\n{self.blocks(blocks, 3)}"
            case layout.Panel(blocks):
                style = f"max-width:24em;border:{_RULE};border-top:4px solid #36c;padding:.3em 1em"
                return _div(style, f"\n{self.blocks(blocks)}\n")

    def _items(self, block: layout.Items) -> str:
        lines, style = [], "max-width:60em;overflow-wrap:anywhere"
        for item in block.items:
            text, *rest = (self.inline(line) for line in item if line)
            if rest:
                text = _div("margin-bottom:.7em", text + "".join(f"<div>{r}</div>" for r in rest))
            lines.append(f"{'#' if block.numbered else '*'} {text}\n")
        return _div(style, "\n" + "".join(lines))

    def _tile(self, figure: str, caption: Inline) -> str:
        number = _div("font-size:170%;font-weight:bold;line-height:1.3", escape(figure))
        style = f"flex:1 1 8em;border:{_RULE};border-radius:4px;padding:.5em .8em"
        return _div(style, number + self.inline(caption))

    def _table(self, table: layout.Table) -> str:
        lines = ['{| class="wikitable sortable"' if table.sortable else '{| class="wikitable"']
        for column in table.columns:
            sort = ' data-sort-type="number"' if table.sortable and column.numeric else ""
            lines.append(f'! scope="col"{sort} | {self.inline(column.title)}')
        for row in table.rows:
            cells = map(self._cell, table.columns, row)
            lines.append("|-\n| " + " || ".join(cells))
        return "\n".join([*lines, "|}"])

    def _cell(self, column: layout.Column, cell: layout.Cell | Inline) -> str:
        attributes = 'style="text-align:right" ' if column.right else ""
        if isinstance(cell, layout.Cell):
            order = _SORTS_LAST if cell.order is None else cell.order
            attributes += f'data-sort-value="{order}" '
            cell = cell.content
        if isinstance(cell, layout.Badge):
            return f'{attributes}style="{_colours(cell.rating)}" | {cell.rating}'
        return f"{attributes}| {self.inline(cell)}" if attributes else self.inline(cell)

    def inline(self, node: Inline) -> str:
        match node:
            case str():
                return escape(node)
            case tuple():
                return "".join(map(self.inline, node))
            case layout.Bar(percent):
                return _bar(percent)
            case layout.Badge(rating):
                style = f"{_colours(rating)};padding:0 .4em;border-radius:3px"
                return f'<span style="{style}">{rating}</span>'
            case layout.WikiLink(title, label, anchor):
                return _link(title, label or title, anchor)
            case layout.Styled(role, content):
                return _ROLES[role].format(self.inline(content))
            case layout.EditLink(title, section):
                return _edit_link(title, section)
            case layout.PageLink(name, label, heading):
                return _link(page_title(self.home, name), label, heading)
            case layout.EntryLink(page_id, label):
                return self._entry_link(page_id, label)
            case layout.WebLink(url, label):
                return f"[{_address(url)} {escape(label)}]"
            case layout.DateStamp(text):
                return markers.stamp(escape(text))

    def _entry_link(self, page_id: int, label: str) -> str:
        if name := self.entry_pages.get(page_id):
            return _link(page_title(self.home, name), label, _entry_anchor(page_id))
        if self.public_url:
            address = public_address(self.public_url, f"index.html{web_entry(page_id)}")
            return f'<span class="plainlinks">{self.inline(layout.WebLink(address, label))}</span>'
        return escape(label)


def _address(url: str) -> str:
    """The URL with nothing that would end its link, sign the page or be a magic word."""
    return quote(url, safe=":/%?=#@*&+,").replace("~", "%7E").replace("__", "%5F%5F")


def _entry_anchor(page_id: int) -> str:
    return f"page-{page_id}"


def _div(style: str, content: str) -> str:
    return f'<div style="{style}">{content}</div>'


def _link(title: str, label: str, anchor: str) -> str:
    """A link whose leading colon keeps it from being read as a category, a file or a subpage."""
    if not is_title(title):
        return escape(label)
    target = escape(title).replace("&#58;", ":", 1)  # a namespace should read as one
    if anchor:
        target += "#" + escape(anchor.replace("_", " "))
    if target == label == escape(label):
        return f"[[:{target}]]"
    return f"[[:{target}|{escape(label)}]]"


def _edit_link(title: str, section: int | None) -> str:
    if not is_title(title):
        return ""
    query = "action=edit" if section is None else f"action=edit&section={section}"
    return f'<span class="plainlinks">([{{{{fullurl:{escape(title)}|{query}}}}} edit])</span>'


@cache
def _bar(percent: int) -> str:
    filled = round(percent * _BAR_WIDTH / 100)
    borders = f"border-left:{filled}px solid #47d;border-right:{_BAR_WIDTH - filled}px solid #8884"
    return f'<span style="font-size:8px;vertical-align:1px;{borders}"></span>&nbsp;{percent}'


def _colours(rating: str) -> str:
    return f"background:{layout.RATING_COLOURS[rating]};color:#000"
