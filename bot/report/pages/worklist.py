"""Each article's entry, with all its tasks, and the index to the entries.

An entry shows no rank and no page views. They move daily, and would rewrite every page.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from statistics import mode

from bot.analysis.flaws.kinds import KINDS
from bot.analysis.flaws.model import Flaw
from bot.analysis.text.plurals import counted
from bot.report import layout
from bot.report.layout import Block, Inline, Paragraph, joined, quiet, strong
from bot.report.model import Report, Row
from bot.report.pages import names, parts, standing, tasks


def entry(report: Report, row: Row, most: int) -> layout.ArticleEntry:
    """An article's entry, with up to `most` of its tasks."""
    flaws = row.article.flaws
    blocks: list[Block] = [Paragraph(quiet(_about(report, row)))]
    remarks = standing.remarks(row, row.account())
    blocks += [Paragraph((strong(label), " ", text)) for label, text in remarks]
    by_kind: dict[str, list[Flaw]] = defaultdict(list)
    for flaw in flaws[:most]:
        by_kind[flaw.kind].append(flaw)
    for found in by_kind.values():
        blocks += _tasks_of_a_kind(row.title, found)
    if len(flaws) > most:
        note = f"{counted(len(flaws) - most, 'more task')} would not fit on this page. "
        blocks.append(Paragraph(quiet(note, parts.where_the_rest_are(report))))
    return layout.ArticleEntry(row.page_id, row.title, blocks)


def _about(report: Report, row: Row) -> Inline:
    article, url = row.article, report.options.public_url
    authors: Inline = ""
    if url and row.page_id in report.article_pages:
        address = names.public_address(url, names.article_page(row.page_id))
        authors = layout.WebLink(address, "who wrote it")
    return joined(
        [
            *parts.ratings(row),
            f"estimated {row.estimated_class}" if row.estimated_class else "",
            "living person" if article.living_person else "",
            counted(len(article.flaws), "task"),
            layout.WikiLink(f"Talk:{row.title}", "talk"),
            authors,
        ]
    )


def _tasks_of_a_kind(title: str, flaws: Sequence[Flaw]) -> list[Block]:
    kind = KINDS[flaws[0].kind]
    usual_tag = mode([flaw.template for flaw in flaws if not flaw.tagged] or [""])
    items = [[tasks.place(title, flaw), *tasks.details(flaw, usual_tag)] for flaw in flaws]
    offer = quiet(tasks.offer_tag(usual_tag)) if usual_tag else ""
    return [
        Paragraph(joined([strong(kind.title, "."), kind.advice, offer], " ")),
        layout.Items(items, numbered=len(items) > 1),
    ]


def introduction() -> Paragraph:
    index = layout.PageLink(names.WORKLIST, "index")
    return Paragraph(("To find another article, see the ", index, ". ", tasks.how_to_dismiss()))


def index(report: Report, rows: Sequence[Row], most: int) -> list[Block]:
    """Links to the entries of up to `most` of `rows`, from A to Z."""
    read = report.coverage.text
    scope: Inline = "Each article has an entry with all its tasks."
    if len(rows) < read:
        scope = (
            f"The {len(rows):,} of {read:,} articles that are most in need of work have an entry "
            "here, with all their tasks. ",
            parts.where_the_rest_are(report),
        )
    blocks: list[Block] = [Paragraph(scope)]
    ordered = sorted(rows, key=lambda row: (row.title[:1].upper(), row.title.casefold()))
    for initial, group in groupby(ordered[:most], lambda row: row.title[:1].upper()):
        links = [layout.EntryLink(row.page_id, row.title) for row in group]
        blocks.append(Paragraph((strong(initial), "\u2003", joined(links))))
    if len(rows) > most:
        ranking = layout.PageLink(names.RANKING, "ranking")
        blocks.append(Paragraph(("The rest would not fit here. The ", ranking, " links them.")))
    return blocks
