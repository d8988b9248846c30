"""Blocks as HTML."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from urllib.parse import quote, urlencode

from bot.report import layout
from bot.report.layout import Block, Inline
from bot.report.pages import names

_ROLES = {
    "strong": "<b>{}</b>",
    "quiet": "<small>{}</small>",
    "passage": '<blockquote dir="auto">{}</blockquote>',
    "quote": '<q dir="auto">{}</q>',
    "code": "<code>{}</code>",
}


@dataclass(frozen=True, slots=True)
class Html:
    home: str  # the title of the overview on the wiki
    index_url: str | None  # without it, titles are not linked

    def blocks(self, blocks: Iterable[Block], depth: int = 2) -> str:
        return "\n".join(self._block(block, depth) for block in blocks)

    def _block(self, block: Block, depth: int) -> str:
        match block:
            case layout.Paragraph(content):
                return f"<p>{self.inline(content)}</p>"
            case layout.Notice(content):
                return f'<p class="notice">{self.inline(content)}</p>'
            case layout.Items(items, numbered):
                tag = "ol" if numbered else "ul"
                return f"<{tag}>{''.join(map(self._item, items))}</{tag}>"
            case layout.Tiles(figures):
                tiles = (f"<div><b>{escape(n)}</b>{self.inline(text)}</div>" for n, text in figures)
                return f'<div class="tiles">{"".join(tiles)}</div>'
            case layout.Table():
                return f'<div class="scroll">{self._table(block)}</div>'
            case layout.PageSection():
                return self._section(block, depth)
            case layout.ArticleEntry(_, title, blocks):
                return self._section(layout.PageSection(title, blocks), depth)
            case layout.Panel(blocks):
                return f"<aside>{self.blocks(blocks, depth)}</aside>"

    def _section(self, section: layout.PageSection, depth: int) -> str:
        name, body = anchor_of(section.title), self.blocks(section.blocks, depth + 1)
        heading = f"<h{depth}>{escape(section.title)}</h{depth}>"
        if section.folded:
            summary = f"<summary>{heading} <small>{escape(section.folded)}</small></summary>"
            return f'<details id="{name}">{summary}{body}</details>'
        return f'<section id="{name}">{heading}{body}</section>'

    def _item(self, lines: Iterable[Inline]) -> str:
        return f"<li>{''.join(f'<div>{self.inline(line)}</div>' for line in lines if line)}</li>"

    def _table(self, table: layout.Table) -> str:
        sides = [' class="right"' if column.right else "" for column in table.columns]
        heads = "".join(
            f'<th scope="col"{side}>{self.inline(column.title)}</th>'
            for column, side in zip(table.columns, sides, strict=True)
        )
        rows = "\n".join(f"<tr>{''.join(map(self._cell, sides, row))}</tr>" for row in table.rows)
        kind = ' class="sortable"' if table.sortable else ""
        return f"<table{kind}><thead><tr>{heads}</tr></thead><tbody>{rows}</tbody></table>"

    def _cell(self, side: str, cell: layout.Cell | Inline) -> str:
        if isinstance(cell, layout.Cell):
            order = "" if cell.order is None else cell.order
            return f'<td{side} data-order="{order}">{self.inline(cell.content)}</td>'
        return f"<td{side}>{self.inline(cell)}</td>"

    def inline(self, node: Inline) -> str:
        match node:
            case str():
                return escape(node)
            case tuple():
                return "".join(map(self.inline, node))
            case layout.Bar(percent):
                return f'<span class="bar" style="--value:{percent}%">{percent}</span>'
            case layout.Badge(rating):
                return f'<span class="badge {rating}">{rating}</span>'
            case layout.WikiLink(title, label, anchor):
                return self._wiki_link(label or title, {"title": title}, anchor)
            case layout.Styled(role, content):
                return _ROLES[role].format(self.inline(content))
            case layout.EditLink(title, section):
                query = {"title": title, "action": "edit"}
                if section is not None:
                    query["section"] = str(section)
                return f"({self._wiki_link('edit', query)})" if self.index_url else ""
            case layout.PageLink(name, label, heading):
                if name == names.WORKLIST:  # here the entries unfold in the ranking
                    name = names.RANKING
                if not names.is_written_by_bot(name):
                    return self._wiki_link(label, {"title": names.page_title(self.home, name)})
                return f'<a href="#{anchor_of(heading or name)}">{escape(label)}</a>'
            case layout.EntryLink(page_id, label):
                return f'<a href="{names.web_entry(page_id)}">{escape(label)}</a>'
            case layout.WebLink(url, label):
                return f'<a href="{escape(url)}">{escape(label)}</a>'
            case layout.DateStamp(text):
                return escape(text)

    def _wiki_link(self, label: str, query: dict[str, str], anchor: str = "") -> str:
        if self.index_url is None:
            return escape(label)
        url = f"{self.index_url}?{urlencode(query, errors='replace')}"
        if anchor:
            url += "#" + quote(anchor.replace(" ", "_"), errors="replace")
        return f'<a href="{escape(url)}">{escape(label)}</a>'


def anchor_of(heading: str) -> str:
    return "".join(letter if letter.isalnum() else "-" for letter in heading.lower())
