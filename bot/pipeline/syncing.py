"""Finds a project's members, and brings the store up to date for them.

Each route is imported only when taken, so that a run on dumps loads no network library.
"""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from bot.common.errors import Failure
from bot.common.records import Member
from bot.pipeline.session import Session
from bot.pipeline.source_lists import load_source_lists
from bot.publish.model import Place
from bot.report.model import Preferences
from bot.schedule.crawls import KeptMembers
from bot.settings.schema import Project
from bot.sync.model import SyncedProject
from bot.sync.shards import Shard

if TYPE_CHECKING:
    from bot.wiki.client import Client

_LISTS_SHARE = 0.1
log = logging.getLogger(__name__)

_DRIVE_SHARE = 0.2  # of the budget, for the texts that a drive's articles had on its first day


@dataclass(frozen=True, slots=True)
class ProjectRun:
    """A project in the middle of a run: synced, and ready to be scored."""

    project: Project
    synced: SyncedProject
    preferences: Preferences = field(default_factory=Preferences)
    place: Place | None = None  # on a wiki
    first: frozenset[int] = frozenset()  # the articles that are fetched before the others

    @property
    def home(self) -> str | None:
        """The title of the report's overview."""
        return self.place.home if self.place else None


def sync_project(
    session: Session,
    project: Project,
    seconds: float,
    shard: Shard | None = None,
    listed: Sequence[Member] | None = None,
) -> ProjectRun:
    """`listed` names the members by title, in place of the project's own list."""
    if listed is None and project.members:
        from bot.settings.members import read_members

        listed = read_members(project.members)
    if session.client is None:
        from bot.sync.from_exports import from_exports

        load_source_lists(session, None)
        current = ProjectRun(project, from_exports(session.syncing, project.name, shard, listed))
    else:
        current = _from_wiki(session, session.client, project, seconds, shard, listed)
    if current.synced.members or shard:
        return current
    if not current.synced.not_found:
        raise Failure("No article was read from the export.")
    first, *others = current.synced.not_found
    problem = f"There is no article {first!r}{', nor any other on the list' if others else ''}."
    if not project.members:
        raise Failure(problem)
    log.warning("%s", problem)  # a failure goes on the status page, where no deleted title may
    raise Failure("No title on the member list is an article.")


def sync_kept_members(
    session: Session, project: Project, kept: KeptMembers, seconds: float
) -> ProjectRun:
    """Goes on fetching for the members that the project had, without asking what has changed."""
    from bot.sync.from_wiki import from_wiki
    from bot.sync.rosters import roster_as_stored

    assert session.client is not None
    budget = session.stop.fresh(seconds)
    load_source_lists(session, session.client.within(budget.share(_LISTS_SHARE)))
    roster = roster_as_stored(session.store, kept.name, kept.members, kept.outdated)
    synced = from_wiki(session.syncing, session.client, roster, budget, kept.first, is_shard=False)
    return ProjectRun(project, synced, first=kept.first)


def _from_wiki(
    session: Session,
    client: "Client",
    project: Project,
    seconds: float,
    shard: Shard | None,
    listed: Sequence[Member] | None,
) -> ProjectRun:
    from bot.pipeline.placing import place_of
    from bot.publish.drive import with_baselines
    from bot.publish.preferences import read_preferences
    from bot.sync.from_wiki import from_wiki, seed
    from bot.sync.rosters import sync_roster

    context = session.syncing
    roster = sync_roster(client, project.name, project.banner, project.category, listed, shard)
    if context.exports:
        seed(context, client, roster)

    budget = session.stop.fresh(seconds)
    place = place_of(client, session.settings, project, roster.name)
    load_source_lists(session, client.within(budget.share(_LISTS_SHARE)))
    preferences = Preferences()
    if not shard and not budget.stopped:
        preferences = read_preferences(client, place, project.preference_options)

    def read_drives_first_texts() -> None:
        nonlocal preferences
        if preferences.drive:
            on_share = client.within(budget.share(_DRIVE_SHARE))
            drive = with_baselines(on_share, session.store, preferences.drive)
            preferences = replace(preferences, drive=drive)

    first = frozenset(preferences.drive.page_ids if preferences.drive else ())
    synced = from_wiki(context, client, roster, budget, first, bool(shard), read_drives_first_texts)
    return ProjectRun(project, synced, preferences, place, first)
