"""Finds a project's members and brings the store up to date for them.

Each route is imported only when taken, so that a run on dumps loads no network library.
"""

from collections.abc import Sequence

from bot.common.errors import Failure
from bot.common.records import Member
from bot.pipeline.session import Session
from bot.settings.schema import Project
from bot.sync.model import SyncedProject
from bot.sync.shards import Shard


def sync_project(
    session: Session,
    project: Project,
    seconds: float,
    shard: Shard | None = None,
    listed: Sequence[Member] | None = None,
) -> SyncedProject:
    """`listed` names the members by title, in place of the project's own list."""
    if listed is None and project.members:
        from bot.settings.members import read_members

        listed = read_members(project.members)
    if session.client is None:
        from bot.sync.from_exports import from_exports

        synced = from_exports(session, project, shard, listed)
    else:
        from bot.sync.from_wiki import from_wiki

        synced = from_wiki(session, session.client, project, seconds, shard, listed)
    if synced.members or shard:
        return synced
    if not synced.not_found:
        raise Failure("No article was read from the export.")
    first, *others = synced.not_found
    raise Failure(
        f"There is no article {first!r}{', nor any other on the list' if others else ''}."
    )
