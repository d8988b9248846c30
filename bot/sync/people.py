"""Asks which articles are about living people, on wikis whose wikitext seldom says so."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.analysis.data import read_list
from bot.common.batches import batched
from bot.common.durations import DAY, is_within
from bot.common.records import Member
from bot.store.store import Store
from bot.sync.lookups import as_far_as_possible
from bot.wiki.client import Client
from bot.wiki.model import Json
from bot.wiki.wikidata import MAX_IDS, items_by_title

_LIFE = 90 * DAY
_CATEGORIES = [f"Category:{name.rstrip('*')}" for name in read_list("categories/living.txt")]
_INSTANCE_OF, _HUMAN, _BORN, _DIED = "P31", "Q5", "P569", "P570"
_EARLIEST_BIRTH = "+1910"


def sync_living(
    client: Client, store: Store, members: Sequence[Member], now: int, wikidata_site: str | None
) -> list[Member]:
    """The members with `living` filled in, as far as the time allows."""
    shelf = store.lookups("living people", tuple[int, bool | None])  # when asked, and the answer
    known = shelf.get_many(member.page_id for member in members)
    recent = {page_id for page_id, (asked, _) in known.items() if is_within(asked, _LIFE, now)}
    due = [member for member in members if member.page_id not in recent]
    with as_far_as_possible("which articles are about living people"):
        for answers in _answers(client, due, wikidata_site) if due else ():
            fresh = {page_id: (now, living) for page_id, living in answers.items()}
            shelf.put_many(fresh)
            known |= fresh
    return [replace(m, living=known[m.page_id][1]) if m.page_id in known else m for m in members]


def _answers(
    client: Client, members: Sequence[Member], wikidata_site: str | None
) -> Iterator[dict[int, bool | None]]:
    """An infobox may add the category, so the wiki knows more of it than the wikitext does."""
    wikidata = client.sibling(wikidata_site) if wikidata_site else None
    for batch in batched(members, client.batch_size):
        replies = client.query(
            pageids=[member.page_id for member in batch],
            prop="categories",
            clcategories=_CATEGORIES,
            cllimit="max",
        )
        filed = {page["pageid"] for r in replies for page in r["pages"] if page.get("categories")}
        yield dict.fromkeys(filed, True)
        for some in batched((m for m in batch if m.page_id not in filed), MAX_IDS):
            titles, site = [member.title for member in some], client.site.database
            items = items_by_title(wikidata, site, titles, ["en"]) if wikidata else {}
            yield {member.page_id: _is_living(items.get(member.title)) for member in some}


def _is_living(item: Json | None) -> bool | None:
    """False only of what is no person. A death is not believed, as it would lift a protection."""
    claims = (item or {}).get("claims") or {}

    def values(property_id: str, key: str) -> list[str]:
        snaks = (statement["mainsnak"] for statement in claims.get(property_id, ()))
        return [snak["datavalue"]["value"][key] for snak in snaks if "datavalue" in snak]

    classes = values(_INSTANCE_OF, "id")
    if _HUMAN not in classes:
        return False if classes else None
    recent = any(time[0] == "+" and time >= _EARLIEST_BIRTH for time in values(_BORN, "time"))
    return True if recent and _DIED not in claims else None
