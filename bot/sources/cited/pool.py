"""Many hosts at once, the most important page first."""

import heapq
import logging
import queue
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from bot.analysis.citations.model import SourcePage
from bot.common.budget import Budget
from bot.common.scratch import scratch_folder
from bot.sources.cited.addresses import parse_target
from bot.sources.cited.crawler import Crawler
from bot.sources.cited.errors import Postponed, Unavailable, Unreadable
from bot.sources.cited.extractor import Extractor
from bot.sources.cited.options import CitedOptions
from bot.sources.cited.reader import read_page

log = logging.getLogger(__name__)

HOSTS_AT_ONCE = 32
_SECONDS_TO_WIND_UP = 1.0

Outcome = SourcePage | Unreadable | Postponed


class Pool:
    """Workers that read pages, one to a host. The pool itself is used from one thread."""

    def __init__(self, crawler: Crawler, extractor: Extractor) -> None:
        self._crawler, self._extractor = crawler, extractor
        self._queues: dict[str, list[tuple[int, str]]] = {}  # a heap for each host with work
        self._idle: list[tuple[int, str]] = []  # a heap of those hosts that have no worker
        self._workers: dict[str, threading.Thread] = {}
        self._finished: queue.SimpleQueue[tuple[str, str, Outcome]] = queue.SimpleQueue()

    def submit(self, url: str, rank: int) -> None:
        host = ""
        with suppress(Unreadable):
            host = parse_target(url).authority
        if host not in self._queues:
            heapq.heappush(self._idle, (rank, host))
        heapq.heappush(self._queues.setdefault(host, []), (rank, url))

    def start_more(self) -> None:
        while self._idle and len(self._workers) < HOSTS_AT_ONCE:
            _, host = heapq.heappop(self._idle)
            _, url = heapq.heappop(self._queues[host])
            # A daemon, because nothing can interrupt a name look-up.
            self._workers[host] = threading.Thread(target=self._work, args=(host, url), daemon=True)
            self._workers[host].start()

    def collect(self, wait: float) -> list[tuple[str, Outcome]]:
        """What has finished, waiting up to `wait` seconds for the first."""
        outcomes: list[tuple[str, Outcome]] = []
        with suppress(queue.Empty):
            while True:
                host, url, outcome = self._finished.get(timeout=0 if outcomes else wait)
                outcomes.append((url, outcome))
                del self._workers[host]
                if self._queues[host]:
                    heapq.heappush(self._idle, (self._queues[host][0][0], host))
                else:
                    del self._queues[host]
        return outcomes

    def join(self) -> None:
        patience = Budget(_SECONDS_TO_WIND_UP)
        for worker in self._workers.values():
            worker.join(patience.left)

    def _work(self, host: str, url: str) -> None:
        outcome: Outcome
        try:
            outcome = read_page(url, self._crawler, self._extractor)
        except (Unreadable, Postponed) as reason:
            outcome = reason
        except Exception as error:  # one odd site must not end the run
            log.warning("Could not read %r: %r", url, error)
            outcome = Unavailable("reading it failed unexpectedly")
        self._finished.put((host, url, outcome))


@contextmanager
def open_pool(options: CitedOptions, seconds: float, resting: Iterable[str] = ()) -> Iterator[Pool]:
    """A pool that asks nothing of the `resting` hosts. Leaving the block cuts off all requests."""
    budget, extractor = Budget(seconds), Extractor()
    with scratch_folder() as folder:
        pool = Pool(Crawler(options, budget, folder, resting), extractor)
        try:
            yield pool
        finally:
            budget.stop()
            extractor.close()
            pool.join()
