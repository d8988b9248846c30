"""Which articles a project has on its wiki today."""

from collections.abc import Sequence, Set
from dataclasses import replace

from bot.common.records import Member
from bot.store.store import Store
from bot.sync.shards import Shard
from bot.wiki.client import Client
from bot.wiki.members import find_members, resolve_titles
from bot.wiki.model import Roster
from bot.wiki.project_pages import spelt_as_its_page

_UNKNOWN_REVISION = -1


def sync_roster(
    client: Client,
    name: str,
    banner: str | None,
    category: str | None,
    listed: Sequence[Member] | None,
    shard: Shard | None,
) -> Roster:
    """`listed` names the members by title, in place of the project's own list."""
    if listed is None:
        roster = find_members(client, name, banner=banner, category=category)
    else:
        roster = replace(resolve_titles(client, listed), name=spelt_as_its_page(client, name))
    return replace(roster, members=tuple(shard.share(roster.members))) if shard else roster


def roster_as_stored(
    store: Store, name: str, members: Sequence[Member], outdated: Set[int]
) -> Roster:
    """A roster that costs no request: it takes each stored text for the newest, unless outdated."""
    page_ids = [member.page_id for member in members]
    stored = store.pages.revision_ids(set(page_ids) - outdated)
    return Roster(tuple(members), dict.fromkeys(page_ids, _UNKNOWN_REVISION) | stored, name=name)
