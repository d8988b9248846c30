"""The arguments, figures and tables that the benchmarks share."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np

from bot.analysis.quality.metrics import Column, interval


def data_parser(docstring: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=docstring, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path, metavar="DATA_DIR")
    return parser


def name_of(dump: Path) -> str:
    return dump.name.partition(".")[0]


def dumps_in(folder: Path, names: Sequence[str]) -> Iterator[Path]:
    """Those with one of the names, or all if none is given."""
    return (dump for dump in sorted(folder.glob("*.xml*")) if not names or name_of(dump) in names)


def figure(statistic: Callable[..., float], *columns: Column) -> str:
    """With its 95% bootstrap interval."""
    low, high = interval(statistic, *columns)
    return f"{statistic(*map(np.asarray, columns)):.3f} ({low:.3f} to {high:.3f})"


def print_head(*columns: str) -> None:
    """Of a Markdown table."""
    print(f"| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
