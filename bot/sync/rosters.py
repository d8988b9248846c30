"""Which articles a project has on its wiki today."""

from collections.abc import Sequence
from dataclasses import replace

from bot.common.records import Member
from bot.sync.shards import Shard
from bot.wiki.client import Client
from bot.wiki.members import find_members, resolve_titles
from bot.wiki.model import Roster
from bot.wiki.project_pages import spelt_as_its_page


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
