"""When the next request may start, by Wikimedia's Robot policy and rate limits."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bot.common.budget import Budget
from bot.wiki.errors import OutOfTime
from bot.wiki.sizing import SLOW_SECONDS, RequestSize

POLL_SECONDS = 0.1


@dataclass(frozen=True, slots=True)
class Limits:
    concurrency: int
    gap: float  # seconds from one request's start to the next
    anonymous_gap: float = 0.3  # between requests without an account: 200 a minute
    after_slow: float = 5.0
    write_gap: float = 10.0
    first_retry: float = 5.0


ANONYMOUS = Limits(concurrency=1, gap=0)
LOGGED_IN = Limits(concurrency=3, gap=0.1)
LOOPBACK = Limits(concurrency=3, gap=0, anonymous_gap=0, after_slow=0, write_gap=0, first_retry=0.1)


class Pace:
    """The turn-taking of requests. As Wikimedia's limits do, it spans all wikis of a run."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._slots = threading.Semaphore(limits.concurrency)
        self._lock = threading.Lock()
        self._next_request = self._next_write = self._next_anonymous = 0.0
        self._own_reply = threading.local()
        self.listed_revisions = RequestSize(first=700, least=50)
        self.text_bytes = RequestSize(first=1_500_000, least=50_000)

    @contextmanager
    def turn(self, budget: Budget, is_write: bool, is_anonymous: bool) -> Iterator[None]:
        while not self._slots.acquire(timeout=POLL_SECONDS):
            if budget.spent:
                raise OutOfTime
        try:
            while wait := self._claim_start(is_write, is_anonymous):
                if wait > budget.left:
                    budget.end()
                if not budget.pause(wait):
                    raise OutOfTime
            if budget.spent:
                raise OutOfTime
            yield
        finally:
            self._slots.release()

    def wait_to_write(self, budget: Budget) -> None:
        budget.pause(max(0, self._next_write - time.monotonic()))

    def hold(self, seconds: float) -> None:
        with self._lock:
            self._next_request = max(self._next_request, time.monotonic() + seconds)

    def note_served_in(self, seconds: float) -> None:
        self._own_reply.seconds = seconds
        if seconds > SLOW_SECONDS:
            self.hold(self.limits.after_slow)

    def note_amount(self, size: RequestSize, amount: int) -> None:
        """Tells `size` how much this thread's last reply held, and how long that took."""
        with self._lock:
            size.note(amount, self._own_reply.seconds)

    def _claim_start(self, is_write: bool, is_anonymous: bool) -> float:
        """Zero if this request may start now, or else how long to wait before asking again."""
        with self._lock:
            now = time.monotonic()
            earliest = max(
                self._next_request,
                self._next_write if is_write else 0,
                self._next_anonymous if is_anonymous else 0,
            )
            if earliest > now:
                return earliest - now
            self._next_request = now + self.limits.gap
            if is_write:
                self._next_write = now + self.limits.write_gap
            if is_anonymous:
                self._next_anonymous = now + self.limits.anonymous_gap
            return 0
