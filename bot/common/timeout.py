"""Keeps one article from holding up or stopping the others."""

import logging
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from bot.common.errors import Failure, Skipped

log = logging.getLogger(__name__)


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


@contextmanager
def failing_alone(seconds: float, doing: str) -> Iterator[None]:
    """A time limit, under which a fault in our own code also becomes a reason to skip."""
    try:
        with time_limit(seconds, doing):
            yield
    except Failure:
        raise
    except Exception as error:
        log.debug("A fault while %s", doing, exc_info=True)
        # Without the error's message, which may quote the article.
        raise Skipped(f"{doing} failed ({type(error).__name__})") from error
