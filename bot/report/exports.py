"""The report as CSV and JSON. Both are written a row at a time."""

import csv
from datetime import UTC, datetime
from typing import TextIO

import msgspec

from bot.report.columns import EXPORTED
from bot.report.model import Report
from bot.report.pages.trust import agreement_sentence

# A spreadsheet takes a cell that begins with one of these for a formula.
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def write_csv(report: Report, file: TextIO) -> None:
    writer = csv.writer(file)
    writer.writerow(EXPORTED)
    for row in report.rows:
        writer.writerow([_csv_cell(value(row)) for value in EXPORTED.values()])


def write_json(report: Report, file: TextIO) -> None:
    encode = msgspec.json.Encoder().encode
    file.write(encode(_summary(report)).decode().removesuffix("}") + ',"articles":[')
    for place, row in enumerate(report.rows):
        article = row.article
        fields = {field: value(row) for field, value in EXPORTED.items()}
        fields |= {
            "reassessment": article.reassessment,
            "suggestions": article.flaws,
            "why": row.account(),
        }
        file.write(("," if place else "") + "\n" + encode(fields).decode())
    file.write("\n]}\n")


def _csv_cell(value: object) -> object:
    if isinstance(value, dict):
        value = tuple(f"{name}: {item}" for name, item in sorted(value.items()))
    if isinstance(value, tuple):
        value = "; ".join(value)
    if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value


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
        "resolved": report.resolved,
        "trend": report.memory.trend,
        "drive": report.drive,
        "editors": editors
        and [{"name": e.editor.name, "words": e.words, "articles": e.articles} for e in editors],
    }
