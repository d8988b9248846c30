"""A wiki in memory that answers the crawl's requests on a virtual clock, at Wikimedia's pace.

A reply costs 1 ms for each revision listed, 40 ms for each 100 kB of text, and 0.1 s if it is
neither. The rights log has 100,000 entries, at 1 ms each. There are no page views, no Wikidata and
no cited pages. An article's edits are 20 hours apart, up to now.
"""

import math
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache, cached_property
from tempfile import TemporaryDirectory
from unittest.mock import Mock

from benchmarks.virtual_time import VirtualClock
from bot.analysis.history.editors import Bots
from bot.common.durations import HOUR
from bot.common.records import Member, Revision, WikiInfo
from bot.common.sections import edited_section
from bot.store.store import Store, open_store
from bot.sync.from_wiki import from_wiki
from bot.sync.model import SyncContext, SyncedProject
from bot.wiki import pace
from bot.wiki.client import Client
from bot.wiki.model import Account, Roster, SiteFacts

WIKI = WikiInfo("simulated")
NOW = int(datetime.now(UTC).timestamp())
SECONDS_PER_LISTED, SECONDS_PER_BYTE, OTHER_SECONDS = 0.001, 0.04 / 100_000, 0.1
_IDS_PER_PAGE = 1_000_000
_BOT = Account("Bot", frozenset({"apihighlimits"}), frozenset({"bot"}), blocked=False)


@dataclass(frozen=True)
class Pattern:
    """A history that any number of simulated articles can have."""

    revisions: Sequence[Revision]  # oldest first; their ids and times are not used
    text: Callable[[Revision], str]

    @cached_property
    def rows(self) -> list[dict]:
        return [
            {
                "timestamp": _stamp(NOW - 20 * HOUR * (len(self.revisions) - number)),
                "user": revision.editor and revision.editor.name,
                "userid": revision.editor.user_id if revision.editor else 0,
                "sha1": revision.sha1,
                "size": revision.size,
                "comment": _summaries().get(revision.section),
            }
            for number, revision in enumerate(self.revisions)
        ]


class SimulatedWiki:
    """Stands in for the bot's transport. Page ids count from 1, and take the patterns in turn."""

    def __init__(self, patterns: Sequence[Pattern], articles: int, is_bot: bool, store: Store):
        self.clock, self.store = VirtualClock(), store
        self.pace = pace.Pace(pace.LOGGED_IN if is_bot else pace.ANONYMOUS)
        self.patterns = {n + 1: patterns[n % len(patterns)] for n in range(articles)}
        self.requests_made = self.slow_replies = 0
        self.log_left = 100_000
        self.most_texts = math.inf  # the run is stopped once it has had so many
        self.texts_sent: Counter[int] = Counter()  # by revision id
        names = {r.editor.name for pattern in patterns for r in pattern.revisions if r.editor}
        self.bots = Bots(frozenset(filter(Bots().__contains__, names)), by_convention=False)
        site = SiteFacts("simulated", frozenset(), {}, 2 << 20, {"time": _stamp(NOW)})
        self.client = Client(WIKI, site, _BOT if is_bot else None, None, self, None)

    def crawl(self, seconds: float = math.inf) -> SyncedProject:
        """One run of the bot's own sync, from its current texts on."""
        with self.clock.installed():
            budget = self.clock.budget(seconds)
            members = tuple(Member(page_id, f"Article {page_id}") for page_id in self.patterns)
            roster = Roster(members, {page_id: self.newest(page_id) for page_id in self.patterns})
            context = SyncContext(self.store, Mock(), budget, NOW, self.bots, [], None, None)
            return from_wiki(context, self.client, roster, budget, frozenset(), is_shard=False)

    def scorable(self) -> int:
        """How many articles have enough in the store for history scores."""
        newest = self.store.pages.revision_ids(self.patterns)
        return len(self.store.histories.versions(newest, self.bots))

    def newest(self, page_id: int) -> int:
        return page_id * _IDS_PER_PAGE + len(self.patterns[page_id].revisions) - 1

    def send(self, params: dict[str, str], budget) -> dict:
        if threading.current_thread() is threading.main_thread():
            self.clock.charge()
        with self.pace.turn(budget, False, self.client.account is None):
            self.requests_made += 1
            reply, seconds = self._answer(params)
            self.clock.sleep(seconds)
        if len(self.texts_sent) >= self.most_texts:
            budget.stop()
        self.slow_replies += seconds > pace.SLOW_SECONDS
        self.pace.note_served_in(seconds)
        return reply

    def _answer(self, params: dict[str, str]) -> tuple[dict, float]:
        if params.get("leaction") == "rights/rights":
            return self._read_log()
        if params["action"] == "expandtemplates":
            return {"expandtemplates": {"wikitext": params["text"]}}, OTHER_SECONDS
        if params.get("prop") != "revisions" or "titles" in params:
            return {}, OTHER_SECONDS
        if "rvlimit" in params:
            return self._list(params)
        ids = [int(each) for each in (params.get("revids") or params["pageids"]).split("|")]
        assert len(ids) <= self.client.batch_size
        ids = ids if "revids" in params else list(map(self.newest, ids))
        rows = list(map(self._row, ids))
        pages = [_page(i // _IDS_PER_PAGE, [row]) for i, row in zip(ids, rows, strict=True)]
        if "content" not in params["rvprop"]:
            return {"query": {"pages": pages}}, len(rows) * SECONDS_PER_LISTED
        self.texts_sent.update(ids)
        for row in rows:
            page_id, number = divmod(row["revid"], _IDS_PER_PAGE)
            pattern = self.patterns[page_id]
            row["slots"] = {"main": {"content": pattern.text(pattern.revisions[number])}}
        return {"query": {"pages": pages}}, sum(row["size"] for row in rows) * SECONDS_PER_BYTE

    def _read_log(self) -> tuple[dict, float]:
        listed = min(self.log_left, 10 * self.client.batch_size)
        self.log_left -= listed
        reply = {"continue": {"lecontinue": self.log_left}} if self.log_left else {}
        return reply, listed * SECONDS_PER_LISTED

    def _list(self, params: dict[str, str]) -> tuple[dict, float]:
        page_id = int(params["pageids"])
        oldest, most = page_id * _IDS_PER_PAGE, 10 * self.client.batch_size
        limit = most if params["rvlimit"] == "max" else min(most, int(params["rvlimit"]))
        start = int(params.get("rvcontinue") or params.get("rvstartid") or oldest)
        is_forward = params["rvdir"] == "newer"
        rest = (
            range(start, self.newest(page_id) + 1) if is_forward else range(start, oldest - 1, -1)
        )
        reply = {"query": {"pages": [_page(page_id, list(map(self._row, rest[:limit])))]}}
        if len(rest) > limit:
            reply["continue"] = {"rvcontinue": rest[limit]}
        return reply, len(rest[:limit]) * SECONDS_PER_LISTED

    def _row(self, revision_id: int) -> dict:
        page_id, number = divmod(revision_id, _IDS_PER_PAGE)
        row = self.patterns[page_id].rows[number]
        return {**row, "revid": revision_id, "parentid": number and revision_id - 1}


@contextmanager
def simulated_wiki(
    patterns: Sequence[Pattern], articles: int, is_bot: bool = False
) -> Iterator[SimulatedWiki]:
    """A wiki, with an empty store to crawl it into."""
    with TemporaryDirectory() as folder, open_store(folder, WIKI.key) as store:
        yield SimulatedWiki(patterns, articles, is_bot, store)


@cache
def _summaries() -> dict[int, str]:
    """For each code of a section, a summary that gives it: the real ones are not kept."""
    summaries = (f"/* {number} */" for number in range(1_000_000))
    return {edited_section(summary): summary for summary in summaries}


def _page(page_id: int, rows: list[dict]) -> dict:
    return {"pageid": page_id, "title": f"Article {page_id}", "revisions": rows}


def _stamp(seconds: int) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%M:%SZ}"
