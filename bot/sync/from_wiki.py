"""The order in which a project is fetched from its wiki, and how the budget is divided."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.common.budget import Budget
from bot.common.records import IMPORTANCES, Member
from bot.pipeline.session import Session
from bot.publish.places import report_home
from bot.publish.preferences import read_preferences
from bot.report.model import Preferences
from bot.settings.schema import Project
from bot.sync.histories import sync_histories
from bot.sync.lookups import sync_views
from bot.sync.model import SyncedProject, links_of
from bot.sync.pages import sync_pages
from bot.sync.shards import Shard
from bot.wiki.client import Client
from bot.wiki.members import find_members, resolve_titles
from bot.wiki.names import spelt_as_its_page

# Each step may use this part of the budget that is left when it begins.
_DRIVE_SHARE, _VIEWS_SHARE, _WIKIDATA_SHARE, _HISTORY_SHARE = 0.2, 0.15, 0.25, 0.65
_HISTORIES_PER_START = 20


def from_wiki(
    session: Session,
    client: Client,
    project: Project,
    seconds: float,
    shard: Shard | None,
    listed: Sequence[Member] | None,
) -> SyncedProject:
    """Cheap work first, and within each step the most important articles first."""
    store = session.store
    if listed is None:
        roster = find_members(
            client, project.name, banner=project.banner, category=project.category
        )
    else:
        roster = replace(
            resolve_titles(client, listed), name=spelt_as_its_page(client, project.name)
        )
    members = shard.share(roster.members) if shard else list(roster.members)
    if session.exports:
        from bot.sync.exports.seeding import seed_from_exports

        seed_from_exports(store, session.exports, _ids(members), session.context.bots, session.stop)

    budget = session.stop.fresh(seconds)
    home = report_home(client, roster.name, session.settings.publish_options)
    preferences = Preferences()
    if not shard and not budget.stopped:
        preferences = read_preferences(
            client, store, roster.name, home, project.preference_options, budget.share(_DRIVE_SHARE)
        )
    members = _most_important_first(members, preferences, {})
    text_problems, outdated = sync_pages(
        client.within(budget), store, replace(roster, members=tuple(members)), is_shard=bool(shard)
    )
    views = sync_views(client.within(budget.share(_VIEWS_SHARE)), store, members, session.now)
    members = _most_important_first(members, preferences, views)
    if session.wikidata_site:
        from bot.sync.wikidata import sync_wikidata

        on_share = client.within(budget.share(_WIKIDATA_SHARE))
        sync_wikidata(on_share, store, members, session.now, session.wikidata_site)
    for_histories = budget.share(_HISTORY_SHARE if session.cited else 1)
    history_problems, cut_short = _fetch_histories(
        session, client.within(for_histories), members, outdated
    )
    if session.cited:
        _fetch_cited_pages(session, members, budget)
        if cut_short and not budget.spent:
            history_problems, _ = _fetch_histories(
                session, client.within(budget), members, outdated
            )
    return SyncedProject(
        roster.name,
        tuple(members),
        roster.not_found,
        text_problems,
        history_problems,
        views,
        preferences,
        home,
        frozenset(outdated),
    )


def _fetch_histories(
    session: Session, client: Client, members: list[Member], outdated: set[int]
) -> tuple[dict[int, str], bool]:
    """Why any failed, and whether work is left, as it can be before the budget is quite spent.

    Adds to `outdated` the articles that turn out to have been edited meanwhile.
    """
    if len(session.store.histories.heads.stamps(_ids(members))) < len(members):
        session.workers.start()  # there is a whole history to fetch, and so to score
    unfinished = set(session.store.pages.versions(_ids(members)))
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
                session.workers.begin(complete)
            requests_at_start = client.requests_made
            complete.clear()

    problems = sync_histories(
        client,
        session.store,
        _ids(members),
        session.context.bots,
        session.now,
        score_meanwhile,
        outdated.add,
    )
    return problems, bool(unfinished - problems.keys())


def _fetch_cited_pages(session: Session, members: list[Member], budget: Budget) -> None:
    from bot.sync.cited import sync_cited_pages

    assert session.cited is not None
    session.workers.finish(_ids(members))  # reading an article finds its links
    sync_cited_pages(links_of(session, members), session.store, session.cited, budget)


def _most_important_first(
    members: list[Member], preferences: Preferences, views: Mapping[int, int]
) -> list[Member]:
    in_drive = set(preferences.drive.page_ids if preferences.drive else ())

    def claim(member: Member) -> tuple[bool, int, int]:
        importance = IMPORTANCES.index(member.importance) if member.importance else -1
        return member.page_id in in_drive, importance, views.get(member.page_id, 0)

    return sorted(members, key=claim, reverse=True)


def _ids(members: Sequence[Member]) -> list[int]:
    return [member.page_id for member in members]
