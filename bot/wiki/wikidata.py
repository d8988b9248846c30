"""Entities from Wikidata's `wbgetentities`."""

from collections.abc import Sequence

from bot.wiki.client import Client
from bot.wiki.model import Json

MAX_IDS = 50


def items_by_title(
    wikidata: Client, site_id: str, titles: Sequence[str], languages: Sequence[str]
) -> dict[str, Json | None]:
    """Each article's item, or None if it has none.

    A title is left out if its item did not fit into the reply, even when asked for alone.
    """
    reply = wikidata.request(
        action="wbgetentities",
        sites=site_id,
        titles=list(titles),
        props=["info", "labels", "aliases", "claims", "sitelinks"],
        sitefilter=site_id,
        languages=list(languages),
    )
    found: dict[str, Json | None] = {}
    for entity in (reply.get("entities") or {}).values():
        if "missing" in entity:
            found[entity.get("title", "")] = None
        elif "claims" in entity and site_id in (entity.get("sitelinks") or {}):
            found[entity["sitelinks"][site_id]["title"]] = entity
    if len(titles) > 1:
        for title in titles:
            if title not in found:
                found |= items_by_title(wikidata, site_id, [title], languages)
    return found


def terms_by_id(wikidata: Client, ids: Sequence[str], languages: Sequence[str]) -> dict[str, Json]:
    """Labels and aliases, by the id that was asked for, even if it has become a redirect."""
    reply = wikidata.request(
        action="wbgetentities",
        ids=list(ids),
        props=["labels", "aliases"],
        languages=list(languages),
    )
    return dict(reply.get("entities") or {})
