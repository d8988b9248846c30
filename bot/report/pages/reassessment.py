"""The five review lists: articles whose rating deserves another look, and the evidence."""

from collections import defaultdict
from collections.abc import Sequence

from bot.analysis.quality.model import Change, Reassessment
from bot.analysis.text.plurals import counted
from bot.report import layout
from bot.report.layout import Block, Inline, PageSection, Paragraph, joined, quiet
from bot.report.model import Report, Row
from bot.report.pages import parts

# Each list's heading, and what to do about it.
_LISTS = {
    Change.UNASSESSED: ("Not rated yet", "Read each one, and give it a class on its talk page."),
    Change.TOO_LOW: ("May move up", "These seem to meet a higher class than they have."),
    Change.NO_LONGER_B: (
        "May no longer be B",
        "B-class needs suitable references. Add them, or lower the rating.",
    ),
    Change.READY_FOR_GA: (
        "May be ready for a GA nomination",
        "Check the prose and the sources, and ask the main authors before you nominate one.",
    ),
    Change.DECAYED: (
        "GA and FA to review",
        "Mend them if you can. If not, raise it on the talk page before asking for a review.",
    ),
}
STEPPED = (Change.UNASSESSED, Change.TOO_LOW)  # these propose a class that a member can give


def page(report: Report, most: int) -> list[Block]:
    if not report.reassessments:
        return [Paragraph("No rating stands out as needing another look.")]
    caution = (
        "These lists go by length, structure, citations and cleanup tags, and cannot judge the "
        "writing. Read the article before changing its rating. The strongest cases come first."
    )
    listed: dict[Change, list[tuple[Row, Reassessment]]] = defaultdict(list)
    for row in report.reassessments:
        if proposal := row.article.reassessment:
            listed[proposal.change].append((row, proposal))
    blocks: list[Block] = [Paragraph(caution)]
    for change, (heading, advice) in _LISTS.items():
        found = listed[change]
        content: list[Block] = [Paragraph(advice if found else "None at present.")]
        if found:
            content += (_by_step if change in STEPPED else _list)(report, found, most)
        blocks.append(PageSection(heading, content, folded=counted(len(found), "article")))
    return blocks


def lists_of(row: Row) -> list[str]:
    """The headings of the lists that an article is on."""
    proposal = row.article.reassessment
    return [_LISTS[proposal.change][0]] if proposal else []


def evidence(row: Row, proposal: Reassessment) -> str:
    reviewed = row.article.member.reviewed
    review = [f"last reviewed {layout.day(reviewed)}"] if reviewed else []
    return parts.sentence([*proposal.reasons, *review])


def step(row: Row, proposal: Reassessment) -> str:
    return f"{row.article.member.assessed_class or 'Unrated'} → {proposal.proposed_class}"


def _by_step(report: Report, found: Sequence[tuple[Row, Reassessment]], most: int) -> list[Block]:
    """A list for each step, the highest first, or a great many stubs would hide the rest."""
    steps: dict[tuple[int, str], list[tuple[Row, Reassessment]]] = defaultdict(list)
    for row, proposal in found:
        order = -parts.RATING_ORDER.get(proposal.proposed_class, 0)
        steps[order, step(row, proposal)].append((row, proposal))
    return [
        PageSection(name, _list(report, pairs, most), folded=counted(len(pairs), "article"))
        for (_, name), pairs in sorted(steps.items())
    ]


def _list(report: Report, found: Sequence[tuple[Row, Reassessment]], most: int) -> list[Block]:
    blocks: list[Block] = [layout.Items([_item(*pair) for pair in found[:most]], numbered=True)]
    if len(found) > most:
        more = f"And {len(found) - most:,} more. "
        blocks.append(Paragraph(quiet(more, parts.where_the_rest_are(report))))
    return blocks


def _item(row: Row, proposal: Reassessment) -> list[Inline]:
    links = [
        *parts.ratings(row),
        layout.WikiLink(f"Talk:{row.title}", "talk"),
        layout.EntryLink(row.page_id, "tasks"),
    ]
    title = layout.strong(layout.WikiLink(row.title))
    return [(title, " ", quiet(joined(links))), evidence(row, proposal)]
