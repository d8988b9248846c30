"""An explanation for a terminal."""

import textwrap
from collections.abc import Iterator

from bot.explain import checked, sections
from bot.explain.model import Explanation
from bot.report import layout
from bot.report.escaping import printable
from bot.report.layout import Block, Inline

WIDTH = 100
FOLDED_ITEMS = 8


def as_text(explanation: Explanation) -> str:
    blocks: list[Block] = [
        sections.headline(explanation),
        *sections.reasons(explanation),
        sections.scores(explanation),
        sections.authors(explanation),
        sections.flaws(explanation),
        checked.facts(explanation),
        checked.cited_pages(explanation),
    ]
    title = f"{printable(explanation.title)} (revision {explanation.article.revision_id})"
    return "\n".join([title, *(line for block in blocks for line in _lines(block))]) + "\n"


def _lines(block: Block, indent: str = "", most: int | None = None) -> Iterator[str]:
    match block:
        case layout.PageSection(title, blocks, folded):
            yield from [f"{indent}{title}: {folded}"] if folded else ["", title]
            for inner in blocks:
                yield from _lines(inner, indent + "  ", FOLDED_ITEMS if folded else None)
        case layout.Paragraph(content):
            yield from _wrapped(content, indent, indent)
        case layout.Tiles(figures):
            yield ", ".join(f"{_plain(caption)}: {figure}" for figure, caption in figures)
        case layout.Table():
            yield from (indent + row for row in _table(block))
        case layout.Items(items, numbered):
            for number, (first, *others) in enumerate(items[:most], 1):
                bullet = indent + (f"{number}. " if numbered else "- ")
                hanging = " " * len(bullet)
                yield from _wrapped(first, bullet, hanging)
                for line in others:
                    yield from _wrapped(line, hanging + "  ", hanging + "  ")
            if most and len(items) > most:
                yield f"{indent}and {len(items) - most:,} more, in --format html or json"


def _table(table: layout.Table) -> Iterator[str]:
    cells = [
        [_plain(column.title) for column in table.columns],
        *([_plain(c.content if isinstance(c, layout.Cell) else c) for c in r] for r in table.rows),
    ]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        yield "  ".join(
            cell.rjust(width) if column.right else cell.ljust(width)
            for cell, width, column in zip(row, widths, table.columns, strict=True)
        ).rstrip()


def _wrapped(content: Inline, first: str, later: str) -> list[str]:
    return textwrap.wrap(
        _plain(content),
        WIDTH,
        initial_indent=first,
        subsequent_indent=later,
        break_long_words=False,
        break_on_hyphens=False,
    )


def _plain(node: Inline) -> str:
    match node:
        case tuple():
            return "".join(map(_plain, node))
        case layout.Styled("quote" | "passage", content):
            return f"“{_plain(content)}”"
        case layout.Styled(_, content):
            return _plain(content)
        case layout.WikiLink(title, label):
            return _plain(label or title)
        case layout.WebLink(url, label):
            return _plain(f"{label}: {url}")
        case layout.EditLink():
            return ""
        case layout.Bar(percent):
            return str(percent)
    # An article or a cited page may hold escape sequences, which a terminal would obey.
    return printable(str(node))
