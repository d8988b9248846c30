"""Keep each article's Wikidata item in the store."""

from collections.abc import Sequence
from dataclasses import replace

from bot.analysis.facts.model import WikidataItem
from bot.analysis.text.settled import is_settled
from bot.common.batches import batched
from bot.common.durations import DAY, is_within
from bot.common.fingerprints import fingerprint
from bot.common.progress import track
from bot.common.records import Member
from bot.sources.entities import LANGUAGES, Json, Names, ids_to_name, names_of, read_item
from bot.sources.wikidata import item_shelf
from bot.store.shelf import Shelf
from bot.store.store import Store
from bot.sync.lookups import as_far_as_possible
from bot.wiki.client import Client
from bot.wiki.revisions import seconds
from bot.wiki.wikidata import MAX_IDS, items_by_title, terms_by_id

_ITEM_LIFE, _NAME_LIFE, _UNUSED_LIFE = 14 * DAY, 60 * DAY, 180 * DAY
_ITEMS_PER_REQUEST = 25  # fifty countries, at half a megabyte each, would not fit into a reply


def sync_wikidata(
    client: Client, store: Store, members: Sequence[Member], now: int, site: str
) -> None:
    """Fetches items that are absent, in the members' order, and then those that are old.

    `client` is on the members' wiki, and `site` is Wikidata. If that fails or time runs out, the
    rest stay as they are.
    """
    stamps = item_shelf(store).stamps(member.page_id for member in members)
    due = [member for member in members if member.page_id not in stamps] + [
        member
        for member in members
        if member.page_id in stamps and not is_within(stamps[member.page_id].saved, _ITEM_LIFE, now)
    ]
    if not due:
        return
    _name_shelf(store).expire(_NAME_LIFE, now)
    with as_far_as_possible("Wikidata"):
        wikidata = client.sibling(site)
        with track("Reading Wikidata", len(due)) as advance:
            for batch in batched(due, _ITEMS_PER_REQUEST):
                _sync_items(wikidata, client.site.database, store, batch, now)
                advance(len(batch))
        item_shelf(store).trim(saved_before=now - _UNUSED_LIFE)


def _name_shelf(store: Store) -> Shelf[Names]:
    return store.shelf("wikidata names", Names)


def _sync_items(
    wikidata: Client, site_id: str, store: Store, members: list[Member], now: int
) -> None:
    entities = items_by_title(wikidata, site_id, [member.title for member in members], LANGUAGES)
    ids = {each for entity in entities.values() if entity for each in ids_to_name(entity)}
    names = _names(wikidata, store, ids)
    with store.batch():
        for member in members:
            if member.title in entities:
                entity = entities[member.title]
                item = read_item(entity, names) if entity else WikidataItem()
                if entity and not _has_stood_for_a_week(entity, now):
                    item = _with_old_references(item, item_shelf(store).get(member.page_id))
                item_shelf(store).put(member.page_id, item, fingerprint(item))


def _has_stood_for_a_week(entity: Json, now: int) -> bool:
    edited = entity.get("modified")
    return edited is not None and is_settled(seconds(edited), now)


def _with_old_references(item: WikidataItem, before: WikidataItem | None) -> WikidataItem:
    """A report quotes references, and anyone can write one. So only those seen before stay."""
    known = {*before.seen, *(claim.reference for claim in before.claims)} if before else set()
    claims = (c if c.reference in known else replace(c, reference=None) for c in item.claims)
    new = (c.reference for c in item.claims if c.reference and c.reference not in known)
    return replace(item, claims=tuple(claims), seen=tuple(dict.fromkeys(new)))


def _names(wikidata: Client, store: Store, ids: set[str]) -> dict[str, Names]:
    shelf = _name_shelf(store)
    names = shelf.get_many(ids)
    for batch in batched(sorted(ids - names.keys()), MAX_IDS):
        terms = terms_by_id(wikidata, batch, LANGUAGES)
        fetched = {each: names_of(entity) for each, entity in terms.items()}
        shelf.put_many(fetched)
        names |= fetched
    return names
