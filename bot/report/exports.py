"""The report as CSV and JSON. Both are written a row at a time."""

import csv
from datetime import UTC, datetime
from typing import TextIO

import msgspec

from bot.report.model import Report, Row
from bot.report.pages.trust import agreement_sentence

COLUMNS = (
    *("title", "page_id", "class", "importance", "words", "rank", "quality", "history"),
    *("probreview", "peerreview", "basic", "support", "predicted_class", "flaws"),
    *("views", "quality_percentile", "support_coverage", "proposed_class", "flaw_kinds"),
    *("revision_id", "kind", "living_person", "task_forces", "missing"),
)
# A spreadsheet takes a cell that begins with one of these for a formula.
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def write_csv(report: Report, file: TextIO) -> None:
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    for row in report.rows:
        title, *values = _values(row)
        article = row.article
        task_forces = "; ".join(article.member.task_forces)
        missing = "; ".join([f"{signal}: {why}" for signal, why in sorted(article.missing.items())])
        writer.writerow((_as_text(str(title)), *values, _as_text(task_forces), missing))


def write_json(report: Report, file: TextIO) -> None:
    encode = msgspec.json.Encoder().encode
    file.write(encode(_summary(report)).decode().removesuffix("}") + ',"articles":[')
    for place, row in enumerate(report.rows):
        article = row.article
        values = (*_values(row), article.member.task_forces, dict(article.missing))
        fields = dict(zip(COLUMNS, values, strict=True))
        fields |= {"reassessment": article.reassessment, "suggestions": article.flaws}
        file.write(("," if place else "") + "\n" + encode(fields).decode())
    file.write("\n]}\n")


def _values(row: Row) -> tuple[object, ...]:
    """All the columns but the last two, which each format writes in its own way."""
    article, member = row.article, row.article.member
    return (
        member.title,
        member.page_id,
        member.assessed_class,
        member.importance,
        article.words,
        article.rank,
        article.quality,
        article.history,
        article.probreview,
        article.peerreview,
        article.basic,
        article.support,
        row.estimated_class,
        None if article.revision_id is None else len(article.flaws),
        article.views,
        row.quality,
        article.support_coverage,
        article.reassessment.proposed_class if article.reassessment else None,
        " ".join(dict.fromkeys([flaw.kind for flaw in article.flaws])),
        article.revision_id,
        article.kind,
        article.living_person,
    )


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.lstrip(" ").startswith(_FORMULA_STARTS) else cell


def _summary(report: Report) -> dict[str, object]:
    editors = report.editors
    return {
        "project": report.name,
        "wiki": report.wiki.key,
        "created": datetime.fromtimestamp(report.created, UTC),
        "coverage": report.coverage,
        "agreement": report.agreement,
        "agreement_in_words": agreement_sentence(report.agreement),
        "notes": report.notes,
        "fix_first": [{"title": s.row.title, "key": s.flaw.key} for s in report.fix_first],
        "suggestions_by_kind": {kind.kind: kind.count for kind in report.kinds},
        "changes": report.changes,
        "trend": report.memory.trend,
        "drive": report.drive,
        "editors": editors
        and [{"name": e.editor.name, "words": e.words, "articles": e.articles} for e in editors],
    }
