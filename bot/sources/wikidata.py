"""The stored Wikidata item of each article, as a source."""

from collections.abc import Iterable, Sequence

from bot.analysis.facts.model import (
    Answer,
    Fact,
    Matching,
    WikidataItem,
)
from bot.analysis.facts.subject import subject_name
from bot.analysis.facts.wikidata import consult_item
from bot.store.shelf import Shelf
from bot.store.store import Store

NOT_FETCHED = "Wikidata has not been read for this article yet"


def item_shelf(store: Store) -> Shelf[WikidataItem]:
    """The stored items, by page id. An entry's label is the fingerprint of its item."""
    return store.lookups("wikidata items", WikidataItem)


class WikidataSource:
    def __init__(self, store: Store) -> None:
        self._items = item_shelf(store)

    def fingerprints(self, page_ids: Iterable[int]) -> dict[int, str]:
        return {page_id: stamp.label for page_id, stamp in self._items.stamps(page_ids).items()}

    def may_check(self, title: str, sentence: str) -> bool:
        return True

    def consult(
        self, page_id: int, title: str, facts: Sequence[Fact], matching: Matching
    ) -> Answer:
        item = self._items.get(page_id)
        if item is None:
            return Answer(unavailable=NOT_FETCHED)
        return consult_item(item, subject_name(title), facts, matching)
