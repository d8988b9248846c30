"""Revision lists and texts. Each function makes one request, so that callers can stop between."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from bot.common.errors import Skipped
from bot.common.records import Editor, Page, Revision
from bot.common.sections import edited_section
from bot.wiki.client import Client
from bot.wiki.model import Json

TEXT_PARAMS: Json = {"prop": "revisions", "rvprop": "ids|timestamp|content", "rvslots": "main"}
_METADATA_PARAMS: Json = {
    "prop": "revisions",
    "rvprop": "ids|timestamp|user|userid|sha1|size|comment",
}
_LISTED_PER_BATCHED = 10  # the API lists this many times the values that a parameter may hold


class Listing(NamedTuple):
    revisions: list[Revision]
    position: Json | None  # where to go on; None at the end


class Texts(NamedTuple):
    pages: list[Page]
    is_cut_short: bool  # the reply was full, so a text that is absent may still exist


class RevisionWithParent(NamedTuple):
    page_id: int
    parent_id: int
    revision: Revision


def list_revisions(client: Client, page_id: int, position: Json) -> Listing:
    """The next part of a page's revision list, oldest first.

    `position` is empty, or `starting_at` a revision, or from a Listing.
    """
    size = client.pace.listed_revisions
    limit = int(size.most) if size.most < _LISTED_PER_BATCHED * client.batch_size else "max"
    reply = client.request(
        **_METADATA_PARAMS | {"pageids": page_id, "rvdir": "newer", "rvlimit": limit} | position
    )
    revisions = [_revision(row) for page in _pages(reply) for row in page.get("revisions", [])]
    client.pace.note_amount(size, len(revisions))
    return Listing(revisions, reply.get("continue"))


def starting_at(revision_id: int) -> Json:
    return {"rvstartid": revision_id}


def read_parents(client: Client, revision_ids: Sequence[int]) -> list[RevisionWithParent]:
    reply = client.request(revids=list(revision_ids), **_METADATA_PARAMS)
    return [
        RevisionWithParent(page["pageid"], row.get("parentid", 0), _revision(row))
        for page in _pages(reply)
        for row in page.get("revisions", [])
    ]


def fetch_texts(client: Client, kind: str, ids: Sequence[int]) -> Texts:
    """`kind` is "revids", or "pageids" for each page's newest revision."""
    reply = client.request(**{kind: list(ids)}, **TEXT_PARAMS)
    pages = [text for page in _pages(reply) for text in pages_with_text(page)]
    client.pace.note_amount(client.pace.text_bytes, sum(len(page.text.encode()) for page in pages))
    if "continue" in reply and not pages:
        raise Skipped("a revision is too large for the wiki to send")
    return Texts(pages, "continue" in reply)


def pages_with_text(page: Json) -> Iterator[Page]:
    for row in page.get("revisions", []):
        slot = row.get("slots", {}).get("main", {})
        # An account with enough rights is sent hidden text and names too.
        if "content" in slot and not slot.get("texthidden"):
            yield Page(
                page["pageid"],
                page["title"],
                row["revid"],
                seconds(row["timestamp"]),
                slot["content"],
            )


def seconds(timestamp: str) -> int:
    return int(datetime.fromisoformat(timestamp).timestamp())


def _pages(reply: Json) -> list[Json]:
    return list(reply.get("query", {}).get("pages", []))


def _revision(row: Json) -> Revision:
    has_name = row.get("user") and not row.get("userhidden")
    return Revision(
        row["revid"],
        seconds(row["timestamp"]),
        Editor(row["user"], row.get("userid", 0)) if has_name else None,
        None if row.get("sha1hidden") else row.get("sha1") or None,
        row.get("size", 0),
        edited_section(None if row.get("commenthidden") else row.get("comment")),
    )
