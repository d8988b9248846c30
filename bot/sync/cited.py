"""Fetch the pages that articles cite, most important article first."""

import logging
import time
from collections.abc import Callable, Iterable, Sequence

from bot.analysis.citations.model import CitedLink
from bot.common.budget import Budget
from bot.common.progress import track
from bot.sources.cited.cache import PageCache
from bot.sources.cited.errors import Postponed
from bot.sources.cited.options import CitedOptions
from bot.sources.cited.pool import Pool, open_pool
from bot.store.store import Store

log = logging.getLogger(__name__)

_URLS_AHEAD = 10_000  # enough to keep many hosts busy when a few hold most of the links
_POLL_SECONDS = 0.1


def sync_cited_pages(
    links_by_article: Iterable[Sequence[CitedLink]],
    store: Store,
    options: CitedOptions,
    budget: Budget,
    clock: Callable[[], float] = time.time,
) -> int:
    """Visit what is new or due until the budget ends. Returns the number of pages visited."""
    cache = PageCache(store, options, clock)
    articles = enumerate(links_by_article)
    visited = 0
    resting = cache.resting_hosts()
    with open_pool(options, budget.left, resting) as pool, track("Cited pages", None) as advance:
        plan = _Plan(cache, pool)
        while not budget.spent and not cache.is_full:
            has_room = len(plan.waiting) - len(plan.failed_before) < _URLS_AHEAD
            article = next(articles, None) if has_room else None
            if article:
                plan.add_article(*article)
            elif not plan.waiting:
                break
            elif has_room:
                plan.retry_failures()
            pool.start_more()
            for url, outcome in pool.collect(wait=0 if article else _POLL_SECONDS):
                if isinstance(outcome, Postponed):
                    del plan.waiting[url]
                    continue
                cache.record(url, outcome)
                plan.finish(url)
                visited += 1
                advance()
    if cache.is_full:
        log.warning("The cache of cited pages is full. Raise cache_megabytes to check more.")
    cache.trim()
    return visited


class _Plan:
    """What is being fetched. An archived copy is asked for only once the original falls short.

    A page that failed last time may close its host again, so it goes behind all the others.
    """

    def __init__(self, cache: PageCache, pool: Pool) -> None:
        self._cache, self._pool = cache, pool
        self.waiting: dict[str, list[tuple[int, CitedLink]]] = {}  # the links that wait for a URL
        self.failed_before: dict[str, int] = {}  # held back, each with the time of its failure

    def add_article(self, rank: int, links: Sequence[CitedLink]) -> None:
        due = self._cache.due(link.url for link in links)
        for link in links:
            if link.url in due:
                self._request(link.url, rank, due[link.url]).append((rank, link))
        self._request_archives(rank, [link for link in links if link.url not in due])

    def retry_failures(self) -> None:
        """A time is larger than any rank, and puts the page that has waited longest first."""
        for url, failed in self.failed_before.items():
            self._pool.submit(url, failed)
        self.failed_before.clear()

    def finish(self, url: str) -> None:
        for rank, link in self.waiting.pop(url):
            self._request_archives(rank, [link])

    def _request_archives(self, rank: int, links: Sequence[CitedLink]) -> None:
        for url, failed in self._cache.archives_wanted(links).items():
            self._request(url, rank, failed)

    def _request(self, url: str, rank: int, failed: int) -> list[tuple[int, CitedLink]]:
        url = url.partition("#")[0]
        if url not in self.waiting and failed:
            self.failed_before[url] = failed
        elif url not in self.waiting:
            self._pool.submit(url, rank)
        return self.waiting.setdefault(url, [])
