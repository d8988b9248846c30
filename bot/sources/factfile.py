"""Fact files: three columns, or the ten of ReVerb's ClueWeb extractions."""

import csv
import logging
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, tee
from pathlib import Path

from bot.analysis.facts.model import Statement
from bot.analysis.text.plurals import counted
from bot.common.errors import UsageError
from bot.common.textfiles import read_lines
from bot.sources.mirrors import is_wikipedia_copy

log = logging.getLogger(__name__)

MAX_LINE_CHARACTERS = 4_000_000  # a common ClueWeb fact lists thousands of URLs
MAX_FACT_CHARACTERS = 20_000

_PLAIN, _CLUEWEB = 3, 10
_SAMPLE_LINES = 50
_HEADINGS = (
    {"subject", "arg1", "argument1", "entity"},
    {"relation", "predicate", "property", "rel"},
    {"object", "arg2", "argument2", "value"},
)
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_ITEM = re.compile(r"(?:\([^()]*\)|[^,]|,(?! ))+")
_CLAUSE = re.compile(r"(?:\([^()]*\)|[^;])+")
_LONGEST_ITEM_WORDS = 6

Row = tuple[int, list[str]]  # a line number and its cells


def read_fact_file(path: Path) -> Iterator[Statement]:
    lines, ahead = tee(read_lines(path, MAX_LINE_CHARACTERS))
    sample = list(islice(filter(str.strip, islice(ahead, 100 * _SAMPLE_LINES)), _SAMPLE_LINES))
    del ahead  # or it would hold on to every line
    delimiter = max("\t;,", key=lambda each: _fit(path, sample, each))
    rows = (row for row in _rows(path, lines, delimiter) if not _is_comment(row[1]))
    first, columns, width = _without_preamble(list(islice(rows, _SAMPLE_LINES)))
    complete = incomplete = 0
    for number, cells in chain(first, rows):
        if len(cells) < width or any(cells[width:]):
            expected = "the 10 of ReVerb" if width == _CLUEWEB else "subject, relation and object"
            raise UsageError(
                f"{path}, line {number}: {counted(len(cells), 'column')}, where {width} were "
                f"expected ({expected}). Separate them with tabs, or quote cells that hold the "
                "separator."
            )
        arg1, relation, arg2 = (cells[column] for column in columns)
        if len(arg1) + len(relation) + len(arg2) > MAX_FACT_CHARACTERS:
            raise UsageError(
                f"{path}, line {number}: a fact of over {MAX_FACT_CHARACTERS:,} characters."
            )
        if not (arg1 and relation and arg2):
            incomplete += 1
            continue
        complete += 1
        occurrences, url = _independent(path, number, cells) if width == _CLUEWEB else (1, "")
        if occurrences:
            for value in _values(arg2):
                yield Statement(arg1, relation, value, occurrences=occurrences, url=url)
    if not complete:
        raise UsageError(f"{path} holds no facts. Each row needs a subject, relation and object.")
    if incomplete:
        log.warning("%s: left out %s with an empty cell.", path, counted(incomplete, "row"))


def _fit(path: Path, sample: list[str], delimiter: str) -> tuple[bool, bool, int]:
    """How well a separator explains the first lines. Values hold commas, and seldom tabs."""
    rows = [cells for _, cells in _rows(path, sample, delimiter, strict=False)]
    wide = sum(len(cells) >= _PLAIN for cells in rows)
    return any(map(_columns, rows)), delimiter != "," and wide * 2 >= len(rows), wide


def _rows(path: Path, lines: Iterable[str], delimiter: str, strict: bool = True) -> Iterator[Row]:
    if delimiter == "\t":
        # ClueWeb has unpaired quotation marks, which a CSV reader would follow across lines.
        for number, line in enumerate(lines, 1):
            cells = [cell.strip() for cell in line.split("\t")]
            if any(cells):
                yield number, list(map(_unquoted, cells)) if '"' in line else cells
        return
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    try:
        for row in reader:
            if any(cells := [" ".join(cell.split()) for cell in row]):
                yield reader.line_num, cells
    except csv.Error as error:
        if strict:
            raise UsageError(f"{path}, line {reader.line_num}: not valid CSV ({error}).") from error


def _is_comment(cells: list[str]) -> bool:
    return cells[0].startswith("#") and _width(cells) < _PLAIN


def _unquoted(cell: str) -> str:
    quoted = _QUOTED.fullmatch(cell)
    return quoted[1].replace('""', '"') if quoted else cell


def _without_preamble(rows: list[Row]) -> tuple[list[Row], tuple[int, ...], int]:
    """The rows after any title and header, the columns of the three parts, and a row's width."""
    for index, (_, cells) in enumerate(rows):
        if columns := _columns(cells):
            return rows[index + 1 :], columns, _width(cells)
    start = next((at for at, (_, cells) in enumerate(rows) if _width(cells) >= _PLAIN), 0)
    if rows and len(rows[start][1]) >= _CLUEWEB and _width(rows[start][1]) >= _CLUEWEB - 1:
        return rows[start:], (1, 2, 3), _CLUEWEB
    return rows[start:], (0, 1, 2), _PLAIN


def _width(cells: list[str]) -> int:
    return max(index for index, cell in enumerate(cells, 1) if cell)


def _columns(cells: list[str]) -> tuple[int, ...]:
    """Where the three parts are, if this row is a header."""
    names = [re.sub(r"[\W_]", "", cell.lower()) for cell in cells]
    found = [[at for at, name in enumerate(names) if name in known] for known in _HEADINGS]
    return tuple(places[0] for places in found) if all(found) else ()


def _independent(path: Path, number: int, cells: list[str]) -> tuple[int, str]:
    """A ClueWeb row's occurrences and first page, leaving out Wikipedia and its copies."""
    if not re.fullmatch(r"[0-9]{1,12}", cells[7]):
        raise UsageError(
            f"{path}, line {number}: column 8 should be a count, not {cells[7][:40]!r}."
        )
    urls = cells[9].replace("|", " ").split()
    others = [url for url in urls if not is_wikipedia_copy(url)]
    count = max(int(cells[7]) - len(urls) + len(others), 0)
    return (count, others[0]) if others else (0 if urls else count, "")


def _values(cell: str) -> list[str]:
    """'Chile 168 km, Brazil 2,659 km, ...' is several facts, and Chile's is not 2,659 km."""
    if ", " not in cell and ";" not in cell:
        return [cell]
    values = []
    for clause in _CLAUSE.findall(cell):
        items = _ITEM.findall(clause)
        short = all(len(item.partition("(")[0].split()) <= _LONGEST_ITEM_WORDS for item in items)
        is_date = any(item.strip().isdigit() for item in items)
        values += items if len(items) > 2 and short and not is_date else [clause]
    return [value.strip() for value in values]
