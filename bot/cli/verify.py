"""Check claims against the text of their sources."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import msgspec

from bot.analysis.citations.judge import CitedSource, judge, open_source
from bot.analysis.citations.model import SourcePage
from bot.common.errors import UsageError
from bot.common.textfiles import read_lines

_MAX_LINE_CHARACTERS = 20_000_000


@dataclass(frozen=True, slots=True)
class _Row:
    claim: str
    source: str | None
    title: str | None = None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="JSON lines of title, claim and source (its text)"
    )


def main(args: argparse.Namespace) -> int:
    row = None
    for row in _read_rows(args.file):
        found = judge(row.title or "", row.claim, [_open(row.source or "")])
        result = {"score": round(found.score or 0.0, 6), "verdict": found.verdict}
        print(json.dumps(result | {"passage": found.passage, "detail": found.detail}))
    if row is None:
        raise UsageError(f"{args.file} holds no claims.")
    return 0


@lru_cache(maxsize=1)
def _open(text: str) -> CitedSource:
    return open_source(SourcePage(text))


def _read_rows(path: Path) -> Iterator[_Row]:
    for number, line in enumerate(read_lines(path, _MAX_LINE_CHARACTERS), 1):
        if not line.strip():
            continue
        try:
            yield msgspec.convert(json.loads(line), _Row)
        except (ValueError, RecursionError) as error:
            cause = error.msg if isinstance(error, json.JSONDecodeError) else error
            raise UsageError(
                f"{path}, line {number}: {cause}. "
                'Each line must be one object: {"title": ..., "claim": ..., "source": ...}.'
            ) from error
