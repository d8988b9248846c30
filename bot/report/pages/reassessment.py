"""Articles whose rating deserves another look."""

from bot.analysis.quality.model import Change, Reassessment
from bot.analysis.text.plurals import counted
from bot.report import layout
from bot.report.layout import Block, Inline, Paragraph, quiet
from bot.report.model import Report, Row
from bot.report.pages import parts

SHOWN_PER_CHANGE = 50
_UNFOLDED = 5
_HEADINGS = {
    Change.TOO_LOW: "May deserve a higher class",
    Change.DECAYED: "May no longer meet their class",
    Change.UNASSESSED: "Not assessed yet",
}


def page(report: Report) -> list[Block]:
    if not report.reassessments:
        return [Paragraph("No rating stands out as needing another look.")]
    caution = (
        "These estimates go by length, structure and references, and cannot judge the writing. "
        "Read the article before changing its rating. Good and featured status need a review."
    )
    blocks: list[Block] = [Paragraph(caution)]
    for change, heading in _HEADINGS.items():
        found = [
            (row, proposal)
            for row in report.reassessments
            if (proposal := row.article.reassessment) and proposal.change is change
        ]
        if change is Change.UNASSESSED:  # or a great many certain stubs would hide the rest
            found.sort(key=lambda pair: -parts.RATING_ORDER.get(pair[1].proposed_class, 0))
        if found:
            items = [_item(*pair) for pair in found[:SHOWN_PER_CHANGE]]
            content: list[Block] = [layout.Items(items, numbered=True)]
            if more := len(found) - len(items):
                content.append(parts.more_waiting(more))
            total = counted(len(found), "article") if len(found) > _UNFOLDED else ""
            blocks.append(layout.PageSection(heading, content, folded=total))
    return blocks


def _item(row: Row, proposal: Reassessment) -> list[Inline]:
    now = row.article.member.assessed_class
    move = parts.rating(now) if now else "", " → ", parts.rating(proposal.proposed_class)
    talk = quiet("(", layout.WikiLink(f"Talk:{row.title}", "talk"), ")")
    return [
        (layout.strong(layout.WikiLink(row.title)), " ", talk, " ", move),
        quiet(layout.joined([f"{min(proposal.confidence, 0.99):.0%} sure", *proposal.reasons])),
    ]
