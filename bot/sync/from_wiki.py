"""The order in which a project is fetched from its wiki, and how the budget is divided."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import replace

from bot.analysis.history.editors import Bots
from bot.analysis.text.cleanup_tags import CLEANUP_TEMPLATES
from bot.common.budget import Budget
from bot.common.records import IMPORTANCES, Member
from bot.sync.histories import sync_histories
from bot.sync.lookups import sync_bots, sync_template_redirects, sync_views
from bot.sync.model import SyncContext, SyncedProject
from bot.sync.pages import sync_pages
from bot.wiki.client import Client
from bot.wiki.model import Roster

# Each step may use this part of the budget that is left when it begins.
_VIEWS_SHARE, _WIKIDATA_SHARE, _HISTORY_SHARE = 0.15, 0.25, 0.65
_HISTORIES_PER_START = 20


def seed(context: SyncContext, client: Client, roster: Roster) -> Bots:
    """Does what comes before the budget starts: look-ups, and copying from exports."""
    store, now = context.store, context.now
    bots = Bots(context.named_bots.names | sync_bots(client, store, now), by_convention=False)
    redirects = sync_template_redirects(client, store, CLEANUP_TEMPLATES, now)
    context.scorer.use(replace(client.info, template_redirects=redirects), bots)
    if context.exports:
        from bot.sync.exports.seeding import seed_from_exports

        seed_from_exports(store, context.exports, _ids(roster.members), bots, context.stop)
    return bots


def from_wiki(
    context: SyncContext,
    client: Client,
    roster: Roster,
    bots: Bots,
    budget: Budget,
    first: Set[int],
    is_shard: bool,
) -> SyncedProject:
    """Cheap work first, and within each step the `first` articles and then the most important."""
    store = context.store
    members = _most_important_first(roster.members, first, {})
    text_problems, outdated = sync_pages(
        client.within(budget), store, replace(roster, members=tuple(members)), is_shard
    )
    views = sync_views(client.within(budget.share(_VIEWS_SHARE)), store, members, context.now)
    members = _most_important_first(members, first, views)
    if context.wikidata_site:
        from bot.sync.wikidata import sync_wikidata

        on_share = client.within(budget.share(_WIKIDATA_SHARE))
        sync_wikidata(on_share, store, members, context.now, context.wikidata_site)
    for_histories = budget.share(_HISTORY_SHARE if context.cited else 1)
    history_problems, cut_short = _fetch_histories(
        context, client.within(for_histories), members, bots, outdated
    )
    if context.cited:
        _fetch_cited_pages(context, members, budget)
        if cut_short and not budget.spent:
            history_problems, _ = _fetch_histories(
                context, client.within(budget), members, bots, outdated
            )
    return SyncedProject(
        roster.name,
        tuple(members),
        roster.not_found,
        text_problems,
        history_problems,
        views,
        frozenset(outdated),
    )


def _fetch_histories(
    context: SyncContext, client: Client, members: list[Member], bots: Bots, outdated: set[int]
) -> tuple[dict[int, str], bool]:
    """Why any failed, and whether work is left, as it can be before the budget is quite spent.

    Adds to `outdated` the articles that turn out to have been edited meanwhile.
    """
    if len(context.store.histories.heads.stamps(_ids(members))) < len(members):
        context.scorer.start()  # there is a whole history to fetch, and so to score
    unfinished = set(context.store.pages.versions(_ids(members)))
    complete: list[int] = []
    requests_at_start = client.requests_made

    def score_meanwhile(page_id: int) -> None:
        nonlocal requests_at_start
        unfinished.discard(page_id)
        complete.append(page_id)
        # Histories that needed no request leave no waiting to fill; they are scored afterwards.
        if (
            len(complete) >= _HISTORIES_PER_START
            or client.requests_made - requests_at_start > _HISTORIES_PER_START
        ):
            if client.requests_made > requests_at_start:
                context.scorer.begin(complete)
            requests_at_start = client.requests_made
            complete.clear()

    problems = sync_histories(
        client,
        context.store,
        _ids(members),
        bots,
        context.now,
        score_meanwhile,
        outdated.add,
    )
    return problems, bool(unfinished - problems.keys())


def _fetch_cited_pages(context: SyncContext, members: list[Member], budget: Budget) -> None:
    from bot.sync.cited import sync_cited_pages

    assert context.cited is not None
    sync_cited_pages(context.scorer.links(_ids(members)), context.store, context.cited, budget)


def _most_important_first(
    members: Sequence[Member], first: Set[int], views: Mapping[int, int]
) -> list[Member]:
    def priority(member: Member) -> tuple[bool, int, int]:
        importance = IMPORTANCES.index(member.importance) if member.importance else -1
        return member.page_id in first, importance, views.get(member.page_id, 0)

    return sorted(members, key=priority, reverse=True)


def _ids(members: Sequence[Member]) -> list[int]:
    return [member.page_id for member in members]
