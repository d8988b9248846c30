"""Progress of a long step: a bar on a terminal, plain log lines elsewhere."""

import logging
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from rich.progress import Progress

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_LINES = 15


class Advance(Protocol):
    def __call__(self, n: int = 1) -> None: ...


@contextmanager
def track(description: str, total: int | None, percent: bool = False) -> Iterator[Advance]:
    done = 0
    next_line = time.monotonic() + _SECONDS_BETWEEN_LINES
    bars = _bars() if sys.stderr.isatty() and log.isEnabledFor(logging.INFO) else None

    def amount() -> str:
        if not total:
            return f"{done:,}"
        return f"{100 * done // total}%" if percent else f"{done:,} of {total:,}"

    def log_line() -> None:
        log.info("%s: %s", description, amount())

    def advance(n: int = 1) -> None:
        nonlocal done, next_line
        done += n
        if bars is not None:
            bars.update(task, advance=n, amount=amount())
        elif time.monotonic() >= next_line:
            next_line = time.monotonic() + _SECONDS_BETWEEN_LINES
            log_line()

    if bars is not None:
        task = bars.add_task(description, total=total, amount=amount())
        bars.start()
    try:
        yield advance
    finally:
        if bars is not None:
            bars.remove_task(task)
            if not bars.tasks:
                bars.stop()
        if done:
            log_line()


@cache
def _bars() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TextColumn("{task.fields[amount]}"),
        TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
    )
