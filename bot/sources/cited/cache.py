"""Cited pages between runs: when each is due again, when a link is dead, and what is dropped."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from bot.analysis.citations.links import supports_its_claims
from bot.analysis.citations.model import CitedLink, SourcePage
from bot.common.durations import DAY, HOUR, is_within
from bot.common.fingerprints import fingerprint
from bot.sources.cited.errors import Missing, Throttled, Unavailable, Unreadable
from bot.sources.cited.options import CitedOptions
from bot.store.shelf import EntryStamp, Shelf
from bot.store.store import Store

_RETRY_SECONDS = 20 * HOUR  # under a day, so that a daily run always finds it due
_ROW_BYTES = 1000  # charged for each entry, so that the cap also bounds their number


@dataclass(frozen=True, slots=True)
class Visit:
    page: SourcePage
    time: int
    missing_since: int | None = None  # the first 404 or 410 since the site last gave another answer


def next_visit(before: Visit | None, outcome: SourcePage | Unreadable, now: int) -> Visit:
    if isinstance(outcome, SourcePage):
        return Visit(outcome, now)
    since = before.missing_since if before else None
    if isinstance(outcome, Missing):
        since = now if since is None else since
        return Visit(SourcePage("", str(outcome), dead=now // DAY > since // DAY), now, since)
    page = SourcePage(problem=str(outcome))
    return Visit(page, now, since if isinstance(outcome, Unavailable) else None)


class PageCache:
    """The stored pages. A label holds a page's hash and times, so planning loads no text."""

    def __init__(
        self, store: Store, options: CitedOptions, clock: Callable[[], float] = time.time
    ) -> None:
        self._visits = store.shelf("cited", Visit)
        self._settled = store.shelf("cited-settled", bool)
        self._rests = store.shelf("cited-hosts", int)  # until when each host is left alone
        self._clock = clock
        self._expiry = options.expiry_days * DAY
        self._max_bytes = options.cache_megabytes * 2**20
        self._in_use: dict[str, int] = {}  # the size of each entry that this run wants, in order
        self._bytes_in_use = 0

    def fingerprints(self, articles: Sequence[Sequence[CitedLink]]) -> list[str]:
        """A hash of what is stored for each article's links."""
        keys = [set(map(_key, _urls(links))) for links in articles]
        stamps = self._visits.stamps(key for some in keys for key in some)
        stored = (sorted(filter(stamps.__contains__, some)) for some in keys)
        return [fingerprint(*(k + _Label.of(stamps[k]).content for k in some)) for some in stored]

    def load(self, links: Sequence[CitedLink]) -> Mapping[str, SourcePage]:
        keys = {url: _key(url) for url in _urls(links)}
        stored = self._visits.stamps(keys.values())
        return _StoredPages(self._visits, {url: key for url, key in keys.items() if key in stored})

    def count_visited(self, links: Sequence[CitedLink]) -> int:
        keys = [_key(link.url) for link in links]
        return sum(map(self._visits.stamps(keys).__contains__, keys))

    @property
    def is_full(self) -> bool:
        """Whether another page could only push out one that this run wanted earlier."""
        return self._bytes_in_use >= self._max_bytes

    def resting_hosts(self) -> list[str]:
        """The hosts that have lately asked for fewer requests, in whichever project's run."""
        until = self._rests.get_many(self._rests.all_stamps())
        return [host for host in until if until[host] > self._clock()]

    def due(self, urls: Iterable[str]) -> dict[str, int]:
        """The URLs that need a visit, each with when it last failed or 0. The rest are in use."""
        keys = {url: _key(url) for url in urls}
        stamps, now = self._visits.stamps(keys.values()), self._clock()
        due = {}
        for url, key in keys.items():
            label = _Label.of(stamps[key]) if key in stamps else None
            if label is None or not is_within(label.tried, self._lifetime(label), now):
                due[url] = label.tried if label and label.retry else 0
            else:
                self._use(key, stamps[key])
        return due

    def record(self, url: str, outcome: SourcePage | Unreadable) -> None:
        key, now = _key(url), int(self._clock())
        if isinstance(outcome, Throttled):
            self._rests.put(outcome.host, now + int(outcome.seconds))
        before = self._visits.get(key)
        visit = next_visit(before, outcome, now)
        # A site that is down for a day should not change the report.
        if isinstance(outcome, Unavailable) and before and now < before.time + 2 * self._expiry:
            visit = before
        page = visit.page
        retry = isinstance(outcome, Unavailable | Missing) and not page.dead
        content = fingerprint(page)
        self._visits.put(key, visit, str(_Label(content, now, retry)))
        self._use(key, self._visits.stamps([key])[key])

    def archives_wanted(self, links: Sequence[CitedLink]) -> dict[str, int]:
        """Archived copies that are due, where the original no longer bears out its sentences."""
        due = self.due(link.archive_url for link in links if link.archive_url)
        links = [link for link in links if link.archive_url in due]
        stamps = self._visits.stamps(_key(link.url) for link in links)
        contents = {key: _Label.of(stamp).content for key, stamp in stamps.items()}
        cases = {link: fingerprint(contents.get(_key(link.url)), link.claims) for link in links}
        settled = self._settled.get_many(cases.values())
        new = {case: self._bears_out(link) for link, case in cases.items() if case not in settled}
        self._settled.put_many(new)
        settled |= new
        wanted = {link.archive_url for link in links if not settled[cases[link]]}
        return {url: failed for url, failed in due.items() if url in wanted}

    def trim(self) -> None:
        """Keep what this run wants, then the newest of the rest, up to the size cap."""
        stamps = self._visits.all_stamps()
        oldest = self._clock() - 2 * self._expiry
        others = {key: _Label.of(stamps[key]).tried for key in stamps if key not in self._in_use}
        recent = sorted((k for k in others if others[k] >= oldest), key=lambda k: (-others[k], k))
        room = self._max_bytes
        for key in [*self._in_use, *recent]:
            room -= _size(stamps[key]) if key in stamps else 0
            if room >= 0:
                stamps.pop(key, None)
        self._visits.delete(stamps)
        self._settled.trim(saved_before=oldest)
        self._rests.expire(2 * DAY, int(self._clock()))

    def _bears_out(self, link: CitedLink) -> bool:
        visit = self._visits.get(_key(link.url))
        return visit is not None and supports_its_claims(link, visit.page)

    def _lifetime(self, label: "_Label") -> float:
        return min(_RETRY_SECONDS, self._expiry) if label.retry else self._expiry

    def _use(self, key: str, stamp: EntryStamp) -> None:
        self._bytes_in_use += _size(stamp) - self._in_use.get(key, 0)
        self._in_use[key] = _size(stamp)


class _StoredPages(Mapping[str, SourcePage]):
    """Pages by URL, each read only when it is wanted: an article may cite hundreds of long ones."""

    def __init__(self, visits: Shelf[Visit], keys: dict[str, str]) -> None:
        self._visits, self._keys = visits, keys

    def __getitem__(self, url: str) -> SourcePage:
        visit = self._visits.get(self._keys[url])
        if visit is None:  # dropped since, to keep the cache within its size
            raise KeyError(url)
        return visit.page

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)


@dataclass(frozen=True, slots=True)
class _Label:
    content: str
    tried: int
    retry: bool

    def __str__(self) -> str:
        return f"{self.content} {self.tried} {self.retry:d}"

    @staticmethod
    def of(stamp: EntryStamp) -> "_Label":
        content, tried, retry = stamp.label.split()
        return _Label(content, int(tried), retry == "1")


def _urls(links: Sequence[CitedLink]) -> Iterator[str]:
    return (url for link in links for url in (link.url, link.archive_url) if url)


def _size(stamp: EntryStamp) -> int:
    return stamp.size + _ROW_BYTES


def _key(url: str) -> str:
    return fingerprint(url.partition("#")[0])
