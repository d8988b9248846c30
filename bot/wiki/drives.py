"""What an improvement drive needs from the wiki."""

from bot.wiki.client import Client
from bot.wiki.model import ARTICLE


def linked_articles(client: Client, title: str) -> set[int]:
    """The ids of the articles that a page links to, through redirects and templates too."""
    replies = client.query(
        titles=title, generator="links", gplnamespace=ARTICLE, gpllimit="max", redirects=True
    )
    pages = [page for reply in replies for page in reply.get("pages", [])]
    return {page["pageid"] for page in pages if "pageid" in page and page["ns"] == ARTICLE}
