"""From a URL to a body on disk: redirects, robots.txt and the meaning of each status."""

import re
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from urllib.parse import quote, urljoin

from protego import Protego
from urllib3 import Retry
from urllib3.exceptions import InvalidHeader

from bot.analysis.citations.doubts import COPY_OF_WIKIPEDIA
from bot.common.budget import Budget
from bot.common.durations import DAY, HOUR
from bot.sources.cited.addresses import WebAddress, parse_target
from bot.sources.cited.download import ROBOT_NAME, Reply, download
from bot.sources.cited.errors import Missing, Throttled, Unavailable, Unreadable
from bot.sources.cited.gates import GATED, leads_to_a_gate
from bot.sources.cited.hosts import Host
from bot.sources.cited.options import CitedOptions
from bot.sources.mirrors import is_wikipedia_copy

MAX_REDIRECTS = 8
MAX_CRAWL_DELAY = 60.0
_ROBOTS_BYTES = 500 * 1024  # RFC 9309, section 2.5
_REDIRECTS = (301, 302, 303, 307, 308)
_OVERLOADED = (429, 503)
# A site's owner copies our name from the log, version and all.
_VERSIONED_NAME = re.compile(rf"{ROBOT_NAME}/\d.*", re.IGNORECASE)


@dataclass(slots=True)
class _Robots:
    """One origin's robots.txt. It stays on disk, because a run meets thousands."""

    file: Path
    problem: Unreadable | None = None
    fetched: bool = False
    lock: threading.Lock = field(default_factory=threading.Lock)


class Crawler:
    """Fetches pages politely, for many threads at once. `folder` holds its temporary files."""

    def __init__(
        self, options: CitedOptions, budget: Budget, folder: Path, resting: Iterable[str]
    ) -> None:
        self._options = options
        self._budget = budget
        self._folder = folder
        self._numbers = count()
        self._hosts: dict[str, Host] = {h: Host(options.pause, closed=True) for h in resting}
        self._robots: dict[str, _Robots] = {}
        self._parsing = threading.Lock()

    def new_file(self) -> Path:
        return self._folder / str(next(self._numbers))

    def fetch(self, target: WebAddress, body: Path) -> tuple[WebAddress, Reply]:
        """Write the page to `body`, and say where the redirects ended."""
        asked = target
        target, reply = self._follow(asked, body, self._check_robots)
        if reply.status != 200 and leads_to_a_gate(asked, target):
            raise Unreadable(GATED)
        if reply.status in (404, 410):
            raise Missing(f"the site answered {reply.status}")
        if reply.status != 200:
            raise Unreadable(f"the site answered {reply.status}")
        return target, reply

    def _follow(
        self,
        target: WebAddress,
        body: Path,
        check: Callable[[WebAddress], None] = lambda target: None,
    ) -> tuple[WebAddress, Reply]:
        for _ in range(MAX_REDIRECTS + 1):
            if is_wikipedia_copy(target.url):
                raise Unreadable(COPY_OF_WIKIPEDIA)
            check(target)
            reply = self._request(target, body)
            if reply.status not in _REDIRECTS or not reply.location:
                return target, reply
            target = _redirected(target, reply.location)
        raise Unreadable("the page redirects too many times")

    def _request(self, target: WebAddress, body: Path) -> Reply:
        host = self._host(target)
        with host.turn(self._budget):
            reply = download(target, body, self._options, self._budget)
            host.closed = reply.status in _OVERLOADED
            if reply.status == 429:
                raise Throttled("the site answered 429", target.authority, _rest(reply))
            if host.closed or reply.status >= 500:
                raise Unavailable(f"the site answered {reply.status}")
        return reply

    def _host(self, target: WebAddress) -> Host:
        return self._hosts.setdefault(target.authority, Host(self._options.pause))

    def _check_robots(self, target: WebAddress) -> None:
        """RFC 9309: a robots.txt that is absent allows all; one that is unreachable, nothing."""
        robots = self._robots.setdefault(target.origin, _Robots(self.new_file()))
        with robots.lock:
            if not robots.fetched:
                try:
                    self._follow(replace(target, path="/robots.txt"), robots.file)
                except Unreadable as problem:
                    robots.problem = copy(problem)  # without its traceback
                robots.fetched = True
        if robots.problem:
            raise copy(robots.problem)
        with self._parsing:
            allowed, delay = _read_rules(robots.file, target)
        if not allowed:
            raise Unreadable("the site's robots.txt forbids it")
        if delay > MAX_CRAWL_DELAY:
            raise Unreadable("the site's robots.txt asks for very long pauses")
        host = self._host(target)
        host.pause = max(host.pause, delay)


def _read_rules(robots: Path, target: WebAddress) -> tuple[bool, float]:
    with robots.open(encoding="utf-8-sig", errors="replace") as file:
        rules = Protego.parse(_VERSIONED_NAME.sub(ROBOT_NAME, file.read(_ROBOTS_BYTES)))
    rate = rules.request_rate(ROBOT_NAME)
    by_rate = rate.seconds / max(rate.requests, 1) if rate else 0.0
    return rules.can_fetch(target.url, ROBOT_NAME), max(rules.crawl_delay(ROBOT_NAME) or 0, by_rate)


def _rest(reply: Reply) -> float:
    """How long to leave a host alone: an hour, or longer if it asks, within reason."""
    asked = 0.0
    with suppress(InvalidHeader, ValueError, OverflowError):
        asked = Retry().parse_retry_after(reply.retry_after)
    return min(max(asked, HOUR), DAY)


def _redirected(target: WebAddress, location: str) -> WebAddress:
    try:
        # http.client decodes headers as Latin-1, so this restores the bytes that were sent.
        escaped = quote(location.strip(), safe="%/:?#[]@!$&'()*+,;=", encoding="latin-1")
        return parse_target(urljoin(target.url, escaped))
    except ValueError:
        raise Unreadable("the page redirects to a malformed URL") from None
