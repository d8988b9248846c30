"""A limit on the processor time that one article may take."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from bot.common.errors import Skipped


@contextmanager
def time_limit(seconds: float, doing: str) -> Iterator[None]:
    """Counts processor time, so that a busy machine skips nothing. Windows has no such timer."""
    if not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        yield
        return

    def expire(_signal: int, _frame: object) -> None:
        raise Skipped(f"{doing} took more than {seconds:g} s")

    signal.signal(signal.SIGVTALRM, expire)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
