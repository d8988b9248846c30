"""The wiki's clock. If ours ran ahead of it, fresh text would settle and stored work expire."""

from bot.wiki.client import Client
from bot.wiki.revisions import seconds


def wiki_time(client: Client) -> int:
    """The wiki's own time when the client connected."""
    return seconds(client.site.general["time"])
