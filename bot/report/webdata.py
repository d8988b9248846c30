"""What the web page's script draws the ranking and the articles' entries from."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from operator import attrgetter

import msgspec

from bot.analysis.flaws.kinds import KINDS
from bot.common.batches import batched
from bot.report.columns import RANKED
from bot.report.model import Report, Row
from bot.report.pages import names, parts, reassessment, standing, tasks
from bot.report.shell import safe_index_url

PAGE_ROWS = 50
# With more tasks than this, the entries lie in files of their own, loaded when one is opened.
TASKS_IN_THE_PAGE = 50_000
ENTRIES_PER_FILE = 500
ENTRY_FOLDER = "entries"

_TASK_FIELDS = (
    *("kind", "key", "section", "anchor", "section_number", "place", "spots", "passage"),
    *("withheld", "evidence", "excerpts", "quoted_evidence", "url", "citation"),
    *("template", "tagged"),
)
_task_values = attrgetter(*_TASK_FIELDS)
# By the name that each has in the page's address: its label, and an article's values.
_FILTERS: Mapping[str, tuple[str, Callable[[Row], Iterable[str]]]] = {
    "class": ("class", lambda row: [row.article.member.assessed_class or "Unassessed"]),
    "importance": ("importance", lambda row: [row.article.member.importance or "Unrated"]),
    "kind": ("task", lambda row: [KINDS[flaw.kind].title for flaw in row.article.flaws]),
    "cleanup": ("cleanup tag", lambda row: [f.group for f in row.article.flaws if f.group]),
    "review": ("review list", reassessment.lists_of),
    "task-force": ("task force", lambda row: row.article.member.task_forces),
}


def page_data(report: Report) -> Iterator[str]:
    """One JSON object, in pieces. A filter's values are given by number, to keep it small."""
    numbers: dict[str, dict[str, int]] = defaultdict(dict)
    with_entries = report.suggestion_count <= TASKS_IN_THE_PAGE
    yield '{"rows":['
    for place, row in enumerate(report.rows):
        facets = [
            sorted({numbers[name].setdefault(value, len(numbers[name])) for value in values(row)})
            for name, (_, values) in _FILTERS.items()
        ]
        cells = [value(row) for _, value in RANKED]
        entry = _entry(report, row) if with_entries else None
        yield ("," if place else "") + _json(
            (row.page_id, cells, row.article.history_rough, facets, entry)
        )
    settings = {
        "indexUrl": safe_index_url(report.wiki),
        "pageRows": PAGE_ROWS,
        "entryFolder": ENTRY_FOLDER,
        "entriesPerFile": ENTRIES_PER_FILE,
        "ratingOrder": parts.RATING_ORDER,
        "roughMark": parts.ROUGH,
        "columns": [
            {"name": heading.name, "cell": heading.cell, "usesHistory": heading.uses_history}
            for heading, _ in RANKED
        ],
        "filters": [
            {"name": name, "label": label, "values": list(numbers[name])}
            for name, (label, _) in _FILTERS.items()
        ],
        "taskFields": (*_TASK_FIELDS, "archive"),
        "kinds": {name: (kind.title, kind.advice) for name, kind in KINDS.items()},
    }
    yield f'],"settings":{_json(settings)}}}'


def entry_files(report: Report) -> Iterator[tuple[str, str]]:
    """Each file's name and text. They are scripts, which a page on disk is allowed to load."""
    if report.suggestion_count > TASKS_IN_THE_PAGE:
        for number, rows in enumerate(batched(report.rows, ENTRIES_PER_FILE)):
            entries = {row.page_id: _entry(report, row) for row in rows}
            yield f"{number}.js", f"addEntries({_json(entries)});\n"


def _entry(report: Report, row: Row) -> Sequence[object]:
    account = row.account()
    return (
        standing.remarks(row, account),
        account and standing.score_rows(account),
        [(*_task_values(flaw), tasks.archive_url(flaw)) for flaw in row.article.flaws],
        names.article_page(row.page_id) if row.page_id in report.article_pages else "",
    )


def _json(value: object) -> str:
    """JSON with no "<", so that nothing in it can end the script element."""
    return msgspec.json.encode(value).decode().replace("<", "\\u003c")
