"""What Ctrl-C and SIGTERM do to a run."""

import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager

from bot.common.budget import Budget

log = logging.getLogger(__name__)


class Terminated(BaseException):
    """SIGTERM came. Toolforge allows 15 s before it kills, too little to finish a report."""


@contextmanager
def stoppable() -> Iterator[Budget]:
    """The first Ctrl-C only ends fetching. A second one, or SIGTERM, unwinds at once."""
    stop = Budget()

    def interrupt(_signal: int, _frame: object) -> None:
        if stop.stopped:
            raise KeyboardInterrupt
        stop.stop()
        log.warning("Fetching stops; reporting what is known. Press Ctrl-C again to quit.")

    def terminate(_signal: int, _frame: object) -> None:
        stop.stop()
        raise Terminated

    handlers = {signal.SIGINT: interrupt, signal.SIGTERM: terminate}
    before = {number: signal.signal(number, handler) for number, handler in handlers.items()}
    try:
        yield stop
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
