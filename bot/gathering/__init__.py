"""Finds a project's members and brings the store up to date for them.

Each route is imported only when taken, so that a run on dumps loads no network library.
"""

from collections.abc import Sequence

from bot.errors import Failure
from bot.gathering.model import Gathered
from bot.records import Member
from bot.session import Session
from bot.settings import Project
from bot.sync.shards import Shard


def gather(
    session: Session,
    project: Project,
    seconds: float,
    shard: Shard | None = None,
    listed: Sequence[Member] | None = None,
) -> Gathered:
    """`listed` names the members by title, in place of the project's own list."""
    if listed is None and project.members:
        from bot.members import read_members

        listed = read_members(project.members)
    if session.client is None:
        from bot.gathering.exports import from_exports

        gathered = from_exports(session, project, shard, listed)
    else:
        from bot.gathering.wiki import from_wiki

        gathered = from_wiki(session, session.client, project, seconds, shard, listed)
    if gathered.members or shard:
        return gathered
    if not gathered.not_found:
        raise Failure("No article was read from the export.")
    first, *others = gathered.not_found
    raise Failure(
        f"There is no article {first!r}{', nor any other on the list' if others else ''}."
    )
