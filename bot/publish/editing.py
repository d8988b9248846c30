"""Saves and moves pages one at a time, behind every guard and under the run's cap on edits."""

import logging
import math
from collections.abc import Mapping, Sequence

from bot.analysis.text.plurals import counted
from bot.common.errors import Failure, Skipped
from bot.publish import places
from bot.publish.model import PageOutcome, Publication, Result
from bot.publish.options import PublishOptions
from bot.publish.updating import Update, check_welcome, diff, has_members_templates, new_text
from bot.wiki.client import Client
from bot.wiki.saving import Current, EditConflict, check_size, move, read_current, save

log = logging.getLogger(__name__)

SAVE_ATTEMPTS = 3


class PageEditor:
    def __init__(self, client: Client, options: PublishOptions) -> None:
        self._client, self._options = client, options
        self._edits_left = math.inf if options.max_edits is None else options.max_edits
        self._kept_back = 0.0
        self.sent: dict[str, str] = {}  # by title, each body that is or may be on the wiki

    @property
    def edits_at_hand(self) -> float:
        return self._edits_left - self._kept_back

    def keep_back(self, edits: int) -> None:
        """Sets aside edits for later pages, but never the last one."""
        self._kept_back = max(0, min(edits, self._edits_left - 1))

    def _held_back(self, title: str) -> PageOutcome | None:
        if self.edits_at_hand > 0:
            return None
        cap = counted(self._options.max_edits or 0, "edit")
        return PageOutcome(title, Result.HELD_BACK, f"the cap of {cap} is reached")

    def move(self, page: Current, title: str) -> PageOutcome | None:
        """What became of the page, or None if it must stay where it is."""
        source = page.title
        if held := self._held_back(source):
            return held
        try:
            check_welcome(page, self._client)
            if not self._options.dry_run:
                if self._read_afresh(source).revision_id != page.revision_id:
                    return PageOutcome(source, Result.FAILED, "it changed as it was to be moved")
                move(self._client, source, title, "Move the quality report to its project's page")
        except Skipped as reason:
            log.warning("%s stays, with what members wrote there: %s", source, reason)
            return None
        self._edits_left -= 1
        return PageOutcome(source, Result.WOULD_MOVE if self._options.dry_run else Result.MOVED)

    def apply(
        self, home: str, updates: Sequence[Update], pages: Mapping[str, Current]
    ) -> Publication:
        outcomes, refusal = [], None
        for update in updates:
            outcome = PageOutcome(update.title, Result.HELD_BACK, refusal or "")
            if refusal is None:
                try:
                    outcome = self._update(update, pages[update.title])
                except Skipped as skipped:
                    outcome = PageOutcome(update.title, Result.FAILED, str(skipped))
                except Failure as failure:
                    refusal = str(failure)
            log.debug("%s: %s", outcome.title, outcome.result)
            outcomes.append(outcome)
        return Publication(home, tuple(outcomes), refusal)

    def _update(self, update: Update, page: Current) -> PageOutcome:
        text = new_text(update, page, self._client)
        if text is None:
            return PageOutcome(update.title, Result.UNCHANGED)
        if held := self._held_back(update.title):
            return held
        check_size(self._client, page.title, text, expanded=has_members_templates(page))
        # Counted beforehand, since an edit may land even though no reply comes.
        self._edits_left -= 1
        if self._options.dry_run:
            return PageOutcome(update.title, Result.WOULD_SAVE, diff=diff(page, text))
        try:
            return PageOutcome(update.title, self._save(update))
        except Skipped:
            self._edits_left += 1
            self.sent.pop(update.title, None)
            raise

    def _save(self, update: Update) -> Result:
        result = Result.UNCHANGED
        for attempt in range(1, SAVE_ATTEMPTS + 1):
            page = self._read_afresh(update.title)
            text = new_text(update, page, self._client)
            if text is None:
                break
            # An edit whose reply was lost is sent again and conflicts with itself. If the next
            # reading finds it in place, it counts.
            result = Result.SAVED
            self.sent[update.title] = update.body
            try:
                save(self._client, page, text, update.summary)
                break
            except EditConflict:
                if attempt == SAVE_ATTEMPTS:
                    raise
        return result

    def _read_afresh(self, title: str) -> Current:
        self._client.wait_to_write()
        switch = places.shutoff_title(self._client, self._options)
        pages = read_current(self._client, [title, switch], to_save=True)
        if pages[switch].redirects or (pages[switch].text or "").strip():
            raise Failure(f"The bot is shut off. To let it edit again, blank {switch}")
        return pages[title]
