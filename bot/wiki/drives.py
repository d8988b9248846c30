"""What an improvement drive needs from the wiki."""

from datetime import datetime

from bot.common.errors import Skipped
from bot.common.records import Page
from bot.wiki.client import Client
from bot.wiki.model import ARTICLE


def linked_articles(client: Client, title: str) -> set[int]:
    """The ids of the articles that a page links to, through redirects and templates too."""
    replies = client.query(
        titles=title, generator="links", gplnamespace=ARTICLE, gpllimit="max", redirects=True
    )
    pages = [page for reply in replies for page in reply.get("pages", [])]
    return {page["pageid"] for page in pages if "pageid" in page and page["ns"] == ARTICLE}


def page_before(client: Client, page_id: int, time: int) -> Page | None:
    """The page as it stood at that time, or None if it had not been written."""
    reply = client.request(
        pageids=page_id,
        prop="revisions",
        rvprop="ids|timestamp|content",
        rvslots="main",
        rvstart=time - 1,
        rvlimit=1,
    )
    page = reply["query"]["pages"][0]
    if page.get("missing"):
        raise Skipped("it has been deleted")
    if not page.get("revisions"):
        return None
    revision = page["revisions"][0]
    text = revision.get("slots", {}).get("main", {}).get("content")
    if text is None:
        raise Skipped("its text of that day is hidden")
    edited = int(datetime.fromisoformat(revision["timestamp"]).timestamp())
    return Page(page_id, page["title"], revision["revid"], edited, text)
