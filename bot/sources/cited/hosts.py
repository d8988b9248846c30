"""Politeness: one request at a time to each host, with a pause between them."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from bot.common.budget import Budget
from bot.sources.cited.errors import Postponed, Unavailable

_FAILURES_IN_A_ROW = 3


@dataclass(slots=True)
class Host:
    pause: float
    closed: bool = False  # it asked us to go away, or keeps failing: no more requests in this run
    _last_request: float = float("-inf")
    _failures: int = 0
    _lock: threading.Lock = field(default_factory=threading.Lock)

    @contextmanager
    def turn(self, budget: Budget) -> Iterator[None]:
        with self._lock:
            wait = max(0.0, self._last_request + self.pause - time.monotonic())
            if self.closed or wait > budget.left or not budget.pause(wait):
                raise Postponed
            try:
                yield
                self._failures = 0
            except Unavailable:
                self._failures += 1
                self.closed |= self._failures >= _FAILURES_IN_A_ROW
                raise
            finally:
                self._last_request = time.monotonic()
