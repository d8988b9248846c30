"""The order in which a project is fetched from its wiki, and each step's share of the budget."""

from collections.abc import Callable, Iterator, Set
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

from bot.analysis.history.editors import Bots
from bot.analysis.text.cleanup_tags import CLEANUP_TEMPLATES
from bot.common.budget import Budget
from bot.common.records import IMPORTANCES, Member
from bot.sync.assessments import sync_assessments
from bot.sync.expansions import sync_expansions
from bot.sync.histories import refine_histories, sync_histories
from bot.sync.jobs import wait_for
from bot.sync.lookups import (
    sync_bots,
    sync_former_bots,
    sync_listed_bots,
    sync_template_redirects,
    sync_views,
)
from bot.sync.model import SyncContext, SyncedProject
from bot.sync.pages import sync_pages
from bot.sync.people import sync_living
from bot.sync.settled import sync_week_old
from bot.sync.turns import Turns
from bot.wiki.client import Client
from bot.wiki.model import Roster

_HISTORIES_PER_START = 20


def from_wiki(
    context: SyncContext,
    client: Client,
    roster: Roster,
    budget: Budget,
    first: Set[int],
    is_shard: bool,
    after_current_text: Callable[[], None] = lambda: None,
) -> SyncedProject:
    """Cheap work first, and within each step the `first` articles and then the most important.

    A step is a method of `_Steps` that keeps what it fetched when its client runs out of time.
    """
    steps, turns = _Steps(context, client, roster, first, is_shard), Turns(client, budget)
    turns.take(steps.template_names)
    turns.take(steps.current_text)
    after_current_text()
    turns.take(steps.listed_bots)
    turns.take(steps.week_old_text, 0.15, may_resume=True)
    turns.take(steps.expansions, 0.05, may_resume=True)
    turns.take(steps.former_bots, 0.05, most_seconds=60)
    turns.take(steps.assessments, 0.05, may_resume=True)
    turns.take(steps.views, 0.05, may_resume=True)
    turns.take(steps.wikidata, 0.1, may_resume=True)
    context.scorer.use(steps.wiki, steps.bots)
    with steps.cited_pages_meanwhile(budget.share(1)):
        turns.take(steps.rough_histories)
        turns.resume(0.5)
        turns.take(steps.exact_histories)
    return steps.result(is_unfinished=turns.ran_out)


def seed(context: SyncContext, client: Client, roster: Roster) -> None:
    """Copies histories from exports, which is no fetching and so comes before the budget starts."""
    from bot.sync.exports.seeding import seed_from_exports

    page_ids = [member.page_id for member in roster.members]
    # A shard may have no budget, and still needs these to score what it copies.
    sync_template_redirects(client, context.store, CLEANUP_TEMPLATES, context.now)
    bots = _bots(context, sync_bots(client, context.store, context.now))
    seed_from_exports(context.store, context.exports, page_ids, bots, context.stop)


class _Steps:
    """The steps of fetching one project, and what they have found so far."""

    def __init__(
        self, context: SyncContext, client: Client, roster: Roster, first: Set[int], is_shard: bool
    ) -> None:
        self.context, self.store, self.now = context, context.store, context.now
        self.roster, self.first, self.is_shard = roster, first, is_shard
        self.wiki, self.bots = client.info, context.named_bots
        self.view_counts: dict[int, int] = {}
        self.members = sorted(roster.members, key=self._priority, reverse=True)
        self.text_problems: dict[int, str] = {}
        self.history_problems: dict[int, str] = {}
        self.outdated: set[int] = set()

    @property
    def page_ids(self) -> list[int]:
        return [member.page_id for member in self.members]

    def template_names(self, client: Client) -> None:
        """A few quick requests, without which the current text would be misread."""
        redirects = sync_template_redirects(client, self.store, CLEANUP_TEMPLATES, self.now)
        self.wiki = replace(self.wiki, template_redirects=redirects)

    def current_text(self, client: Client) -> None:
        roster = replace(self.roster, members=tuple(self.members))
        self.text_problems, self.outdated = sync_pages(client, self.store, roster, self.is_shard)

    def week_old_text(self, client: Client) -> None:
        sync_week_old(client, self.store, self.page_ids, self.now)

    def expansions(self, client: Client) -> None:
        sync_expansions(client, self.store, self.page_ids, self.wiki, self.now)

    def listed_bots(self, client: Client) -> None:
        """A few quick requests, without which bots would be credited as authors."""
        self.bots = _bots(self.context, sync_listed_bots(client, self.store, self.now))

    def former_bots(self, client: Client) -> None:
        self.bots = _bots(self.context, sync_former_bots(client, self.store, self.now))

    def assessments(self, client: Client) -> None:
        self.members[:] = sync_assessments(client, self.store, self.members, self.now)

    def views(self, client: Client) -> None:
        self.view_counts = sync_views(client, self.store, self.members, self.now)
        self.members.sort(key=self._priority, reverse=True)

    def wikidata(self, client: Client) -> None:
        site = self.context.wikidata_site
        if not self.wiki.is_english:  # no fact is checked there
            self.members[:] = sync_living(client, self.store, self.members, self.now, site)
        elif site:
            from bot.sync.wikidata import sync_wikidata

            sync_wikidata(client, self.store, self.members, self.now, site)

    def rough_histories(self, client: Client) -> None:
        page_ids, on_ready = self.page_ids, self._scoring_meanwhile(client)
        if len(self.store.histories.heads.stamps(page_ids)) < len(page_ids):
            self.context.scorer.start()  # there is a whole history to fetch, and so to score
        self.history_problems |= sync_histories(
            client, self.store, page_ids, self.bots, self.now, on_ready, self.outdated.add
        )

    def exact_histories(self, client: Client) -> None:
        weights = {member.page_id: self._weight(member) for member in self.members}
        on_exact = self._scoring_meanwhile(client)
        self.history_problems |= refine_histories(
            client, self.store, weights, self.wiki, self.bots, self.now, on_exact
        )

    def _scoring_meanwhile(self, client: Client) -> Callable[[int], None]:
        complete: list[int] = []
        requests_at_start = client.requests_made

        def score_meanwhile(page_id: int) -> None:
            nonlocal requests_at_start
            complete.append(page_id)
            # Histories that needed no request leave no waiting to fill, and an article whose cited
            # pages are on their way would be scored twice. Both are scored afterwards.
            if (
                len(complete) >= _HISTORIES_PER_START
                or client.requests_made - requests_at_start > _HISTORIES_PER_START
            ):
                if client.requests_made > requests_at_start and not self.context.cited:
                    self.context.scorer.begin(complete)
                requests_at_start = client.requests_made
                complete.clear()

        return score_meanwhile

    @contextmanager
    def cited_pages_meanwhile(self, budget: Budget) -> Iterator[None]:
        """Reads cited pages on another thread: their hosts have limits of their own."""
        if self.context.cited is None:
            yield
            return
        from bot.sync.cited import sync_cited_pages

        self.context.scorer.start()  # forking is unsafe once the other thread runs
        links = self.context.scorer.links(self.page_ids)
        with ThreadPoolExecutor(1) as thread:
            reading = thread.submit(sync_cited_pages, links, self.store, self.context.cited, budget)
            try:
                yield
            except BaseException:
                budget.end()
                raise
            wait_for(reading)

    def result(self, is_unfinished: bool) -> SyncedProject:
        return SyncedProject(
            self.roster.name,
            tuple(self.members),
            self.roster.not_found,
            self.text_problems,
            self.history_problems,
            self.view_counts,
            frozenset(self.outdated),
            is_unfinished,
            self._count_unread_histories() if is_unfinished else 0,
        )

    def _count_unread_histories(self) -> int:
        awaited = set(self.page_ids) - self.text_problems.keys() - self.history_problems.keys()
        read = self.store.histories.versions(self.store.pages.revision_ids(awaited), self.bots)
        return len(awaited) - len(read)

    def _weight(self, member: Member) -> float:
        """Each level of importance doubles what an article's words are worth, as does a drive."""
        is_first, importance, _ = self._priority(member)
        return 2.0 ** (len(IMPORTANCES) if is_first else importance)

    def _priority(self, member: Member) -> tuple[bool, int, int]:
        importance = IMPORTANCES.index(member.importance) if member.importance else -1
        return member.page_id in self.first, importance, self.view_counts.get(member.page_id, 0)


def _bots(context: SyncContext, on_the_wiki: frozenset[str]) -> Bots:
    return Bots(context.named_bots.names | on_the_wiki, by_convention=False)
