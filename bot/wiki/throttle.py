"""Holds pywikibot's own requests to the pace and the budget of the rest of the run."""

import threading
import time
from collections.abc import Callable
from typing import TypeVar

from bot.common.budget import Budget
from bot.common.errors import Skipped
from bot.wiki.abandoning import abandonable
from bot.wiki.errors import Unreachable
from bot.wiki.transport import ATTEMPTS, LONGEST_RETRY_AFTER, Transport

T = TypeVar("T")

# pywikibot repeats for ever a login whose token is refused, and an edit that draws a warning.
MOST_REQUESTS, MOST_WRITES = 50, ATTEMPTS + 2


class Throttle(threading.local):
    """Stands in for `pywikibot.throttle.Throttle`, which a site calls before each request.

    Each task has a thread, and so a budget and counts, of its own.
    """

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._budget = Budget()
        self._requests = self._writes = 0
        self._sent_at = self._retry_after = 0.0

    def run(self, task: Callable[[], T], budget: Budget) -> T:
        """Runs a task of pywikibot's. Once the budget has ended, it can send nothing more."""

        def within_budget() -> T:
            self._budget = budget
            return task()

        return abandonable(within_budget, budget)

    def __call__(self, *, write: bool = False) -> None:
        transport = self._transport
        self._requests += 1
        self._writes += write
        if self._retry_after > LONGEST_RETRY_AFTER or self._requests > MOST_REQUESTS:
            raise Unreachable(f"{transport.address.url} keeps putting off a login or an edit")
        if self._writes > MOST_WRITES:
            raise Skipped("the wiki kept asking for the edit to be sent again")
        with transport.pace.turn(self._budget, write, False):
            transport.requests_made += 1
            self._sent_at = time.monotonic()

    def lag(self, _seconds: float) -> None:
        self._transport.pace.hold(self._transport.pace.limits.first_retry * self._requests)

    def _note_reply(self, retry_after: float) -> None:
        self._retry_after = retry_after
        self._transport.pace.note_served_in(time.monotonic() - self._sent_at)
        if retry_after <= LONGEST_RETRY_AFTER:
            self._transport.pace.hold(retry_after)

    retry_after = property(fset=_note_reply)  # pywikibot sets it from each reply
