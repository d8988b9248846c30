"""A check on this machine's clock, by which fresh vandalism must never seem to have settled."""

from bot.wiki.client import Client
from bot.wiki.revisions import seconds


def trusted_time(client: Client, now: int) -> int:
    """`now`, but no later than the wiki's own time, by which its revisions are dated."""
    return min(now, seconds(client.site.general["time"]))
