"""Turns rough histories into exact ones, a round of texts at a time, the most rewarding first."""

import heapq
import logging
from collections.abc import Mapping
from dataclasses import replace

from bot.analysis.history.attribution import undecided_words
from bot.analysis.history.editors import Bots
from bot.analysis.history.selection import Selection, select
from bot.analysis.history.sketch import Undecided, next_texts
from bot.analysis.text.parse import parse
from bot.common.errors import Skipped
from bot.common.records import Page, Revision, WikiInfo
from bot.common.timeout import failing_alone
from bot.store.histories import HistoryHead, Sketch
from bot.store.store import Store
from bot.store.texts import StoredTexts
from bot.sync.completing import HistoryCompleter

log = logging.getLogger(__name__)

# Choosing a round traces every stored text, so rounds grow with them to keep that cheap.
_GROWTH = 1 / 3
_MOST_TRACED = 1000  # texts; by then nearly every word is decided
_DECIDED = 0.99  # with this share of the words expected right, the order no longer matters
_CHOOSING_SECONDS = 60


class Refiner:
    """Chooses the next article and its next texts, and leaves the fetching to the completer."""

    def __init__(
        self,
        store: Store,
        wiki: WikiInfo,
        bots: Bots,
        weights: Mapping[int, float],
        completer: HistoryCompleter,
    ) -> None:
        self._store, self._histories, self._wiki, self._bots = store, store.histories, wiki, bots
        self._weights, self._completer = weights, completer
        self._waiting: list[tuple[float, float, int, int]] = []

    def add(self, page_id: int, sketch: Sketch) -> None:
        """Once no word is in doubt, important articles go first, and then the nearly finished."""
        weight = self._weights[page_id]
        heapq.heappush(self._waiting, (-weight * sketch.worth, -weight, sketch.lacking, page_id))

    def start_round(self) -> bool:
        """Asks for more texts of one article. False if no article waits."""
        if not self._waiting:
            return False
        page_id = heapq.heappop(self._waiting)[-1]
        head, page = self._histories.heads.get(page_id), self._store.pages.get(page_id)
        revisions = self._histories.revisions.get(page_id)
        if head and head.sketch and page and revisions:  # another shard may have found it deleted
            self._ask_for_more(page, head, head.sketch, revisions)
        return True

    def tidy(self, page_id: int) -> None:
        """Packs a finished history's texts as tightly as if they had come in order."""
        revisions = self._histories.revisions.get(page_id) or []
        self._histories.put_in_order(page_id, select(revisions, self._bots).needed)

    def _ask_for_more(
        self, page: Page, head: HistoryHead, sketch: Sketch, revisions: list[Revision]
    ) -> None:
        selection = select(revisions, self._bots)
        self._histories.put_in_order(page.page_id, selection.needed)
        texts = self._histories.text_readers([page.page_id])[page.page_id]
        texts.add_current(page, revisions)
        missing = [revision for revision in selection.needed if revision.sha1 not in texts]
        stored = len(selection.needed) - len(missing)
        count = round(stored * _GROWTH)
        undecided = []
        if sketch.worth and len(missing) > count and stored < _MOST_TRACED:
            undecided = self._undecided(page, selection, texts)
        wanted = next_texts(selection, texts, undecided, count) or missing
        # The wrong words fall about in proportion as the texts grow.
        wrong_words = sum(each.wrong_words for each in undecided) * stored / (stored + len(wanted))
        after = Sketch(
            sketch.version, wrong_words / (stored + len(wanted)), len(missing) - len(wanted)
        )
        self._completer.fetch(page.page_id, replace(head, sketch=after), wanted)

    def _undecided(self, page: Page, selection: Selection, texts: StoredTexts) -> list[Undecided]:
        expansions = self._store.expansions.of([page.page_id]).get(page.page_id)
        try:
            with failing_alone(_CHOOSING_SECONDS, "choosing its next texts"):
                document = parse(page.text, self._wiki, expansions)
                undecided = undecided_words(selection, texts, document, texts)
        except Skipped as reason:
            log.debug("Page %d is read in order: %s", page.page_id, reason)
            return []
        wrong_words = sum(each.wrong_words for each in undecided)
        return undecided if wrong_words > (1 - _DECIDED) * len(document.words) else []
