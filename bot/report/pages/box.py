"""A small box for the project's front page."""

from bot.analysis.flaws.kinds import KINDS
from bot.analysis.text.plurals import counted
from bot.report import layout
from bot.report.layout import Block, Inline, Paragraph, quiet, strong
from bot.report.model import Report, Suggestion
from bot.report.pages import names, parts, tasks

SHOWN = 5


def panel(report: Report) -> layout.Panel:
    blocks: list[Block] = [Paragraph(strong(layout.PageLink(names.OVERVIEW, "What to fix first")))]
    if report.fix_first:
        items = [[_item(found)] for found in report.fix_first[:SHOWN]]
        blocks.append(layout.Items(items, numbered=True))
    totals = [
        layout.PageLink(names.SUGGESTIONS, "More tasks"),
        layout.PageLink(names.RANKING, counted(report.coverage.members, "article")),
        parts.updated(report),
    ]
    return layout.Panel([*blocks, Paragraph(quiet(layout.joined(totals)))])


def _item(found: Suggestion) -> Inline:
    link = layout.WikiLink(found.row.title, anchor=found.flaw.anchor)
    return link, " ", quiet("– ", KINDS[found.flaw.kind].title, tasks.tag_note(found.flaw))
