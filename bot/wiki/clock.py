"""A check on this machine's clock, by which fresh vandalism must never seem to have settled."""

from bot.common.durations import DAY
from bot.wiki.client import Client
from bot.wiki.revisions import seconds

_PLAINLY_AHEAD = 30 * DAY


def trusted_time(client: Client, now: int) -> int:
    """`now`, unless it is plainly ahead of the wiki's time; and then the wiki's."""
    wiki_time = seconds(client.site.general["time"])
    return wiki_time if now - wiki_time >= _PLAINLY_AHEAD else now
